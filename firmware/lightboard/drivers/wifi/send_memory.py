"""An account of lwIP's send memory, which all connections share.

When it is full, even a non-blocking write waits for up to 10 s (extmod/modlwip.c), and lwIP does
not tell how full it is. So bytes count as held until the phone has shown that it got them.
"""

from ...const import const
from ...ticks import Ticks, ticks_add, ticks_diff

_BYTES = const(8000)
_ABORTED_AFTER_MS = const(10500)  # lwIP tries for 10 s to deliver what a closed connection holds

CONNECTIONS = 5
SEGMENT = 800
SEGMENT_COST = 100  # for its headers and lwIP's bookkeeping
MOST_HELD = 8 * (SEGMENT + SEGMENT_COST)  # by one connection; past that, a write returns at once


class SendMemory:
    """Counts the free bytes. A connection takes from `free` before it writes, and gives back."""

    def __init__(self) -> None:
        self.free = _BYTES
        self._closed: list[tuple[int, Ticks]] = []  # what each may still hold, and until when

    def give_back_later(self, held: int, now: Ticks) -> None:
        """A connection has been closed with bytes that may not have arrived."""
        self._closed.append((held, ticks_add(now, _ABORTED_AFTER_MS)))

    def settle(self, connections: int, now: Ticks) -> None:
        """Take back what closed connections cannot hold any more, with that many open."""
        if self._closed and ticks_diff(now, self._closed[0][1]) >= 0:
            self.free += self._closed.pop(0)[0]
        elif len(self._closed) > CONNECTIONS - connections:
            # There are more connections than lwIP has room for, so it has reused a closed one. It
            # does that only with one that holds no bytes.
            least = min(self._closed)
            self._closed.remove(least)
            self.free += least[0]
