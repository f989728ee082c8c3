"""Looks ahead from a position, in slices, and finds the best mix for what it sees."""

from ...const import const
from ...rules.reststrom import SHORT_CIRCUIT, Reststrom, clash, playable
from . import simplex
from .estimate import estimate
from .positions import LOCK, SHARED, WHITES, WON, Standings, deal_of, hand_size, on_points
from .simplex import ONE
from .table_file import SMALLEST_HAND

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from ..pace import Pace
    from .table_file import TableFile

# What each piece of work costs, for the pace.
_SET_UP = const(15)
_PER_CLASH = const(1)
_PER_POSITION = const(8)
_PER_SMALL_GAME = const(11)
_PER_SHAPE = const(13)
_PER_LAST_TWO = const(7)
_PER_PAYOFF = const(2)
_PER_STANDING = const(12)
_PER_ESTIMATE = const(5)
_PER_REFILL_LOOKUP = const(27)
_PER_LOOKUP = const(33)

_ONLY_CHIP = {1 << chip: chip for chip in range(8)}  # of a hand of one


def chips_of(hand: int) -> bytes:
    """The chips of a hand, in their order."""
    return bytes(chip for chip in range(8) if hand >> chip & 1)


class Search:
    """One thought about a game."""

    def __init__(self, game: Reststrom, pace: "Pace", far: bool, table: "TableFile | None") -> None:
        """It looks one round ahead. A `far` one follows the last chips as far as the refill."""
        self._game = game
        self._pace = pace
        self._far = far and hand_size(game.held[0]) <= SMALLEST_HAND
        self._table = table
        self._standings = Standings(game)
        self._refill = 0 if game.hands == "once" else game.rules.full_hand * 0x101
        self._tableau = [0] * simplex.TABLEAU_SIZE
        self._labels = [0] * simplex.LABELS_SIZE
        self._effects = bytearray(64)  # at `my chip << 3 | their chip`
        self._chips: dict[int, bytes] = {}  # by hand
        self._following: dict[int, list[int]] = {}  # by standing
        self._shapes: dict[int, int] = {}  # by deal
        # By my hand or the deal's shape, then by the rest: as one key it would pass 30 bits.
        self._values: dict[int, dict[int, int]] = {}
        self._refilled: list[dict[int, int | None]] = [{}, {}]  # by lock, then by standing

    def weights(self, player: int) -> "Generator[None, None, list[int]]":
        """How often to pick each of the eight chips, in proportion to one another."""
        game = self._game
        if self._pace.pause_before(_SET_UP):
            yield None
        mine = self._choices(game.held[player], game.locked)
        theirs = self._choices(game.held[1 - player], game.locked)
        weights = [0] * 8
        if len(mine) > 1:
            seconds = self._choices(game.held[1 - player], False)
            for first in self._choices(game.held[player], False):
                if self._pace.pause_before(_PER_CLASH * len(seconds)):
                    yield None
                for second in seconds:
                    self._effects[first << 3 | second] = clash(first, second)
            deal, standing = deal_of(game, player), self._standings.now(game, player)
            payoffs = yield from self._payoffs(deal, standing, mine, theirs)
            yield from self._solve(payoffs, len(mine), len(theirs))
            if self._pace.pause_before(_SET_UP):
                yield None
            for row, chip in enumerate(mine):
                weights[chip] = simplex.weight(
                    self._tableau, self._labels, len(mine), len(theirs), row
                )
        if not any(weights):
            for chip in mine:
                weights[chip] = 1
        return weights

    def _payoffs(
        self, deal: int, standing: int, mine: bytes, theirs: bytes
    ) -> "Generator[None, None, list[int]]":
        """My expected result after each pair of picks."""
        effects, following, size = self._effects, self._follow(standing), hand_size(deal)
        payoffs, cell = [0] * (len(mine) * len(theirs)), 0
        for first in mine:
            if self._pace.pause_before(_PER_PAYOFF * len(theirs)):
                yield None
            for second in theirs:
                effect = effects[first << 3 | second]
                after = following[effect]
                left = deal & 0xFFFF ^ 1 << first ^ 0x100 << second
                if effect == SHORT_CIRCUIT and left & WHITES:
                    left |= LOCK
                if self._far and size == 3:
                    group, key = self._shapes.get(left) or self._shape_of(left), after
                else:
                    group, key = left & 0xFF, after << 9 | left >> 8
                known = self._values.get(group)
                if known is None:
                    known = self._values[group] = {}
                value = known.get(key) if after > WON else (after - SHARED) * ONE
                while value is None:
                    if size == 2:
                        last = _ONLY_CHIP[left & 0xFF] << 3 | _ONLY_CHIP[left >> 8 & 0xFF]
                        value = self._last_round(after, effects[last])
                    elif not self._far:
                        value = self._judge(left, after, _PER_LOOKUP)
                    elif size == 3:
                        value = self._last_two_rounds(after, ~group)
                    else:
                        value = yield from self._search(left, after)
                    if value is None:
                        yield None
                    else:
                        known[key] = value
                payoffs[cell] = value
                cell += 1
        return payoffs

    def _search(self, deal: int, standing: int) -> "Generator[None, None, int]":
        """My expected result in a position, from all that can follow."""
        mine = self._choices(deal & 0xFF, deal >= LOCK)
        theirs = self._choices(deal >> 8 & 0xFF, deal >= LOCK)
        rows, columns = len(mine), len(theirs)
        self._pace.work += _PER_POSITION
        payoffs = yield from self._payoffs(deal, standing, mine, theirs)
        if rows > 3 or columns > 3:
            yield from self._solve(payoffs, rows, columns)
            return simplex.value(self._tableau, rows, columns)
        if self._pace.pause_before(_PER_SMALL_GAME):
            yield None
        return simplex.small_value(payoffs, rows, columns)

    def _shape_of(self, deal: int) -> int:
        """A deal of two chips as the four pairs of effects that it can have, 6 bits each.

        Many deals have the same shape, and so the same values. It is negative, unlike any hand.
        """
        self._pace.work += _PER_SHAPE
        mine = self._choices(deal & 0xFF, deal >= LOCK)
        theirs = self._choices(deal >> 8 & 0xFF, deal >= LOCK)
        effects, cells = self._effects, []
        for first in mine[0], mine[-1]:  # where the lock leaves one pick, it counts twice
            last = _ONLY_CHIP[deal & 0xFF ^ 1 << first] << 3
            for second in theirs[0], theirs[-1]:
                other = _ONLY_CHIP[deal >> 8 & 0xFF ^ 1 << second]
                cells.append(effects[first << 3 | second] << 3 | effects[last | other])
        # The order of the rows and of the columns changes no value.
        corner = cells.index(min(cells))
        shape = 0
        for cell in range(4):
            shape = shape << 6 | cells[cell ^ corner]
        self._shapes[deal] = ~shape
        return ~shape

    # Most positions are of the next three kinds. A generator for each would take longer to make
    # than the work itself, so they give None when the slice is full, and are then asked again.

    def _last_two_rounds(self, standing: int, shape: int) -> int | None:
        if not self._pace.fits(_PER_LAST_TWO):
            return None
        following = self._follow(standing)
        if (
            (a := self._last_round(following[shape >> 21], shape >> 18 & 7)) is None
            or (b := self._last_round(following[shape >> 15 & 7], shape >> 12 & 7)) is None
            or (c := self._last_round(following[shape >> 9 & 7], shape >> 6 & 7)) is None
            or (d := self._last_round(following[shape >> 3 & 7], shape & 7)) is None
        ):
            return None
        return simplex.two_by_two(a, b, c, d)

    def _last_round(self, standing: int, effect: int) -> int | None:
        if standing > WON:
            following = self._following.get(standing)
            if following is None and not self._pace.fits(0):
                return None
            standing = (following or self._follow(standing))[effect]
        if standing > WON and not self._refill:
            standing = on_points(standing)
        if standing <= WON:
            return (standing - SHARED) * ONE
        locked = effect == SHORT_CIRCUIT and self._refill & WHITES > 0
        value = self._refilled[locked].get(standing)
        if value is None:
            value = self._judge(self._refill | LOCK * locked, standing, _PER_REFILL_LOOKUP)
            self._refilled[locked][standing] = value
        return value

    def _judge(self, deal: int, standing: int, lookup: int) -> int | None:
        """My expected result in a position, from the table or else by rule of thumb."""
        if not self._pace.fits(lookup if self._table else _PER_ESTIMATE):
            return None
        stored = self._table.value(deal, standing) if self._table else None
        return estimate(deal, standing) if stored is None else stored

    def _follow(self, standing: int) -> list[int]:
        following = self._following.get(standing)
        if following is None:
            self._pace.work += _PER_STANDING
            following = self._following[standing] = self._standings.following(standing)
        return following

    def _solve(self, payoffs: list[int], rows: int, columns: int) -> "Generator[None, None, None]":
        cells = (rows + 1) * (columns + 2)
        if self._pace.pause_before(cells // 3):
            yield None
        simplex.start(self._tableau, self._labels, payoffs, rows, columns)
        for _ in range(simplex.MAX_PIVOTS):
            if self._pace.pause_before(cells * 3 // 5):
                yield None
            if not simplex.pivot(self._tableau, self._labels, rows, columns):
                self._pace.work -= cells // 2  # finding that it is solved takes little
                break

    def _choices(self, hand: int, locked: bool) -> bytes:
        """The chips of a hand that may be picked."""
        if locked:
            hand = playable(hand, locked)
        chips = self._chips.get(hand)
        if chips is None:
            chips = self._chips[hand] = chips_of(hand)
        return chips
