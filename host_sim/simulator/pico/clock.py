"""Virtual time. It passes only while the firmware sleeps, waits for a wire, or writes the flash."""

from collections.abc import Callable

TICKS_PERIOD = 1 << 30
# The typical figures in the data sheet of the Pico's flash, a W25Q16JV.
ERASE_US, PAGE_US = 45_000, 400
# A program that polls and never sleeps would stop the clock. So once it is _FREE_CALLS ahead of
# this pace, each call to the hardware takes so long.
_CALL_US = 50
_FREE_CALLS = 1000


class Clock:
    """Lets the firmware spend time up to a deadline, and pauses it there.

    littlefs cannot be paused, so the time of its writes is owed until the firmware next looks at
    the clock or at a wire.
    """

    def __init__(self, pause: Callable[[], object], first_tick: int = 0) -> None:
        self.now_us = 0
        self.deadline_us = 0
        self.owed_us = 0
        self.pause = pause
        self._first_tick = first_tick
        self._powered_at_us = 0
        self._flash_us = self._writing_until_us = 0
        self._calls_until_us = 0

    @property
    def writing(self) -> bool:
        """Whether a write to flash holds the firmware up."""
        return self.now_us < self._writing_until_us

    @property
    def flash_us(self) -> int:
        """How long such writes have taken so far."""
        return self._flash_us - max(0, self._writing_until_us - self.now_us)

    @property
    def powered_us(self) -> int:
        """The time since the latest power-on."""
        return self.now_us - self._powered_at_us

    def power_off(self) -> None:
        """Forget the time that a write to flash still owes."""
        self._flash_us, self._writing_until_us, self.owed_us = self.flash_us, 0, 0

    def power_on(self) -> None:
        """The ticks start again."""
        self._powered_at_us = self.now_us

    def ticks_ms(self) -> int:
        """As `time.ticks_ms` on a Pico, but -1 while a write to flash owes time."""
        if self.owed_us:
            return -1
        return (self._first_tick + (self.now_us - self._powered_at_us) // 1000) % TICKS_PERIOD

    def begin_call(self) -> None:
        """Let the time pass that is due before a call to the hardware."""
        if self.owed_us:
            owed, self.owed_us = self.owed_us, 0
            self._flash_us += owed
            self._writing_until_us = self.now_us + owed
            self.spend(owed)
        self._calls_until_us += _CALL_US
        if self._calls_until_us < self.now_us:
            self._calls_until_us = self.now_us
        elif self._calls_until_us > self.now_us + _FREE_CALLS * _CALL_US:
            self.spend(_CALL_US)

    def spend(self, us: int) -> None:
        """Let that much time pass for the firmware."""
        end = self.now_us + us
        while end > self.deadline_us:
            self.now_us = self.deadline_us
            self.pause()
        self.now_us = end

    def step_towards(self, end_us: int) -> None:
        """Go on to that time or the deadline, or else pause. The caller then looks round."""
        if self.now_us < self.deadline_us:
            self.now_us = min(end_us, self.deadline_us)
        else:
            self.pause()
