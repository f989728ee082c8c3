"""The value of every Reststrom position under best play, by value iteration."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from host_sim.analysis.solver.compiled import allow_in_compiled_code, compiled
from host_sim.analysis.solver.matrix_game import WIDTH, pivot, solve_in_place, tightest_row
from host_sim.analysis.solver.space import Array, Deals, Space
from lightboard.games.reststrom.bots.positions import mirror_deal, mirror_standing
from lightboard.rules import Reststrom

# A stage is swept until no value moves by more than this.
TOLERANCE = 1e-9

allow_in_compiled_code(solve_in_place, tightest_row, pivot)


class Solution(NamedTuple):
    """Player 0's expected result in each position that play can reach."""

    space: Space
    values: Array

    def value(self, game: Reststrom, player: int = 0) -> float:
        """That player's expected result under best play: 1 a win, 0 a shared win, -1 a loss."""
        return float(self.values[self.space.position_of(game, player)])


def solve(
    rules: Reststrom, *others: Reststrom, on_progress: Callable[[float], None] = lambda _: None
) -> Solution:
    """Solve all that can follow new games, as for `Space`. `on_progress` hears the share done."""
    space = Space(rules, *others)
    values = space.final_values()
    deals = space.deals
    mirror_deals = deals.number[[mirror_deal(key) for key in deals.keys.tolist()]]
    mirrors = np.array([space.number[mirror_standing(key)] for key in space.standings])
    for stage in space.stages():
        graph = deals, space.after, space.reached, mirror_deals, mirrors
        while _sweep(*graph, stage, values) > TOLERANCE and rules.hands == "refill":
            pass
        on_progress((stage[-1] + 1) / len(space.standings))
    return Solution(space, values)


@compiled
def _sweep(
    deals: Deals,
    after: Array,
    reached: Array,
    mirror_deals: Array,
    mirrors: Array,
    stage: Array,
    values: Array,
) -> float:
    """Solve each round of a stage once, smallest hands first. Returns the largest change."""
    tableau = np.zeros(WIDTH * WIDTH)
    labels = np.zeros(2 * WIDTH, np.int64)
    change = 0.0
    for deal in range(1, len(values)):
        rows, columns = deals.choices[deal, 0], deals.choices[deal, 1]
        for standing in stage:
            # Of a position and its mirror image, the first is solved for both.
            mirror = mirror_deals[deal], mirrors[standing]
            if not reached[deal, standing] or mirror < (deal, standing):
                continue
            for row in range(rows):
                for column in range(columns):
                    following = after[standing, deals.effect[deal, row, column]]
                    next_deal = deals.after[deal, row, column]
                    tableau[row * WIDTH + column] = values[next_deal, following]
            value = solve_in_place(tableau, labels, rows, columns)
            change = max(change, abs(value - values[deal, standing]))
            values[deal, standing] = value
            values[mirror] = -value
    return change
