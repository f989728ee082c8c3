"""What interrupts the firmware: timers, edges on pins and Ctrl-C. Each also ends a sleep."""

import errno
import struct
from collections.abc import Callable
from typing import NamedTuple

from host_sim.simulator.pico.clock import Clock
from host_sim.simulator.pico.fakes import link
from host_sim.simulator.pico.pins import Pins

_MOST_TIMERS = 16  # the size of a Pico's pool of alarms
_POLL_US = 250  # how often the wires of a pad are looked at for an edge
_NEVER_US = 1 << 62


class _Timer(NamedTuple):
    due_us: int
    period_us: int  # 0 for one shot


class Interrupts:
    """Keeps what is pending. The fakes fetch one at a time, and no handler interrupts another."""

    def __init__(self, clock: Clock, pins: Pins) -> None:
        self._clock, self._pins = clock, pins
        self._timers: dict[int, _Timer] = {}
        self._pending: dict[int, int] = {}  # a pin's edges or 0, by source
        self._is_held = self._is_serving = False
        self._wake_us = 0
        self.servers: dict[int, Callable[[int, int, bytes], int | None]] = {
            link.SLEEP_MS: lambda ms, _, __: self._sleep(1000 * ms),
            link.SLEEP_US: lambda us, _, __: self._sleep(us),
            link.SLEEP_ON: lambda *_: self.wait(self._wake_us),
            link.TIMER_SET: self._set_timer,
            link.SCHEDULE: lambda *_: self.raise_one(link.SCHEDULED),
            link.INTERRUPTS_HELD: self._hold,
            link.INTERRUPT_BEGINS: self._begin,
            link.INTERRUPT_ENDS: lambda *_: setattr(self, "_is_serving", False),
        }

    @property
    def has_timers(self) -> bool:
        """Whether a timer is still to fire."""
        return bool(self._timers)

    def reset(self) -> None:
        """Forget all timers and handlers."""
        self._timers.clear()
        self._pending.clear()
        self._pins.stop_watching()
        self._is_held = self._is_serving = False

    def raise_one(self, source: int) -> None:
        """Make it pending."""
        self._pending[source] = 0

    def cancel(self, source: int) -> None:
        """Take it back, if it is pending."""
        self._pending.pop(source, None)

    def is_pending(self, source: int) -> bool:
        """Whether the firmware has yet to be told of it."""
        return source in self._pending

    def is_due(self) -> bool:
        """Whether the firmware has an interrupt to serve now. Ctrl-C always gets through."""
        if self._timers or self._pins.watched:
            self._gather()
        if self._is_held or self._is_serving:
            return link.KEYBOARD in self._pending
        return bool(self._pending)

    def wait(self, end_us: int = _NEVER_US, until: Callable[[], object] = bool) -> bool:
        """Let time pass up to that end. Returns whether an interrupt or `until` came first."""
        clock = self._clock
        while clock.now_us < end_us:
            if self.is_due() or until():
                return True
            times = [end_us, *(timer.due_us for timer in self._timers.values())]
            if self._pins.watches_a_device:
                times.append(clock.now_us + _POLL_US)
            clock.step_towards(min(times))
        return False

    def _sleep(self, us: int) -> bool:
        end_us = self._clock.now_us + us
        if end_us <= self._clock.deadline_us and not (self._timers or self._pins.watched):
            self._clock.spend(max(0, us))  # the usual case, in which nothing can break it off
            return False
        if not self._is_serving:  # a handler's own sleep must not move the end of the program's
            self._wake_us = end_us
        return self.wait(end_us)

    def _gather(self) -> None:
        now_us = self._clock.now_us
        for source, (due_us, period_us) in list(self._timers.items()):
            if due_us <= now_us:
                self._pending[source] = 0
                del self._timers[source]
                if period_us:  # periods that were missed meanwhile count as one
                    late_us = (now_us - due_us) % period_us
                    self._timers[source] = _Timer(now_us - late_us + period_us, period_us)
        for pin, edges in self._pins.take_edges().items():
            self._pending[pin] = self._pending.get(pin, 0) | edges

    def _set_timer(self, source: int, repeats: int, span: bytes) -> int:
        """Stop that source's timer, or start one and return its source."""
        if source:
            self._timers.pop(source, None)
            self.cancel(source)
            return 0
        sources = range(link.FIRST_TIMER, link.FIRST_TIMER + _MOST_TIMERS)
        for free in sources:
            if free not in self._timers and free not in self._pending:
                (us,) = struct.unpack("<q", span)
                self._timers[free] = _Timer(self._clock.now_us + us, us if repeats else 0)
                return free
        raise OSError(errno.ENOMEM, "ENOMEM")

    def _hold(self, holds: int, *_: object) -> bool:
        was_held, self._is_held = self._is_held, bool(holds)
        return was_held

    def _begin(self, *_: object) -> int:
        source = link.KEYBOARD if link.KEYBOARD in self._pending else next(iter(self._pending))
        self._is_serving |= source != link.KEYBOARD
        return source << 4 | self._pending.pop(source)
