"""The bare overload counter, for people who keep the score themselves."""

from ...const import const
from ...display.seat_looks import ACCEPTED, OFF, REFUSED, SEATED
from ...keys import BACK, GO, STOP
from ...table.flow import Flow
from ...table.settings import MAX_COUNT
from .scene import draw_overload

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ...display.stage import Drawing
    from ...table.flow import Context


class Counter(Flow):
    """`go` counts up, `stop` counts down, and holding `back` goes to 0."""

    def __init__(self, table: "Context") -> None:
        super().__init__(table)
        self.signal_lamps = [f"signal {seat}" for seat in "1234"]
        self._stop_took = [0] * 4  # by seat, what its latest key took off the count

    def draw(self) -> "Drawing":
        draw_overload(self.table.display.canvas, "overload", self.count())
        yield 0

    def key(self, seat: int, key: int) -> int:
        self._stop_took[seat] = -self._add(-1) if key == STOP else 0
        if key == STOP:
            return ACCEPTED if self._stop_took[seat] else REFUSED
        return ACCEPTED if key == BACK or (key == GO and self._add(1)) else REFUSED

    def hold(self, seat: int, key: int) -> None:
        if key == BACK:
            self._add(-MAX_COUNT)
        elif key == STOP:  # a `stop` that began a hold was not meant to count
            self._add(
                sum(took for took, held in zip(self._stop_took, self.table.pads.held) if held)
            )

    def signal(self, seat: int) -> int:
        return SEATED if self.table.pads.plugged(seat) else OFF  # at 0 nothing else is lit

    def count(self) -> int:
        """The overload."""
        return self.table.settings.number("count")

    def _add(self, amount: int) -> int:
        """Change the count as far as it goes, and return by how much."""
        change = max(0, min(MAX_COUNT, self.count() + amount)) - self.count()
        if change:
            self.table.settings.values["count"] = self.count() + change
            self.table.save_settings(at_once=True)
            self.table.display.redraw()
        return change
