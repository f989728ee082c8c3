"""Reads a pad that is wired straight to eight of the Pico's pins."""

from time import sleep_us

from machine import Pin

from ...const import const
from .pad import Reader

_RISE_US = const(30)  # a pull-up of 80 kΩ needs about 10 µs for the 100 pF of a metre of cable


class GpioReader(Reader):
    """Scans the rows, which are low at rest. As open drains, two keys cannot short them."""

    def __init__(self, pins: list[int]) -> None:
        # Pull-ups only: the RP2350's pull-downs have an erratum.
        self._rows = [Pin(pin, Pin.OPEN_DRAIN, Pin.PULL_UP, value=0) for pin in pins[:4]]
        self._columns = [Pin(pin, Pin.IN, Pin.PULL_UP) for pin in pins[4:]]

    def touched(self) -> bool:
        """Whether any key is closed."""
        high = 1
        for column in self._columns:
            high &= column.value()
        return not high

    def scan(self) -> int:
        """A bit for each closed key."""
        self._set_rows(1)
        keys, key = 0, 1
        for row in self._rows:
            row.value(0)
            sleep_us(_RISE_US)
            for column in self._columns:
                keys |= 0 if column.value() else key
                key <<= 1
            row.value(1)
        self._set_rows(0)
        return keys

    def _set_rows(self, level: int) -> None:
        for row in self._rows:
            row.value(level)
