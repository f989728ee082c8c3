"""The I2C bus with the expanders on it. Each transfer costs its time on the wire."""

from host_sim.simulator.pico.clock import Clock
from host_sim.simulator.pico.fakes.link import DRIVES_LOW
from host_sim.simulator.pico.keypad import Keypad

# MicroPython's error numbers, which are Linux's on every computer.
_EIO, _ETIMEDOUT = 5, 110
_PCF8574_MAX_HZ = 100_000
_SHORTEST_LOW_US = 5  # the I2C clock must stay low for 4.7 µs
_CLOCKS_OF_A_BYTE = 9


class I2CBus:
    """`expanders` has the pad at each address. A `stuck` bus times out."""

    def __init__(self, clock: Clock, sda: int | None = None, scl: int | None = None) -> None:
        self.expanders: dict[int, Keypad] = {}
        self._clock = clock
        self._sda, self._scl = sda, scl
        self._low_since_us: dict[int | None, int] = {}
        self._bit_us = self._timeout_us = self._clocks_owed = 0
        self._reaches_pads = self.stuck = False

    def jam(self) -> None:
        """A chip is cut off in mid-byte. It holds SDA for nine clocks, and then awaits a stop."""
        self.stuck, self._clocks_owed = True, _CLOCKS_OF_A_BYTE

    def power_on(self) -> None:
        """The expanders start afresh."""
        self.stuck, self._clocks_owed = False, 0
        for pad in self.expanders.values():
            pad.latch = 0xFF

    def configure(self, block: int, sda: int, scl: int, hz: int, timeout_us: int) -> None:
        """As the constructor of `machine.I2C`."""
        if block not in (0, 1):
            raise ValueError(f"I2C({block}) doesn't exist")
        if scl % 4 != 2 * block + 1:
            raise ValueError("bad SCL pin")
        if sda % 4 != 2 * block:
            raise ValueError("bad SDA pin")
        self._reaches_pads = (sda, scl) == (self._sda, self._scl) and hz <= _PCF8574_MAX_HZ
        self._bit_us, self._timeout_us = 1_000_000 // hz, timeout_us
        self._low_since_us.clear()

    def drive(self, pin: int, does: int) -> None:
        """The firmware drives a wire as a GPIO pin, which disconnects it from the I2C block."""
        self._reaches_pads = False
        now = self._clock.now_us
        if does == DRIVES_LOW:
            self._low_since_us.setdefault(pin, now)
        elif now - self._low_since_us.pop(pin, now) >= _SHORTEST_LOW_US:
            if pin == self._scl:
                self._clocks_owed = max(0, self._clocks_owed - 1)
            elif not self._clocks_owed and self._scl not in self._low_since_us:
                self.stuck = False

    def level(self, pin: int, does: int) -> bool:  # noqa: ARG002
        """Whether the wire is high. It is unless something holds it low: it has a pull-up."""
        return pin not in self._low_since_us and not (pin == self._sda and self._clocks_owed)

    def read(self, address: int) -> int:
        """One byte from a device."""
        return self._transfer(address).read(self._clock.now_us)

    def write(self, address: int, byte: int) -> None:
        """One byte to a device."""
        self._transfer(address).latch = byte

    def _transfer(self, address: int) -> Keypad:
        if self.stuck:
            self._clock.spend(self._timeout_us)
            raise OSError(_ETIMEDOUT, "ETIMEDOUT")
        pad = self.expanders.get(address)
        if pad is None or not pad.plugged or not self._reaches_pads:
            self._clock.spend(11 * self._bit_us)  # start, the address, no acknowledge, stop
            raise OSError(_EIO, "EIO")
        self._clock.spend(20 * self._bit_us)
        return pad
