"""What the table asks of whatever is on the board: a menu page, a game or a mode."""

from ..const import const
from ..display.seat_looks import OFF, REFUSED, SEAT_LAMPS

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..display.stage import Drawing
    from .table import Table


class Flow:
    """One thing on the board; by itself, a blank. The table times holds and sees to missing pads.

    The answer to a key waits for `key`, so whatever takes long belongs in `think`.
    """

    def __init__(self, table: "Table") -> None:
        self.table = table
        self.signal_lamps: "Sequence[str]" = SEAT_LAMPS

    def draw(self) -> "Drawing":
        """Draw the scene on the cleared canvas."""
        yield 0

    def key(self, seat: int, key: int) -> int:
        """Act on a key. Returns the seat's answer: ACCEPTED or REFUSED."""
        return REFUSED

    def garbled(self, seat: int) -> None:
        """The seat has pressed something that could not be read."""

    def withdraw(self, seat: int) -> None:
        """Forget what the seat has pending, even if it is confirmed."""

    def hold(self, seat: int, key: int) -> None:
        """A key has been held. After `stop`, the menu comes next."""

    def think(self) -> bool:
        """Do one slice of work. Returns whether there was any."""
        return False

    def alarm(self) -> None:
        """The time asked for with `Table.set_alarm` has come."""

    def signal(self, seat: int) -> int:
        """The lasting state of a seat's lamp."""
        return OFF

    def needs_pad(self, seat: int) -> bool:
        """Whether it should be shown if that seat's pad is missing."""
        return False
