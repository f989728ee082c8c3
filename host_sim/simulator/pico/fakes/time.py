"""`time`, on the virtual clock."""

import struct

from . import link
from .link import call

_LAST_TICK = (1 << 30) - 1
_HALF_PERIOD = 1 << 29
_FREE_LOOKS, _LOOK_US = 10, 50
_POWER_ON = 1_609_459_200  # a Pico has no battery, and wakes on 1 January 2021


def ticks_ms() -> int:
    """The ms since power-on. They wrap at 2^30."""
    link.looks += 1
    if link.looks > _FREE_LOOKS:  # the program is waiting for the clock
        call(link.SLEEP_US, _FREE_LOOKS * _LOOK_US)
    ticks = link.ticks_ms()
    return ticks if ticks >= 0 else call(link.TICKS_MS)


def ticks_us() -> int:
    """The same in µs."""
    return call(link.TICKS_US)


ticks_cpu = ticks_us


def ticks_add(ticks: int, delta: int) -> int:
    """A later or earlier point in time."""
    if not -_HALF_PERIOD < delta < _HALF_PERIOD:
        raise OverflowError("ticks interval overflow")
    return (ticks + delta) & _LAST_TICK


def ticks_diff(ticks1: int, ticks2: int) -> int:
    """The time from the second point to the first."""
    return ((ticks1 - ticks2 + _HALF_PERIOD) & _LAST_TICK) - _HALF_PERIOD


def sleep(seconds: float) -> None:
    """Let time pass, in whole milliseconds."""
    sleep_ms(int(1000 * seconds))


def sleep_ms(ms: int) -> None:
    """Let time pass. The hardware breaks a sleep off for each interrupt."""
    if call(link.SLEEP_MS, link.whole(ms)):
        _sleep_on()


def sleep_us(us: int) -> None:
    """Let time pass."""
    if call(link.SLEEP_US, link.whole(us)):
        _sleep_on()


def _sleep_on() -> None:
    while call(link.SLEEP_ON):
        pass


def time() -> int:
    """The seconds since 1970."""
    return _POWER_ON + call(link.SECONDS)


def time_ns() -> int:
    """The same in ns. A Pico's clock has no finer steps than µs."""
    return time() * 1_000_000_000 + call(link.SECONDS, True) * 1000


def gmtime(secs: int | None = None) -> tuple[int, ...]:
    """Year, month, day, hour, minute, second, weekday and day of the year."""
    fields = bytearray(struct.pack("<8q", time() if secs is None else secs, 0, 0, 0, 0, 0, 0, 0))
    call(link.CALENDAR, False, 0, fields)
    return struct.unpack("<8q", fields)


localtime = gmtime


def mktime(local_time: tuple[int, ...]) -> int:
    """The reverse of `gmtime`."""
    if not 8 <= len(local_time) <= 9:
        raise TypeError("mktime needs a tuple of length 8 or 9")
    fields = bytearray(struct.pack("<8q", *local_time[:8]))
    call(link.CALENDAR, True, 0, fields)
    return int(struct.unpack("<8q", fields)[0])
