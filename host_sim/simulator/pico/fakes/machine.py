"""As much of `machine` as the drivers use."""

import struct

from . import link
from .link import call


class Pin:
    """A GPIO pin. Without a mode it stays as it is."""

    IN, OUT, OPEN_DRAIN = 0, 1, 2
    PULL_UP = 1

    def __init__(self, number: int, mode: int = -1, pull: int = 0, *, value: int = 0) -> None:
        if not 0 <= number < 30:
            raise ValueError("invalid pin")
        self.number = number
        self._mode, self._pull = mode, pull
        if mode != -1:
            self.init(mode, pull, value=value)

    def init(self, mode: int, pull: int = 0, *, value: int = 0) -> None:
        """Take the pin from whatever had it."""
        if not (self.IN <= mode <= self.OPEN_DRAIN and 0 <= pull <= self.PULL_UP):
            raise ValueError("invalid pin mode")
        self._mode, self._pull = mode, pull
        self.value(value)

    def value(self, level: int | None = None) -> int | None:
        """Read the wire, or set the output."""
        if level is None:
            return call(link.PIN_READ, self.number)
        if self._mode == self.OUT or (self._mode == self.OPEN_DRAIN and not level):
            call(link.PIN_SET, self.number, link.DRIVES_HIGH if level else link.DRIVES_LOW)
        elif self._mode != -1:
            call(link.PIN_SET, self.number, link.PULLS_UP if self._pull else link.FLOATS)
        return None


class I2C:
    """One of the two I2C blocks, for transfers of a byte."""

    def __init__(
        self, block: int, *, sda: Pin, scl: Pin, freq: int = 400_000, timeout: int = 50_000
    ) -> None:
        call(link.I2C_OPEN, 0, 0, struct.pack("<5i", block, sda.number, scl.number, freq, timeout))

    def readfrom_into(self, address: int, buffer: bytearray) -> None:
        """Read from a device."""
        call(link.I2C_READ, address, 0, buffer)

    def writeto(self, address: int, buffer: bytes) -> int:
        """Write to a device."""
        return call(link.I2C_WRITE, address, 0, buffer)


def bitstream(pin: Pin, encoding: int, timing: list[int], buffer: bytes) -> None:
    """Send bits, each as a high time and a low time."""
    if encoding != 0 or len(timing) != 4:
        raise ValueError("bitstream takes encoding 0 and four times")
    call(link.BITSTREAM, pin.number, timing[0] + timing[1] + timing[2] + timing[3], buffer)
