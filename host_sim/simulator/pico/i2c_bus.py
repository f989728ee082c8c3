"""The I2C bus with the expanders on it. Each transfer costs its time on the wire."""

from typing import NamedTuple, Protocol

from host_sim.simulator.pico.clock import Clock
from host_sim.simulator.pico.keypad import Keypad
from host_sim.simulator.pico.pins import DRIVES_LOW

# MicroPython's error numbers, which are Linux's on every computer.
_EIO, _ETIMEDOUT = 5, 110
_PCF8574_MAX_HZ = 100_000
_SHORTEST_LOW_US = 5  # the I2C clock must stay low for 4.7 µs
_CLOCKS_OF_A_BYTE = 9
_CLOCKS_OF_AN_ADDRESS = 11  # with the start and the stop


class I2CDevice(Protocol):
    """A model of a chip, which a test may attach."""

    def read(self, count: int) -> bytes:
        """The Pico reads that many bytes."""

    def write(self, data: bytes) -> None:
        """The Pico writes."""


class _Block(NamedTuple):
    bit_ns: int
    timeout_us: int
    has_the_pads: bool  # whether it is on their wires


class I2CBus:
    """`expanders` has the pad at each address. A `stuck` bus times out.

    The `devices` answer on either of the Pico's two I2C blocks, whatever its pins.
    """

    def __init__(self, clock: Clock, sda: int | None = None, scl: int | None = None) -> None:
        self.expanders: dict[int, Keypad] = {}
        self.devices: dict[int, I2CDevice] = {}
        self._clock = clock
        self._sda, self._scl = sda, scl
        self._blocks: dict[int, _Block] = {}
        self._low_since_us: dict[int | None, int] = {}
        self._clocks_owed = 0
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
        self._blocks[block] = _Block(
            10**9 // max(1, hz), timeout_us, (sda, scl) == (self._sda, self._scl)
        )
        if self._blocks[block].has_the_pads:
            self._reaches_pads = hz <= _PCF8574_MAX_HZ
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

    def read(self, block: int, address: int, count: int = 1) -> bytes:
        """Bytes from a device."""
        if pad := self._transfer(block, address, count):
            return pad.read(self._clock.now_us).to_bytes() * count
        return bytes(self.devices[address].read(count))[:count].ljust(count, b"\xff")

    def write(self, block: int, address: int, data: bytes) -> int:
        """Bytes to a device. Returns how many it has taken."""
        pad = self._transfer(block, address, len(data))
        if data and pad:
            pad.latch = data[-1]
        elif data:
            self.devices[address].write(bytes(data))
        return len(data)

    def _transfer(self, block: int, address: int, count: int) -> Keypad | None:
        """Spend its time. Returns the pad that answers, or None if one of the `devices` does."""
        bit_ns, timeout_us, has_the_pads = self._blocks[block]
        if self.stuck and has_the_pads:
            self._clock.spend(timeout_us)
            raise OSError(_ETIMEDOUT, "ETIMEDOUT")
        pad = self.expanders.get(address)
        if not (pad and pad.plugged and has_the_pads and self._reaches_pads):
            pad = None
            if address not in self.devices:
                self._clock.spend(_CLOCKS_OF_AN_ADDRESS * bit_ns // 1000)
                raise OSError(_EIO, "EIO")
        self._clock.spend((_CLOCKS_OF_AN_ADDRESS + _CLOCKS_OF_A_BYTE * count) * bit_ns // 1000)
        return pad
