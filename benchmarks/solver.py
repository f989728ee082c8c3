"""The Reststrom solver against scipy and OpenSpiel: the same values, and how much faster."""

import resource
import sys
import time
from types import SimpleNamespace
from typing import Any

import numpy as np
from scipy.optimize import linprog

from benchmarks.measuring import say
from host_sim.analysis.solver.solve import Solution, solve
from lightboard.rules.reststrom import Reststrom
from tools.reststrom.rule_sets import VARIANTS, all_rule_sets

_SAMPLE = 1000
_AGREEMENT = 1e-6


def main() -> int:
    """Print each figure against its goal. The exit status is 1 if one falls short."""
    solve(Reststrom("bastion"))  # compiles the solver, which is not timed
    met = [*_against_linprog(), _speed(), *_against_open_spiel()]
    return 0 if all(met) else 1


def payoffs(solution: Solution, game: Reststrom) -> list[list[float]]:
    """The solver's value after each pair of picks, as the rules core plays them."""
    rows: list[list[float]] = []
    for first in game.legal_picks(0):
        rows.append([])
        for second in game.legal_picks(1):
            after = game.copy()
            after.play((first, second))
            rows[-1].append(solution.value(after))
    return rows


def linprog_value(matrix: list[list[float]]) -> float:
    """The value of a matrix game, by scipy."""
    rows, columns = len(matrix), len(matrix[0])
    result = linprog(
        [0] * rows + [-1],
        A_ub=np.c_[-np.transpose(matrix), np.ones(columns)],
        b_ub=np.zeros(columns),
        A_eq=[[1] * rows + [0]],
        b_eq=[1],
        bounds=[(0, None)] * rows + [(None, None)],
    )
    return -float(result.fun)


def sample_games(solution: Solution, count: int) -> list[Reststrom]:
    """Games in positions drawn evenly from all that play can reach."""
    positions = np.argwhere(solution.space.reached)
    drawn = np.random.default_rng(1).choice(positions, count, replace=False)
    return [solution.space.game_at(*position) for position in drawn]


def _against_linprog() -> list[bool]:
    met = []
    for variant in VARIANTS:
        rule_sets = [rules for rules in all_rule_sets() if rules.variant == variant]
        error = seconds = 0.0
        for rules in rule_sets:
            start = time.process_time()
            solution = solve(rules)
            seconds = max(seconds, time.process_time() - start)
            for game in sample_games(solution, _SAMPLE):
                expected = linprog_value(payoffs(solution, game))
                error = max(error, abs(solution.value(game) - expected))
        figure = (
            f"{variant}: off linprog by {error:.0e} at most, in {_SAMPLE} positions of each of "
            f"{len(rule_sets)} rule sets; the longest solve took {seconds:.2f} s"
        )
        met.append(say(figure, "1e-06", error <= _AGREEMENT))
    unit = 1 if sys.platform == "darwin" else 1024
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 2**20
    return [*met, say(f"peak memory over all of them: {peak:.0f} MB", "2048 MB", peak <= 2048)]


def _timed_standard() -> tuple[Solution, float, int]:
    """The solution of the default rules, its CPU time, and its positions after both symmetries."""
    start = time.process_time()
    solution = solve(Reststrom())
    return solution, time.process_time() - start, int(solution.space.reached.sum()) // 2


def _speed() -> bool:
    solution, seconds, positions = _timed_standard()
    matrices = [payoffs(solution, game) for game in sample_games(solution, _SAMPLE)]
    start = time.process_time()
    for matrix in matrices:
        linprog_value(matrix)
    sweep = (time.process_time() - start) / _SAMPLE * positions
    figure = (
        f"standard at 5: solved in {seconds:.2f} s, {sweep / seconds:.0f} times as fast as one "
        f"sweep of linprog over its {positions:,} positions"
    )
    return say(figure, "100", sweep / seconds >= 100)


def _against_open_spiel() -> list[bool]:
    from open_spiel.python.algorithms.value_iteration import value_iteration

    met = []
    seconds, solved = 0.0, 0
    for variant in VARIANTS:
        solution = solve(Reststrom(variant, 7, "once"))
        error, compared = 0.0, 0
        for game in _endgames(solution):
            states: dict[str, Reststrom] = {}
            start = time.process_time()
            values = value_iteration(_spiel_game(game, states), -1, 1e-9, cyclic_game=True)
            seconds += time.process_time() - start
            errors = [abs(solution.value(s) - values[k]) for k, s in states.items() if not s.over]
            error, compared = max(error, *errors), compared + len(errors)
        solved += compared
        figure = f"{variant}: off OpenSpiel by {error:.0e} at most, in {compared} endgame positions"
        met.append(say(figure, "1e-06", error <= _AGREEMENT))
    _, own_seconds, positions = _timed_standard()
    ratio = seconds / solved / (own_seconds / positions)
    print(f"     a position is solved {ratio:,.0f} times as fast as OpenSpiel does in those")
    return met


def _endgames(solution: Solution) -> list[Reststrom]:
    """Games that are still open: one with four chips to a hand, and four with three."""
    games = [g for g in sample_games(solution, _SAMPLE) if 0.05 < abs(solution.value(g)) < 0.8]
    fours, threes = ([g for g in games if g.held[0].bit_count() == size] for size in (4, 3))
    return fours[:1] + threes[:4]


def _spiel_game(start: Reststrom, states: dict[str, Reststrom]) -> Any:
    """The rules core as a game for OpenSpiel. `states` collects the positions that it names."""
    import pyspiel

    class State:
        def __init__(self, game: Reststrom) -> None:
            self.game = game

        def __str__(self) -> str:
            game = self.game
            name = f"{game.held} {game.scores} {game.overload} {game.locked} {game.winners}"
            states[name] = game.copy()
            return name

        def clone(self) -> "State":
            return State(self.game.copy())

        def current_player(self) -> Any:
            return pyspiel.PlayerId.TERMINAL if self.game.over else pyspiel.PlayerId.SIMULTANEOUS

        def legal_actions(self, player: int) -> list[int]:
            return self.game.legal_picks(player)

        def apply_actions(self, picks: list[int]) -> None:
            self.game.play(picks)

        def player_return(self, player: int) -> int:
            return (player in self.game.winners) - (1 - player in self.game.winners)

        def is_terminal(self) -> bool:
            return self.game.over

        def is_simultaneous_node(self) -> bool:
            return not self.game.over

        def is_chance_node(self) -> bool:
            return False

        def get_game(self) -> Any:
            return spiel_game

    spiel_game = SimpleNamespace(
        num_players=lambda: 2,
        min_utility=lambda: -1,
        new_initial_states=lambda: [State(start)],
        get_type=lambda: SimpleNamespace(
            utility=pyspiel.GameType.Utility.ZERO_SUM,
            information=pyspiel.GameType.Information.PERFECT_INFORMATION,
        ),
    )
    return spiel_game


if __name__ == "__main__":
    raise SystemExit(main())
