"""The shipped tables match the solver, and the bot that reads them is hard to exploit."""

import numpy as np
import pytest

from host_sim.analysis.solver.advice import bot_weights
from host_sim.analysis.solver.space import Space
from host_sim.core import shipped
from host_sim.core.shipped import open_shipped_table
from lightboard.games.reststrom.bots.positions import WON
from lightboard.games.reststrom.bots.simplex import ONE
from lightboard.games.reststrom.bots.table_file import SMALLEST_HAND, TableFile, table_name
from lightboard.rules import Reststrom
from tools.reststrom.best_reply import given_away
from tools.reststrom.hard_policy import hard_policy, stored_values
from tools.reststrom.rule_sets import VARIANTS, label
from tools.reststrom.tables import build_table, solve_for_table

HALF_A_STEP = 1 / 255 + 0.5 / ONE


def table(variant):
    return (shipped.TABLES / f"{variant}.bin").read_bytes()


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_shipped_table_is_what_the_solver_builds(variant):
    solutions = solve_for_table(variant)
    assert table(variant) == build_table(solutions), "run `make tables`"

    for space, values in solutions:
        large = space.deals.size >= SMALLEST_HAND
        errors = stored_values(space, table(variant)) / ONE - values[large, WON + 1 :]
        assert np.abs(errors)[space.reached[large, WON + 1 :]].max() <= HALF_A_STEP

        reader = TableFile(space.rules)
        assert reader.open(open_shipped_table)
        positions = np.argwhere(space.reached & large[:, None])
        for deal, standing in np.random.default_rng(1).choice(positions, 500):
            read = reader.value(int(space.deals.keys[deal]), space.standings[standing])
            assert read / ONE == pytest.approx(values[deal, standing], abs=HALF_A_STEP)
        reader.close()


def test_the_tables_fit_the_board():
    sizes = {path.name: path.stat().st_size for path in shipped.TABLES.iterdir()}
    assert set(sizes) == {table_name(Reststrom(variant)) for variant in VARIANTS}
    assert sum(sizes.values()) <= 640_000


@pytest.mark.parametrize(
    "rules", [Reststrom(), Reststrom("dust", 7, "once", "draw"), Reststrom("bastion")], ids=label
)
def test_hard_gives_little_away_to_its_best_reply(rules):
    space = Space(rules, rotated=False)
    policy = hard_policy(space, table(rules.variant))
    assert 0 <= given_away(space, policy) <= 0.03

    open_choices = np.argwhere(space.reached & (space.deals.choices[:, :1] > 1))
    for deal, standing in np.random.default_rng(1).choice(open_choices, 80):
        assert bot_weights("hard", space.game_at(deal, standing)) == policy[deal, standing].tolist()
