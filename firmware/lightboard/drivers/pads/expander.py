"""Reads pads through a PCF8574 each, on one I2C bus."""

from time import sleep_us

from machine import I2C, Pin

from ...const import const
from .pad import Reader

_I2C_HZ = const(100_000)  # the PCF8574 is rated for 100 kHz only
_HALF_CLOCK_US = const(5)
_TIMEOUT_US = const(2000)
_OTHER_FAMILY = const(0x18)  # with the same jumpers, a PCF8574 is at 0x20 and a PCF8574A at 0x38


class Bus:
    """The I2C bus, with a way to free it from a chip that holds it."""

    def __init__(self, sda: int, scl: int) -> None:
        # Pins 0 and 1 are on I2C block 0, pins 2 and 3 on block 1, and so on.
        self._block = sda // 2 % 2
        self._sda, self._scl = Pin(sda), Pin(scl)
        self._open()

    def free(self) -> None:
        """Send nine clocks and a stop if SDA is low, which ends any transfer.

        A chip that was cut off in mid-byte holds SDA low until it gets the rest of its clocks, and
        the RP2040 does not send them by itself.
        """
        sda, scl = self._sda, self._scl
        if sda.value():
            return
        for pin in (sda, scl):
            pin.init(Pin.OPEN_DRAIN, Pin.PULL_UP, value=1)
        for _ in range(9):
            _pulse_low(scl)
        _set(scl, 0)
        _set(sda, 0)
        _set(scl, 1)
        _set(sda, 1)
        self._open()

    def _open(self) -> None:
        self.i2c = I2C(self._block, sda=self._sda, scl=self._scl, freq=_I2C_HZ, timeout=_TIMEOUT_US)


def _set(pin: Pin, level: int) -> None:
    pin.value(level)
    sleep_us(_HALF_CLOCK_US)


def _pulse_low(pin: Pin) -> None:
    _set(pin, 0)
    _set(pin, 1)


class ExpanderReader(Reader):
    """Reads one pad's PCF8574. At rest all rows are low, so any key pulls its column low.

    A pin of the chip either drives low, or is weakly high and can be read.
    """

    def __init__(self, bus: Bus, address: int, rows: list[int], columns: list[int]) -> None:
        self._bus = bus
        self._address = address
        self._select_row = [bytes((0xFF & ~(1 << pin),)) for pin in rows]
        self._column_bits = [1 << pin for pin in columns]
        self._at_rest = bytes((sum(self._column_bits),))
        self._port = bytearray(1)

    def connect(self) -> None:
        """Find the chip, of either family."""
        self._bus.free()
        try:
            self._bus.i2c.writeto(self._address, self._at_rest)
        except OSError:
            self._address ^= _OTHER_FAMILY
            self._bus.i2c.writeto(self._address, self._at_rest)

    def touched(self) -> bool:
        """Whether any key is closed. A chip that lost power says so too, until a scan."""
        self._bus.i2c.readfrom_into(self._address, self._port)
        return self._port[0] != self._at_rest[0]

    def scan(self) -> int:
        """A bit for each closed key."""
        i2c, address, port = self._bus.i2c, self._address, self._port
        keys, key = 0, 1
        for select in self._select_row:
            i2c.writeto(address, select)
            i2c.readfrom_into(address, port)
            for bit in self._column_bits:
                keys |= 0 if port[0] & bit else key
                key <<= 1
        i2c.writeto(address, self._at_rest)
        return keys
