"""Reststrom on the lamps: the standing picture, and the reveal that leads to the next one."""

from ...const import const
from ...display.canvas import Canvas
from ...display.gauges import DIAL, SCORE_PIPS, draw_count
from ...display.palette import (
    AMBER,
    BRIGHT,
    CHIPS,
    NORMAL,
    PURPLE,
    RED,
    SEATS,
    SOFT,
    SPARK,
    WHITE,
    dim,
)
from ...display.rhythms import BLINK, BREATHE, CRACKLE, FLICKER, HEARTBEAT, PULSE, THROB
from ...rules import reststrom
from ...rules.reststrom import Reststrom

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence


def _side_by_side(*rows: str) -> tuple[bytes, ...]:
    pictures = ["".join(picture) for picture in zip(*[row.split() for row in rows])]
    return tuple([bytes([at for at in range(CELLS) if each[at] == "#"]) for each in pictures])


CELLS = 25

# The lit cells of each chip, counted row by row. Each is the same upside down.
CHIP_GLYPHS = _side_by_side(
    # red  green blue  yellow orange purple white black
    "..... ..#.. ..... #...# ..#.. ...## .###. ..#..",
    ".###. ..#.. ##### .#.#. .#.#. ..##. #...# .#...",
    ".###. ##### ..... ..#.. #.#.# .###. #...# #####",
    ".###. ..#.. ##### .#.#. .#.#. .##.. #...# ...#.",
    "..... ..#.. ..... #...# ..#.. ##... .###. ..#..",
)

# Three, two, one.
COUNT_IN = _side_by_side(
    "#.... ..... .....",
    "..... .#... .....",
    "..#.. ..... ..#..",
    "..... ...#. .....",
    "....# ..... .....",
)

_DIMMEST = const(0)  # a level that is raised to what shows in the colour at hand
_POUR_STEPS = const(10)  # at most, so that a reveal stays short however high the overload

# The effects that wash over the overload bar before it changes.
_WASHES = {
    reststrom.SHORT_CIRCUIT: (SPARK, FLICKER),
    reststrom.RESET: (WHITE, b""),
    reststrom.DIVERSION: (PURPLE, THROB),
}


def draw_overload(canvas: Canvas, lamp: str, overload: int, warn: bool = False) -> None:
    """The overload pulses harder as it grows. The warning is red, and beats like a heart."""
    canvas.pips(lamp, DIAL, range(overload, DIAL), WHITE, 0)
    rhythm = HEARTBEAT if warn else BREATHE if overload < 3 else PULSE if overload < 5 else THROB
    level = 16 + min(overload, 8)
    draw_count(canvas, lamp, DIAL, range(DIAL), overload, RED if warn else AMBER, level, rhythm)


def halves(seats: "Sequence[int]") -> tuple[int, int]:
    """The side of the board whose half each of two seats gets, the lower seat first."""
    if seats[1] - seats[0] == 2:
        return seats[0], seats[1]
    return (2, 0) if seats[0] == 2 else (0, 2)


class _Side:
    """One player's colour and lamps. Making a name is slow on a Pico, so it is done once."""

    def __init__(self, canvas: Canvas, seat: int, half: int) -> None:
        self.seat = seat
        self.colour = SEATS[seat]
        self.stick = f"stick {seat + 1}"
        # A seat with a stick of its own has its pips there; on a panel they are in its half.
        side = (seat if canvas.has(self.stick) else half) + 1
        self.signal, self.score, self.lock = f"signal {side}", f"score {side}", f"lock {side}"
        half += 1
        self.hand, self.glyph, self.played = f"hand {half}", f"glyph {half}", f"played {half}"


class DuelScene:
    """Draws for two seats. A drawing yields 0 to breathe, or the ms for which its picture stays."""

    def __init__(self, canvas: Canvas, seats: "Sequence[int]") -> None:
        self._canvas = canvas
        self._sides = [_Side(canvas, seat, half) for seat, half in zip(seats, halves(seats))]
        turned = halves(seats)[0] % 2 and canvas.has("overload turned")
        self._bar = "overload turned" if turned else "overload"

    def signal_lamps(self, showing_hand: int | None) -> list[str]:
        """Each seat's lamp for its signals. A stick that shows a hand has no pixel to spare."""
        lamps = [""] * 4
        for player, side in enumerate(self._sides):
            if player != showing_hand or not self._canvas.has(side.stick):
                lamps[side.seat] = side.signal
        return lamps

    def draw(self, game: Reststrom, chips: "Sequence[int | None]") -> "Iterator[int]":
        """A game in progress, with the chips that lie on the table."""
        warn = game.strong_win_would_end(0) or game.strong_win_would_end(1)
        draw_overload(self._canvas, self._bar, game.overload, warn)
        for player, side in enumerate(self._sides):
            self._draw_score(game, player)
            self._draw_chip(side, chips[player], NORMAL)
            yield 0
            self._draw_chips(side.hand, game.held[player], _DIMMEST)
            if game.locked and game.held[player] >> reststrom.WHITE & 1:
                self._canvas.light(side.lock, WHITE, SOFT, BLINK)
            yield 0

    def draw_hand(
        self, game: Reststrom, player: int, chips: "Sequence[int | None]"
    ) -> "Iterator[int]":
        """The chips that a player has left, over the picture of the game."""
        yield from self.draw(game, chips)
        side = self._sides[player]
        self._canvas.put_out(side.stick)
        self._draw_chips(side.stick, game.held[player], NORMAL)
        yield 0
        self._draw_chips(side.hand, game.held[player], SOFT)
        yield 2000

    def draw_end(self, game: Reststrom, tally: "Sequence[int]") -> "Iterator[int]":
        """The final scores and chips. Games won grow from the two ends of the bar."""
        for player, pips in enumerate((range(DIAL // 2), range(DIAL - 1, DIAL // 2 - 1, -1))):
            side, won = self._sides[player], player in game.winners
            level, rhythm = (NORMAL, HEARTBEAT) if won else (_DIMMEST, b"")
            self._draw_points(side, game.scores[player], level, rhythm)
            self._draw_chip(side, game.last_picks[player], level)
            draw_count(self._canvas, self._bar, DIAL, pips, tally[player], side.colour, SOFT)
            yield 0

    def reveal(self, before: Reststrom, after: Reststrom, count_in: bool) -> "Iterator[int]":
        """A count-in for secret picks, the chips, their effect, and a fanfare for a winner."""
        canvas, chips = self._canvas, after.last_picks
        for side in self._sides:
            for lamp in (side.signal, side.lock, side.played):
                canvas.put_out(lamp)
        for beat, glyph in enumerate(COUNT_IN if count_in else ()):
            for side in self._sides:
                self._put_out_chip(side)
                canvas.pips(side.stick, 8, range(3 - beat), WHITE, NORMAL)
                canvas.pips(side.glyph, CELLS, glyph, WHITE, BRIGHT)
            yield 330
        for side, chip in zip(self._sides, chips):
            self._put_out_chip(side)
            self._draw_chip(side, chip, NORMAL)
            canvas.pips(side.stick, 8, (chip,), CHIPS[chip], BRIGHT)
            canvas.pips(side.hand, 8, (chip,), CHIPS[chip], 0)
            yield 0
        yield 1100 if count_in else 500
        wash = _WASHES.get(reststrom.clash(chips[0], chips[1]))
        if wash:
            canvas.light(self._bar, wash[0], SOFT, wash[1])
            yield 550
        yield from self._pour(before, after)
        if after.over:
            yield from self._fanfare(after)

    def _pour(self, before: Reststrom, after: Reststrom) -> "Iterator[int]":
        """Pip by pip, the overload and the scores go to their new values."""
        gains = [after.scores[player] - before.scores[player] for player in (0, 1)]
        change = after.overload - before.overload
        steps = min(_POUR_STEPS, max(abs(change), gains[0], gains[1]))
        for player, side in enumerate(self._sides):
            if gains[player] < gains[1 - player]:
                self._draw_chip(side, after.last_picks[player], _DIMMEST)
            if steps and self._canvas.has(side.stick):
                self._canvas.put_out(side.stick)
                self._draw_score(before, player)
        for step in range(1, steps + 1):
            if change:
                draw_overload(self._canvas, self._bar, before.overload + change * step // steps)
            for side, score, gain in zip(self._sides, before.scores, gains):
                if gain:
                    self._draw_points(side, score + gain * step // steps, BRIGHT)
            yield min(400, 1300 // steps)

    def _fanfare(self, game: Reststrom) -> "Iterator[int]":
        self._canvas.put_out(self._bar)
        for pip in range(DIAL):
            winner = self._sides[game.winners[pip % len(game.winners)]]
            self._canvas.pips(self._bar, DIAL, (pip,), winner.colour, SOFT)
            yield 60
        yield 400

    def _draw_score(self, game: Reststrom, player: int) -> None:
        side = self._sides[player]
        if game.rules.knockout is None:
            to_go = range(game.scores[player], game.target)
            rhythm = HEARTBEAT if game.strong_win_would_end(player) else b""
            self._canvas.pips(side.score, SCORE_PIPS, to_go, side.colour, dim(side.colour), rhythm)
        self._draw_points(side, game.scores[player], NORMAL)

    def _draw_points(self, side: _Side, points: int, level: int, rhythm: bytes = b"") -> None:
        pips = range(SCORE_PIPS)
        draw_count(self._canvas, side.score, SCORE_PIPS, pips, points, side.colour, level, rhythm)

    def _draw_chips(self, lamp: str, held: int, level: int) -> None:
        for chip in range(8):
            if held >> chip & 1:
                self._canvas.pips(lamp, 8, (chip,), CHIPS[chip], level or dim(CHIPS[chip]))

    def _draw_chip(self, side: _Side, chip: int | None, level: int) -> None:
        if chip is not None:
            colour, rhythm = CHIPS[chip], CRACKLE if chip == reststrom.BLACK else b""
            level = level or dim(colour)
            self._canvas.pips(side.glyph, CELLS, CHIP_GLYPHS[chip], colour, level, rhythm)
            self._canvas.pips(side.played, 8, (chip,), colour, level, rhythm)

    def _put_out_chip(self, side: _Side) -> None:
        self._canvas.put_out(side.glyph)
        self._canvas.put_out(side.stick)
