"""What the board shows about itself: the self-test, a safe start, an error, and flash trouble."""

from ..const import const
from ..rules.city import CROSSINGS
from .canvas import Canvas
from .lamps import EVERY_PIXEL
from .palette import AMBER, BRIGHT, FULL, NORMAL, RED, SEATS, SOFT, WHITE
from .rhythms import BLINK, PULSE, WARNING

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence

# Pure channels, told apart by their number: one red, two green, three blue.
_CHANNELS = (
    ((256, 0, 0), ("A1",)),
    ((0, 256, 0), ("A2", "B2")),
    ((0, 0, 256), ("A3", "B3", "C3")),
)
_TRAIL = const(3)
_CROSS = const(("A1", "B2", "C3", "D4", "D1", "C2", "B3", "A4"))


def draw_safe_start(canvas: Canvas) -> None:
    """The board waits for `stop` to be let go."""
    for crossing in CROSSINGS:
        canvas.light(crossing, WHITE, NORMAL, PULSE)


def draw_error(canvas: Canvas) -> None:
    """A blinking red cross."""
    for crossing in _CROSS:
        canvas.light(crossing, RED, BRIGHT, BLINK)


def draw_flash_trouble(canvas: Canvas) -> None:
    """The flash is full or damaged. This is drawn over any scene."""
    canvas.light("alert", AMBER, SOFT, WARNING)


def draw_channels(canvas: Canvas) -> None:
    """Shows a wrong colour order."""
    for colour, crossings in _CHANNELS:
        for crossing in crossings:
            canvas.light(crossing, colour, FULL)


def draw_walk(canvas: Canvas, pixel: int) -> None:
    """A white dot with a trail. Walked in reading order, it shows wrong wiring and dead pixels."""
    canvas.pips(EVERY_PIXEL, canvas.pixels, range(max(0, pixel - _TRAIL), pixel), WHITE, SOFT)
    canvas.pips(EVERY_PIXEL, canvas.pixels, (pixel,), WHITE, FULL)


def draw_keys(canvas: Canvas, seat: int, crossings: "Sequence[int]") -> None:
    """The crossings under the keys that a seat has pressed, the latest brightest."""
    for crossing in crossings:
        canvas.light(CROSSINGS[crossing], SEATS[seat], FULL if crossing == crossings[-1] else SOFT)
