"""Every position of a rule set, numbered, and where each pair of picks leads.

A position is a deal, which is the chips in both hands, and a standing, which is the overload and
the points that each player still needs. The picks decide the next deal and their effect alone
decides the next standing, so two small graphs describe millions of positions.
"""

from collections.abc import Iterator
from functools import cache
from itertools import count, groupby
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from host_sim.analysis.solver.compiled import compiled
from host_sim.analysis.solver.symmetry import rotations
from lightboard.games.reststrom.bots.positions import (
    LOCK,
    LOST,
    SHARED,
    WHITES,
    WON,
    Standings,
    deal_of,
    on_points,
    parts_of,
)
from lightboard.rules.reststrom import (
    BLACK,
    EFFECTS,
    NEUTRAL,
    RESET,
    SHORT_CIRCUIT,
    Reststrom,
    clash,
    playable,
)

Array = NDArray[Any]

_EFFECTS = range(len(EFFECTS))


class Deals(NamedTuple):
    """The deals, smallest hands first. Number 0 is the empty deal that ends `hands: once`."""

    keys: Array
    number: Array  # of each key
    size: Array  # chips in each hand
    choices: Array  # [deal, player]: how many chips may be picked
    chips: Array  # [deal, player, choice]
    effect: Array  # [deal, first's choice, second's choice]
    after: Array  # likewise: the next deal


class Space:
    """The positions that can follow a new game, `rules`. Arrays are [deal, standing].

    `others` are further new games that differ only in their target. With `rotated`, deals that
    differ only by a rotation of the base colours count as one.
    """

    def __init__(self, rules: Reststrom, *others: Reststrom, rotated: bool = True) -> None:
        self.rules = rules
        self._standings = Standings(rules)
        self.deals = _deals_of(rules, rotated)
        starts = [rules, *others]
        self.standings = _standings_from(starts)
        self.number = {standing: number for number, standing in enumerate(self.standings)}
        self.after = np.array([self._row_after(standing) for standing in self.standings])
        self.reached = np.zeros((len(self.deals.keys), len(self.standings)), np.bool_)
        for start in starts:
            self.reached[self.position_of(start)] = True
        _spread(self.deals, self.after, self._highest_after(), self.reached)
        self.reached[0] = self.reached[:, : WON + 1] = False  # there the game is over

    def position_of(self, game: Reststrom, player: int = 0) -> tuple[int, int]:
        """The numbers of a game's deal and standing, as that player sees them."""
        deal = int(self.deals.number[deal_of(game, player)])
        return deal, self.number[self._standings.now(game, player)]

    def game_at(self, deal: int, standing: int) -> Reststrom:
        """A game in that position, as player 0 sees it."""
        game = self.rules.copy()
        hands, key = int(self.deals.keys[deal]), self.standings[standing]
        *needs, game.overload = parts_of(key)
        goal = max(needs) if game.rules.knockout else game.target
        game.held = [hands & 0xFF, hands >> 8 & 0xFF]
        game.locked = bool(hands & LOCK)
        game.scores = [goal - need for need in needs]
        return game

    def final_values(self) -> Array:
        """Player 0's result wherever the game is over, and 0 elsewhere."""
        values = np.zeros(self.reached.shape)
        values[0] = [on_points(standing) - SHARED for standing in self.standings]
        values[:, [LOST, SHARED, WON]] = -1, 0, 1
        return values

    def stages(self) -> Iterator[Array]:
        """Groups of standings, such that play never goes on from one group to a later one."""
        numbers = range(WON + 1, len(self.standings))
        if self.rules.rules.knockout:  # a lead can be won and lost again
            yield np.array(numbers)
            return
        for _, stage in groupby(numbers, lambda number: _needs(self.standings[number])):
            yield np.array(list(stage))

    def _row_after(self, standing: int) -> list[int]:
        following = (self._standings.after(standing, effect) for effect in _EFFECTS)
        return [self.number.get(key, SHARED) for key in following]

    def _highest_after(self) -> Array:
        """Like `after`, for a game whose overload is far above the most that a standing counts."""
        highest = self.after.copy()
        if self.rules.rules.white_takes:
            capped = np.flatnonzero(self.after[:, NEUTRAL] == np.arange(len(self.after)))
            highest[capped, RESET] = capped
        return highest


def count_positions(rules: Reststrom) -> int:
    """How many cells the arrays of a space would have. It makes none of them."""
    return len(_deals_of(rules, rotated=True).keys) * len(_standings_from([rules]))


def _standings_from(starts: list[Reststrom]) -> list[int]:
    """The standings that can follow, and perhaps some more, with the smaller needs first."""
    rules, standings = starts[0], Standings(starts[0])
    fresh = {standings.now(start, 0) for start in starts}
    found = {LOST, SHARED, WON} | fresh
    # With a knockout a lead could grow without end, but it only counts within one hand.
    one_hand = rules.rules.knockout and rules.hands == "once"
    for _ in range(rules.rules.full_hand.bit_count()) if one_hand else count():
        fresh = {standings.after(key, effect) for key in fresh for effect in _EFFECTS} - found
        if rules.rules.white_takes:  # see `_highest_after`
            fresh = {key - less for key in fresh for less in range(parts_of(key)[2] + 1)} - found
        if not fresh:
            break
        found |= fresh
    return sorted(found, key=lambda standing: (_needs(standing), standing))


def _deals_of(rules: Reststrom, rotated: bool) -> Deals:
    return _deals(rules.rules.full_hand, rules.hands == "refill", rotated)


def _needs(standing: int) -> list[int]:
    return sorted(parts_of(standing)[:2])


@cache
def _deals(full_hand: int, refill: bool, rotated: bool) -> Deals:
    every = np.array(_every_deal(full_hand))
    same = np.array([min(rotations(deal)) for deal in every.tolist()]) if rotated else every
    keys = every[same == every]
    number = np.zeros(2 * LOCK, np.int32)
    number[keys] = np.arange(len(keys))
    number[every] = number[same]

    allowed = np.array([[playable(hand, lock) for hand in range(256)] for lock in (False, True)])
    hands = np.stack([allowed[keys >> 16, keys >> shift & 0xFF] for shift in (0, 8)], axis=1)
    chips = np.argsort(~hands[..., None] >> np.arange(8) & 1, kind="stable")
    first, second = chips[:, 0, :, None], chips[:, 1, None, :]
    effect = np.array([[clash(a, b) for b in range(8)] for a in range(8)])[first, second]
    left = keys[:, None, None] & ~(LOCK | 1 << first | 0x100 << second)
    if refill:
        left[left == 0] = full_hand * 0x101
    left[(effect == SHORT_CIRCUIT) & (left & WHITES != 0)] |= LOCK
    return Deals(
        keys,
        number,
        np.bitwise_count(keys & 0xFF).astype(np.int64),
        np.bitwise_count(hands).astype(np.int64),
        chips.astype(np.uint8),
        effect.astype(np.uint8),
        number[left].astype(np.uint16),
    )


def _every_deal(full_hand: int) -> list[int]:
    hands = sorted((hand for hand in range(256) if not hand & ~full_hand), key=int.bit_count)
    deals = []
    for _, group in groupby(hands, int.bit_count):
        alike = list(group)
        for deal in (mine | theirs << 8 for mine in alike for theirs in alike):
            black_may_have_fallen = ~deal & 0x101 << BLACK or deal == full_hand * 0x101
            deals += [deal, deal | LOCK] if deal & WHITES and black_may_have_fallen else [deal]
    return deals


@compiled
def _spread(deals: Deals, after: Array, highest: Array, reached: Array) -> None:
    """Mark all positions that play can reach from the marked ones."""
    followed = np.zeros_like(reached)
    growing = True
    while growing:
        growing = False
        for deal in range(len(reached) - 1, 0, -1):
            for standing in range(WON + 1, len(after)):
                if not reached[deal, standing] or followed[deal, standing]:
                    continue
                followed[deal, standing] = growing = True
                for row in range(deals.choices[deal, 0]):
                    for column in range(deals.choices[deal, 1]):
                        effect = deals.effect[deal, row, column]
                        for to in range(after[standing, effect], highest[standing, effect] + 1):
                            reached[deals.after[deal, row, column], to] = True
