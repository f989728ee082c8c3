"""Looks ahead from a position, in slices, and finds the best mix for what it sees.

The longest search meets some 4,000 positions, but only 200 standings. It keeps what it learns of
those, in small arrays, and nothing of a position: a Pico has no room for more.

On a full heap, any allocation of over 16 bytes takes about half a millisecond. MicroPython makes
one for each generator, and for each call of a function with over 11 words of locals and stack. So
what runs thousands of times is either a very small function or written out in place.
"""

from array import array

from ....const import const
from ....rules.reststrom import EFFECTS, SHORT_CIRCUIT, WHITE, Reststrom, clash, playable
from . import simplex
from .positions import LOCK, SHARED, WHITES, WON, Standings, deal_of, estimate, hand_size, on_points
from .simplex import ONE, two_by_two
from .table_file import SMALLEST_HAND

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Generator

    from ....table.bot import Pace
    from .table_file import TableFile

_LIFT = const(4097)  # added to a value that is kept, so that 0 can stand for one not yet known
_GROWTH = const(32)  # standings for which the arrays grow at a time

# What each piece of work costs, for the pace.
_SET_UP = const(15)
_PER_CLASH = const(1)
_PER_PAYOFF = const(2)
_PER_POSITION = const(6)
_PER_ROW_OF_THREE = const(7)
_PER_SMALL_GAME = const(8)
_PER_ENDING = const(8)
_PER_STANDING = const(5)
_PER_GROWTH = const(25)
_PER_ESTIMATE = const(5)
_PER_REFILL_LOOKUP = const(12)
_PER_LOOKUP = const(33)


def chips_of(hand: int, locked: bool) -> bytearray:
    """The chips of a hand that may be picked, in their order."""
    hand, chips = playable(hand, locked), bytearray()
    for chip in range(8):
        if hand >> chip & 1:
            chips.append(chip)
    return chips


class Search:
    """One thought about a game. It numbers the standings from 1, as it meets them."""

    def __init__(self, game: Reststrom, pace: "Pace", far: bool, table: "TableFile | None") -> None:
        """It looks one round ahead. A `far` one follows the last chips as far as the refill."""
        self._game = game
        self._pace = pace
        self._far = far and hand_size(game.held[0]) <= SMALLEST_HAND
        self._table = table
        self._standings = Standings(game)
        self._tableau = [0] * simplex.TABLEAU_SIZE
        self._labels = [0] * simplex.LABELS_SIZE
        self._effects = bytearray(64)  # at `my chip << 3 | their chip`
        self._nine = [0] * 9
        self._met = [-1]
        # By effect, then by a standing's number: the number of the next standing, and my result
        # if the hands run out there after that effect. Both are 0 until they are needed.
        self._next = [_blank() for _ in EFFECTS]
        self._ends = [_blank()] * len(EFFECTS)
        self._ends[SHORT_CIRCUIT] = _blank()

    def weights(self, player: int) -> "Generator[None, None, list[int]]":
        """How often to pick each of the eight chips, in proportion to one another."""
        game = self._game
        if self._pace.pause_before(_SET_UP):
            yield None
        mine = chips_of(game.held[player], game.locked)
        theirs = chips_of(game.held[1 - player], game.locked)
        weights = [0] * 8
        if len(mine) > 1:
            others = chips_of(game.held[1 - player], False)
            for first in chips_of(game.held[player], False):
                if self._pace.pause_before(_PER_CLASH * len(others)):
                    yield None
                for second in others:
                    self._effects[first << 3 | second] = clash(first, second)
            self._met.append(self._standings.now(game, player))
            payoffs = yield from self._payoffs(deal_of(game, player), 1, mine, theirs)
            yield from self._solve(payoffs, len(mine), len(theirs))
            if self._pace.pause_before(_SET_UP):
                yield None
            for row, chip in enumerate(mine):
                weights[chip] = simplex.weight(
                    self._tableau, self._labels, len(mine), len(theirs), row
                )
        return weights if any(weights) else [int(chip in list(mine)) for chip in range(8)]

    def _payoffs(
        self, deal: int, number: int, mine: bytearray, theirs: bytearray
    ) -> "Generator[None, None, list[int]]":
        """My expected result after each pair of picks."""
        size, payoffs = hand_size(deal), []
        for first in mine:
            for second in theirs:
                if self._pace.pause_before(_PER_PAYOFF):
                    yield None
                effect = self._effects[first << 3 | second]
                after = self._after(number, effect)
                left = deal & 0xFFFF ^ 1 << first ^ 0x100 << second
                if effect == SHORT_CIRCUIT and left & WHITES:
                    left |= LOCK
                if self._met[after] <= WON:
                    value = (self._met[after] - SHARED) * ONE
                elif size == 2:
                    last = clash(chips_of(left, False)[0], chips_of(left >> 8, False)[0])
                    if self._pace.pause_before(_PER_ENDING):
                        yield None
                    value = self._ending(after, last) - _LIFT
                elif not self._far:
                    if self._pace.pause_before(_PER_LOOKUP if self._table else _PER_ESTIMATE):
                        yield None
                    stored = self._table.value(left, self._met[after]) if self._table else None
                    value = estimate(left, self._met[after]) if stored is None else stored
                else:
                    value = yield from (self._last_three if size == 4 else self._search)(
                        left, after
                    )
                payoffs.append(value)
        return payoffs

    def _search(self, deal: int, number: int) -> "Generator[None, None, int]":
        """My expected result in a position, from all that can follow."""
        self._pace.work += _PER_POSITION
        mine, theirs = chips_of(deal & 0xFF, deal >= LOCK), chips_of(deal >> 8 & 0xFF, deal >= LOCK)
        rows, columns = len(mine), len(theirs)
        payoffs = yield from self._payoffs(deal, number, mine, theirs)
        if rows <= 3 and columns <= 3:
            return simplex.small_value(payoffs, rows, columns)
        yield from self._solve(payoffs, rows, columns)
        return simplex.value(self._tableau, rows, columns)

    def _last_three(self, deal: int, number: int) -> "Generator[None, None, int]":
        """As `_search`, for hands of three chips, where nearly all of its time would go.

        The nine clashes stand in three rows, `a b c`, `d e f` and `g h k`. They rotate, so that
        `a` is played now and `e f`, `h k` are left.
        """
        self._pace.work += _PER_POSITION
        mine, theirs = chips_of(deal, False), chips_of(deal >> 8, False)
        effects, then, ends, payoffs = self._effects, self._next, self._ends, self._nine
        x, y, z = theirs
        a, b, c = effects[mine[0] << 3 | x], effects[mine[0] << 3 | y], effects[mine[0] << 3 | z]
        d, e, f = effects[mine[1] << 3 | x], effects[mine[1] << 3 | y], effects[mine[1] << 3 | z]
        g, h, k = effects[mine[2] << 3 | x], effects[mine[2] << 3 | y], effects[mine[2] << 3 | z]
        barred = WHITE if deal >= LOCK else -1
        for row in range(3):
            if self._pace.pause_before(_PER_ROW_OF_THREE):
                yield None
            for column in range(3):
                if mine[row] == barred or theirs[column] == barred:
                    # A pick that is locked is as good as one that loses.
                    payoffs[3 * row + column] = -ONE if mine[row] == barred else ONE
                else:
                    now = then[a][number] or self._after(number, a)
                    while True:
                        w, x = ends[k][then[k][then[e][now]]], ends[h][then[h][then[f][now]]]
                        y, z = ends[f][then[f][then[h][now]]], ends[e][then[e][then[k][now]]]
                        if w and x and y and z:
                            break
                        if self._pace.pause_before(_PER_ENDING):
                            yield None
                        first, last = (
                            (e, k) if not w else (f, h) if not x else (h, f) if not y else (k, e)
                        )
                        self._ending(self._after(now, first), last)
                    if a == SHORT_CIRCUIT and deal & WHITES:
                        # Whoever still holds white has only the other pick.
                        if WHITE in (mine[row - 2], mine[row - 1]):
                            w, x = y, z = (y, z) if mine[row - 2] == WHITE else (w, x)
                        if WHITE in (theirs[column - 2], theirs[column - 1]):
                            w, y = x, z = (x, z) if theirs[column - 2] == WHITE else (w, y)
                    payoffs[3 * row + column] = two_by_two(w, x, y, z) - _LIFT
                a, b, c = b, c, a
                d, e, f = e, f, d
                g, h, k = h, k, g
            a, d, g = d, g, a
            b, e, h = e, h, b
            c, f, k = f, k, c
        if self._pace.pause_before(_PER_SMALL_GAME):
            yield None
        return simplex.small_value(payoffs, 3, 3)

    def _ending(self, number: int, last: int) -> int:
        """My expected result after the last round of a hand, plus _LIFT."""
        number = self._after(number, last)
        if not self._ends[last][number]:
            self._ends[last][number] = self._emptied(self._met[number], last) + _LIFT
        return self._ends[last][number]

    def _emptied(self, standing: int, last: int) -> int:
        if standing <= WON or self._game.hands == "once":
            return ((standing if standing <= WON else on_points(standing)) - SHARED) * ONE
        self._pace.work += _PER_REFILL_LOOKUP
        deal = self._game.rules.full_hand * 0x101
        locked = last == SHORT_CIRCUIT and deal & WHITES > 0
        stored = self._table.refilled(locked, standing) if self._table else None
        return estimate(deal, standing) if stored is None else stored

    def _after(self, number: int, effect: int) -> int:
        """The number of the standing that an effect leaves."""
        if not self._next[effect][number]:
            standing = self._standings.after(self._met[number], effect)
            self._next[effect][number] = self._number(standing)
        return self._next[effect][number]

    def _number(self, standing: int) -> int:
        self._pace.work += _PER_STANDING
        if standing not in self._met:
            self._met.append(standing)
            if len(self._met) > len(self._next[0]):
                self._grow()
        return self._met.index(standing)

    def _grow(self) -> None:
        self._pace.work += _PER_GROWTH
        more = _blank()
        for each in self._next + [self._ends[SHORT_CIRCUIT], self._ends[-1]]:
            each.extend(more)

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


def _blank() -> "array[int]":
    return array("h", bytes(2 * _GROWTH))
