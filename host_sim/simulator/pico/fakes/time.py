"""As much of `time` as the firmware uses."""

from .link import SLEEP_MS, SLEEP_US, call, ticks_ms

__all__ = ["sleep_ms", "sleep_us", "ticks_add", "ticks_diff", "ticks_ms"]

_LAST_TICK = (1 << 30) - 1
_HALF_PERIOD = 1 << 29


def ticks_add(ticks: int, delta: int) -> int:
    """A later or earlier point in time."""
    if not -_HALF_PERIOD < delta < _HALF_PERIOD:
        raise OverflowError("ticks interval overflow")
    return (ticks + delta) & _LAST_TICK


def ticks_diff(end: int, start: int) -> int:
    """The ms between two points in time."""
    return ((end - start + _HALF_PERIOD) & _LAST_TICK) - _HALF_PERIOD


def sleep_ms(ms: int) -> None:
    """Let time pass."""
    call(SLEEP_MS, ms | 0)  # the `|` refuses a float


def sleep_us(us: int) -> None:
    """Let time pass."""
    call(SLEEP_US, us | 0)
