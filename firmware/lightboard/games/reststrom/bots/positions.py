"""A Reststrom game reduced to what bears on its result: a deal and a standing, two integers.

A deal is `my hand | their hand << 8 | LOCK`. A standing is `my need << 14 | their need << 7 |
overload`, where a need is the points still to score. So target 7 contains target 5.
"""

from ....const import const
from ....rules.reststrom import (
    BLACK,
    FIRST_WINS,
    ORANGE,
    PURPLE,
    SECOND_WINS,
    UNSTABLE_CONTROL,
    WHITE,
    Reststrom,
)
from .simplex import ONE

LOCK = 1 << 16
WHITES = 0x101 << WHITE

# The standings of a finished game. Each is its result plus 1.
LOST, SHARED, WON = range(3)

# For `estimate`, in hundredths of a win, from a least-squares fit to the solved games.
_PER_LEAD = const(150)
_PER_CHIP = ((ORANGE, 30), (PURPLE, 13), (WHITE, 6), (BLACK, 16))
_ORANGE_PER_OVERLOAD = const(7)
_AT_MOST = const(90)  # so that a real win always counts for more

_BITS_SET = const(b"\0\1\1\2\1\2\2\3\1\2\2\3\2\3\3\4")


def deal_of(game: Reststrom, player: int) -> int:
    """The hands as that player sees them. A lock that binds nobody is left out."""
    hands = game.held[player] | game.held[1 - player] << 8
    return hands | LOCK if game.locked and hands & WHITES else hands


def hand_size(deal: int) -> int:
    """How many chips each player holds."""
    return _BITS_SET[deal & 0xF] + _BITS_SET[deal >> 4 & 0xF]


def parts_of(standing: int) -> tuple[int, int, int]:
    """My need, their need and the overload."""
    return standing >> 14, standing >> 7 & 0x7F, standing & 0x7F


def mirror_deal(deal: int) -> int:
    """The deal as the other player sees it."""
    return deal & LOCK | (deal & 0xFF) << 8 | deal >> 8 & 0xFF


def mirror_standing(standing: int) -> int:
    """The standing as the other player sees it."""
    if standing <= WON:
        return WON - standing
    return (standing & 0x3F80) << 7 | standing >> 14 << 7 | standing & 0x7F


def on_points(standing: int) -> int:
    """How the game ends if the hands run out now and are not refilled."""
    mine, theirs, _ = parts_of(standing)
    return SHARED if mine == theirs else WON if mine < theirs else LOST


def estimate(deal: int, standing: int) -> int:
    """My expected result, by rule of thumb: from the lead, and the specials that only one holds."""
    if standing <= WON:
        return (standing - SHARED) * ONE
    mine, theirs, overload = parts_of(standing)
    overload = min(3, overload)
    worth = _PER_LEAD * (theirs - mine) // (mine + theirs + overload)
    for chip, price in _PER_CHIP:
        if chip == ORANGE:
            price += _ORANGE_PER_OVERLOAD * overload
        worth += price * ((deal >> chip & 1) - (deal >> 8 + chip & 1))
    return max(-_AT_MOST, min(_AT_MOST, worth)) * ONE // 100


class Standings:
    """The standings of one rule set, and how a round leads from one to the next."""

    def __init__(self, game: Reststrom) -> None:
        self._game = game
        self._rules = game.rules

    def now(self, game: Reststrom, player: int) -> int:
        """The standing of a game as that player sees it."""
        if game.over:
            return SHARED if len(game.winners) == 2 else WON if player in game.winners else LOST
        mine, theirs = game.scores[player], game.scores[1 - player]
        return self._pack(game.target - mine, game.target - theirs, game.overload)

    def after(self, standing: int, effect: int) -> int:
        """The standing that an effect leaves. I am the first player."""
        if standing <= WON:
            return standing
        mine, theirs, overload = standing >> 14, standing >> 7 & 0x7F, standing & 0x7F  # no tuple
        if effect == UNSTABLE_CONTROL:
            mine, theirs = mine - 1, theirs - 1
        elif effect == FIRST_WINS:
            mine -= self._rules.strong_win(overload)
            if self._knocks_out(overload):
                return WON
        elif effect == SECOND_WINS:
            theirs -= self._rules.strong_win(overload)
            if self._knocks_out(overload):
                return LOST
        overload = self._rules.overload_after(effect, overload)
        return self._pack(mine, theirs, overload)

    def _knocks_out(self, overload: int) -> bool:
        knockout = self._rules.knockout
        return knockout is not None and self._rules.strong_win(overload) >= knockout

    def _pack(self, mine: int, theirs: int, overload: int) -> int:
        rules = self._rules
        if rules.knockout:
            # With no target only the lead counts, and only if the hands can run out.
            if self._game.hands != "once":
                mine = theirs
            mine, theirs = max(0, mine - theirs) + 1, max(0, theirs - mine) + 1
        elif mine <= 0 or theirs <= 0:
            if mine != theirs:
                return WON if mine < theirs else LOST
            if self._game.tie == "draw":
                return SHARED
            mine = theirs = 1  # playing on from level scores is like needing one point each
        points = rules.knockout or (mine if mine > theirs else theirs)
        if 2 * overload >= points:  # a lower one is not enough even where it counts twice
            overload = min(self._enough(points), overload)
        return mine << 14 | theirs << 7 | overload

    def _enough(self, points: int) -> int:
        """The overload past which more changes nothing, as any strong win ends the game."""
        rules = self._rules
        overload = points - 1
        while overload and rules.strong_win(overload - 1) >= points:
            overload -= 1
        # Four whites can fall before the next black: two before a refill and two after it.
        return overload + 4 * (rules.white_takes or 0)
