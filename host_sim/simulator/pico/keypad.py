"""A 4×4 key matrix with bouncing contacts and no diodes."""

import heapq
import random

_BOUNCE_US = 5000


class Keypad:
    """Eight wires, as the keys connect them. A 0 in `latch` drives its wire low."""

    def __init__(self, rows: list[int], columns: list[int], bounce: random.Random) -> None:
        self.plugged = True
        self.latch = 0xFF
        self._wires = [1 << row | 1 << column for row in rows for column in columns]
        self._bounce = bounce
        self._closed: set[int] = set()
        self._changes: list[tuple[int, int, bool]] = []

    def move(self, key: int, down: bool, at_us: int) -> None:
        """Press or release a key, in the order of time. Its bounce never depends on the key."""
        # What is left of this key's last bounce must not outlast the new movement.
        self._changes = sorted(c for c in self._changes if c[1] != key or c[0] <= at_us)
        offsets = sorted(self._bounce.sample(range(2, _BOUNCE_US), 2 * self._bounce.randrange(4)))
        for count, offset in enumerate([1, *offsets]):
            heapq.heappush(self._changes, (at_us + offset, key, down != (count % 2 == 1)))

    def read(self, now_us: int) -> int:
        """The wires. A low one pulls down all that closed keys connect to it."""
        while self._changes and self._changes[0][0] <= now_us:
            _, key, closed = heapq.heappop(self._changes)
            (self._closed.add if closed else self._closed.discard)(key)
        port = self.latch
        for _ in self._closed:
            for key in self._closed:
                if ~port & self._wires[key]:
                    port &= ~self._wires[key]
        return port
