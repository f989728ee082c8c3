"""The self-test, with which a builder finds a wrong wire or setting without a computer."""

from ..const import const
from ..display import self_test_scene
from ..display.seat_looks import ACCEPTED, OFF, READY
from .flow import Flow
from .keys import HOLD, STOP, crossing_at
from .status import command, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..display.stage import Drawing
    from .status import Offer, Status
    from .table import Table

_COLOURS_MS = const(4000)
_WALK_MS = const(12000)


class SelfTest(Flow):
    """Shows the colours and walks the pixels, over and over. From the first key it shows keys."""

    def __init__(self, table: "Table") -> None:
        super().__init__(table)
        self._until_a_pad_answers = not table.pads.any_plugged()
        self._pixel: int | None = None  # None while the colours show
        self._seat = 0
        self._pressed: list[int] = []
        table.set_alarm(_COLOURS_MS)

    def draw(self) -> "Drawing":
        if self._pressed:
            self_test_scene.draw_keys(self.table.canvas, self._seat, self._pressed)
        elif self._pixel is None:
            self_test_scene.draw_channels(self.table.canvas)
        else:
            self_test_scene.draw_walk(self.table.canvas, self._pixel)
        yield 0

    def key(self, seat: int, key: int) -> int:
        crossing = crossing_at(seat, key)
        earlier = self._pressed if seat == self._seat else []
        self._pressed = [other for other in earlier if other != crossing] + [crossing]
        self._seat, self._pixel = seat, None
        self.table.redraw()
        return ACCEPTED

    def alarm(self) -> None:
        if not self._pressed:
            pixels = self.table.canvas.pixels
            following = 0 if self._pixel is None else self._pixel + 1
            self._pixel = following if following < pixels else None
            self.table.set_alarm(_COLOURS_MS if self._pixel is None else _WALK_MS // pixels)
            self.table.redraw()

    def think(self) -> bool:
        if self._until_a_pad_answers and self.table.pads.any_plugged():
            self.table.go_back()
        return False

    def signal(self, seat: int) -> int:
        return READY if self._pixel is None else OFF

    def needs_pad(self, seat: int) -> bool:
        return self._pixel is None

    def tell(self, status: "Status") -> None:
        step = "keys" if self._pressed else "colours" if self._pixel is None else "walk"
        status["phase"] = "self-test"
        status["headline"] = say("self-test." + step)
        status["details"] = [say("self-test.any-key")]

    def offers(self, seat: int) -> "list[Offer]":
        return [command(HOLD + STOP, say("do.menu"))]
