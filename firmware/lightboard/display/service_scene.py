"""What the board shows about itself: a safe start, an error, and trouble with the flash."""

from ..rules.city import CROSSINGS
from .canvas import Canvas
from .palette import AMBER, BRIGHT, NORMAL, RED, SOFT, WHITE
from .rhythms import BLINK, PULSE, WARNING

_CROSS = ("A1", "B2", "C3", "D4", "D1", "C2", "B3", "A4")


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
