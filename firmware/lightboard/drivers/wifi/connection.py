"""What the server asks of a connection."""

from ...const import const
from ...ticks import Ticks
from .send_memory import SEGMENT, SendMemory

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from socket import socket

buffer = bytearray(SEGMENT)  # for whichever connection is being polled


class Connection:
    """A non-blocking socket, and the send memory that it holds."""

    def __init__(self, stream: "socket", memory: SendMemory, now: Ticks) -> None:
        self.stream = stream
        self.memory = memory
        self.held = 0
        self.since = now  # when it last got anywhere

    def poll(self, now: Ticks) -> "Connection | None":
        """Read a little and write a little. Returns what it goes on as, or None to be closed."""
        raise NotImplementedError

    def close(self, now: Ticks) -> None:
        """End it."""
        self.stream.close()
        if self.held:
            self.memory.give_back_later(self.held, now)

    def hold(self, count: int) -> bool:
        """Take that much send memory, if it is free."""
        if count > self.memory.free:
            return False
        self.memory.free -= count
        self.held += count
        return True

    def release(self) -> None:
        """All that was written has arrived, or lwIP has dropped it."""
        self.memory.free += self.held
        self.held = 0
