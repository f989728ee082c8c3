"""The menu on the lamps: each setting shows at the crossing whose key changes it."""

from ..rules.city import GARAGES, STREETS
from .canvas import Canvas
from .gauges import DIAL
from .palette import AMBER, DIM, FULL, SEATS, SOFT, VALUES, WHITE
from .rhythms import PULSE, counted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


def draw_page(canvas: Canvas, page: int) -> None:
    """One, two or three pips at every side of the clock."""
    canvas.pips("round", DIAL, [pip for pip in range(DIAL) if pip % 3 < page], WHITE, DIM)


def draw_choice(canvas: Canvas, crossing: str, selected: bool) -> None:
    """One of several things to choose from."""
    if selected:
        canvas.light(crossing, AMBER, FULL, PULSE)
        canvas.light("arms " + crossing, AMBER, SOFT, PULSE)
    else:
        canvas.light(crossing, AMBER, DIM)


def draw_value(canvas: Canvas, crossing: str, index: int) -> None:
    """A setting: its first value is steady, the second blinks twice, the third three times..."""
    colour = VALUES[index % len(VALUES)]
    canvas.light(crossing, colour, FULL if index else SOFT, counted(index + 1) if index else b"")
    canvas.pips("arms " + crossing, 4, range(min(index, 4)), colour, DIM)


def draw_garages(canvas: Canvas, seat: int, start: int) -> None:
    """A car in the garage that it starts from, and its goal."""
    canvas.light("garage " + STREETS[GARAGES[seat][start]], SEATS[seat], FULL, PULSE)
    canvas.light("garage " + STREETS[GARAGES[seat][1 - start]], SEATS[seat], DIM)


def draw_seat(canvas: Canvas, seat: int, who: str) -> None:
    """Who sits at a seat: nobody, a person, or a bot of some level."""
    if who != "nobody":
        canvas.light(f"energy {seat + 1}", SEATS[seat] if who == "person" else WHITE, DIM)


def answer(canvas: Canvas, seat: int, setting: str, value: object, index: int) -> "Iterator[int]":
    """The answer to a menu key, turned to the seat that pressed it."""
    lamp = f"glyph {seat + 1}"
    if canvas.has(lamp):
        canvas.pips(lamp, 25, range(index + 1), WHITE, SOFT)
        yield 600
