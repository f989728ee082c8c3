"""Solutions that the solver's tests share, and a cache of their own."""

import pytest

from host_sim.analysis.solver.kept_values import rules_key
from host_sim.analysis.solver.solve import solve


@pytest.fixture(scope="session")
def solved():
    solutions = {}

    def solution(rules):
        if rules_key(rules) not in solutions:
            solutions[rules_key(rules)] = solve(rules)
        return solutions[rules_key(rules)]

    return solution


@pytest.fixture
def own_cache(monkeypatch, tmp_path):
    monkeypatch.setenv("LIGHTBOARD_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"
