"""The best reply to any policy, and so how much that policy gives away."""

from collections.abc import Callable, Sequence

import numpy as np

from host_sim.analysis.solver.compiled import compiled
from host_sim.analysis.solver.solve import TOLERANCE
from host_sim.analysis.solver.space import Array, Deals, Space
from lightboard.rules import Reststrom


def given_away(space: Space, policy: Array) -> float:
    """What a policy loses over a whole game to its best reply. Best play loses 0."""
    return -float(against_best_reply(space, policy)[space.position_of(space.rules.copy())])


def against_best_reply(space: Space, policy: Array) -> Array:
    """Player 0's expected result in each position, against an opponent who knows the policy.

    `policy[deal, standing, chip]` is in proportion to how often player 0 picks that chip. Unless
    it treats the base colours alike, the space must not be `rotated`. Endless play counts as 0.
    """
    values = space.final_values()
    for stage in space.stages():
        graph = space.deals, space.after, space.reached
        while _sweep(*graph, policy, stage, values) > TOLERANCE and space.rules.hands == "refill":
            pass
    return values


def random_policy(space: Space) -> Array:
    """Any legal chip, all equally often."""
    return np.broadcast_to(np.uint16(1), (*space.reached.shape, 8))


def policy_of(space: Space, weigh: Callable[[Reststrom], Sequence[float]]) -> Array:
    """A policy from a function that gives player 0's eight weights in any game."""
    policy = np.zeros((*space.reached.shape, 8))
    for deal, standing in np.argwhere(space.reached):
        policy[deal, standing] = weigh(space.game_at(deal, standing))
    return policy


@compiled
def _sweep(
    deals: Deals, after: Array, reached: Array, policy: Array, stage: Array, values: Array
) -> float:
    """Choose each reply of a stage once, smallest hands first. Returns the largest change."""
    results = np.zeros(8)
    change = 0.0
    for deal in range(1, len(values)):
        columns = deals.choices[deal, 1]
        for standing in stage:
            if not reached[deal, standing]:
                continue
            total = 0.0
            for row in range(deals.choices[deal, 0]):
                weight = policy[deal, standing, deals.chips[deal, 0, row]]
                if weight:
                    total += weight
                    for column in range(columns):
                        following = after[standing, deals.effect[deal, row, column]]
                        next_deal = deals.after[deal, row, column]
                        results[column] += weight * values[next_deal, following]
            value = 1.0
            for column in range(columns):
                value = min(value, results[column] / total)
                results[column] = 0.0
            change = max(change, abs(value - values[deal, standing]))
            values[deal, standing] = value
    return change
