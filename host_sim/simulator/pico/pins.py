"""The Pico's GPIO pins, and the pads that are wired straight to them."""

from typing import Protocol

from host_sim.simulator.pico.clock import Clock
from host_sim.simulator.pico.fakes.link import DRIVES_HIGH, DRIVES_LOW, FLOATS
from host_sim.simulator.pico.keypad import Keypad


class Device(Protocol):
    """Something with wires to the pins. It knows them by the pins' numbers."""

    def drive(self, pin: int, does: int) -> None:
        """The Pico has changed what a pin does to its wire."""

    def level(self, pin: int, does: int) -> bool:
        """Whether the wire is high, given what its pin does."""


class Pins:
    """`wired` has the device at each pin."""

    def __init__(self) -> None:
        self.wired: dict[int, Device] = {}
        self._does: dict[int, int] = {}

    def power_on(self) -> None:
        """All pins are inputs."""
        for pin in self._does:
            self.set(pin, FLOATS)

    def set(self, pin: int, does: int) -> None:
        """Make a pin float, pull up, or drive."""
        self._does[pin] = does
        if pin in self.wired:
            self.wired[pin].drive(pin, does)

    def read(self, pin: int) -> bool:
        """Whether a pin is high. A floating pin reads low, which exposes a forgotten pull-up."""
        does = self._does.get(pin, FLOATS)
        if pin in self.wired:
            return self.wired[pin].level(pin, does)
        return does not in (FLOATS, DRIVES_LOW)


class PadOnPins:
    """The eight wires of a pad. Anything that would harm real pins is added to `faults`."""

    def __init__(self, pad: Keypad, pins: list[int], clock: Clock, faults: set[str]) -> None:
        self._pad = pad
        self._bits = {pin: 1 << line for line, pin in enumerate(pins)}
        self._clock = clock
        self._faults = faults

    def drive(self, pin: int, does: int) -> None:
        """The Pico has changed what a pin does to its wire."""
        if does == DRIVES_HIGH:
            self._faults.add(f"GP{pin} drove a pad's wire high, which two keys can short")
        bit = self._bits[pin]
        self._pad.latch = self._pad.latch & ~bit if does == DRIVES_LOW else self._pad.latch | bit

    def level(self, pin: int, does: int) -> bool:
        """Whether the wire is high, given what its pin does."""
        lines = self._pad.read(self._clock.now_us) if self._pad.plugged else self._pad.latch
        return does != FLOATS and bool(lines & self._bits[pin])
