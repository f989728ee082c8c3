"""A rule of thumb for how good a position is, where no table says."""

from ...const import const
from ...rules.reststrom import BLACK, ORANGE, PURPLE, WHITE
from .positions import SHARED, WON, parts_of
from .simplex import ONE

# In hundredths of a win, from a least-squares fit to the solved games.
_PER_LEAD = const(150)
_PER_CHIP = ((ORANGE, 30), (PURPLE, 13), (WHITE, 6), (BLACK, 16))
_ORANGE_PER_OVERLOAD = const(7)
_AT_MOST = const(90)  # so that a real win always counts for more


def estimate(deal: int, standing: int) -> int:
    """My expected result, roughly: from the lead, and the specials that only one of us holds."""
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
