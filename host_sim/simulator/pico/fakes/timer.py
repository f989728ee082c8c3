"""`machine.Timer`."""

import struct

from . import interrupts, link

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


class Timer:
    """A Pico's timers are all virtual, so the only id is -1."""

    ONE_SHOT, PERIODIC = 0, 1

    def __init__(self, id: int = -1, **settings: "Any") -> None:
        if id != -1:
            raise ValueError("Timer doesn't exist")
        self._source = 0  # none while it is stopped
        if settings:
            self.init(**settings)

    def init(
        self,
        *,
        mode: int = PERIODIC,
        callback: "Callable[[Timer], object] | None" = None,
        period: int = 0xFFFFFFFF,
        tick_hz: int = 1000,
        freq: float | None = None,
        hard: bool = False,
    ) -> None:
        """Start it afresh."""
        self.deinit()
        us = link.whole(period) * 1_000_000 // tick_hz if freq is None else int(1_000_000 / freq)
        span = struct.pack("<q", max(1, us))
        # The handler must be in place before the first interrupt, which `call` might serve.
        self._source = link.ask(link.TIMER_SET, 0, mode != self.ONE_SHOT, span)
        interrupts.handlers[self._source] = callback, self, hard

    def deinit(self) -> None:
        """Stop it."""
        # A timer that has run out may have passed its number on to another.
        if self._source and interrupts.handlers[self._source][1] is self:
            link.ask(link.TIMER_SET, self._source, 0, b"")
        self._source = 0
