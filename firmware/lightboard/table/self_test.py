"""The self-test, with which a builder finds a wrong wire or setting without a computer."""

from ..const import const
from ..display import service_scene
from ..display.seat_looks import ACCEPTED, OFF, READY
from ..keys import crossing_at
from .flow import Flow

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ..display.stage import Drawing
    from .flow import Context

_COLOURS_MS = const(4000)
_WALK_MS = const(12000)


class SelfTest(Flow):
    """Shows the colours and walks the pixels, over and over. From the first key it shows keys."""

    def __init__(self, table: "Context") -> None:
        super().__init__(table)
        self._until_a_pad_answers = not table.pads.any_plugged()
        self.pixel: int | None = None  # None while the colours show
        self._seat = 0
        self.pressed: list[int] = []
        table.after(_COLOURS_MS, self._walk_on)

    def draw(self) -> "Drawing":
        if self.pressed:
            service_scene.draw_keys(self.table.display.canvas, self._seat, self.pressed)
        elif self.pixel is None:
            service_scene.draw_channels(self.table.display.canvas)
        else:
            service_scene.draw_walk(self.table.display.canvas, self.pixel)
        yield 0

    def key(self, seat: int, key: int) -> int:
        crossing = crossing_at(seat, key)
        earlier = self.pressed if seat == self._seat else []
        self.pressed = [other for other in earlier if other != crossing] + [crossing]
        self._seat, self.pixel = seat, None
        self.table.display.redraw()
        return ACCEPTED

    def think(self) -> bool:
        if self._until_a_pad_answers and self.table.pads.any_plugged():
            self.table.go_back()
        return False

    def signal(self, seat: int) -> int:
        return READY if self.pixel is None else OFF

    def needs_pad(self, seat: int) -> bool:
        return self.pixel is None

    def _walk_on(self) -> None:
        if not self.pressed:
            pixels = self.table.display.canvas.pixels
            following = 0 if self.pixel is None else self.pixel + 1
            self.pixel = following if following < pixels else None
            self.table.after(
                _COLOURS_MS if self.pixel is None else _WALK_MS // pixels, self._walk_on
            )
            self.table.display.redraw()
