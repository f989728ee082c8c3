"""All that a runtime can reach of the virtual Pico."""

import random
import struct
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from host_sim.core.profile import Profile
from host_sim.core.profile.pads import ExpanderPads, GpioPads
from host_sim.device.image.flash import Flash
from host_sim.simulator.pico.clock import Clock
from host_sim.simulator.pico.fakes import link
from host_sim.simulator.pico.i2c_bus import I2CBus
from host_sim.simulator.pico.keypad import Keypad
from host_sim.simulator.pico.led_chain import LedChain
from host_sim.simulator.pico.pins import PadOnPins, Pins
from host_sim.simulator.pico.radio import Radio

if TYPE_CHECKING:
    from lightboard.status import Offer, Status

# The modules of the package `fakes`, by their paths beside the firmware.
FAKES = {f"/fakes/{path.name}": path for path in Path(link.__file__).parent.glob("[!.]*.py")}

# Serves one kind of `link.call`, given its two numbers and its data.
Server = Callable[[int, int, bytes], int | bytes | None]


def noise_of(seed: int) -> random.Random:
    """The seeded source of `os.urandom`, which gives a byte for each number that it draws."""
    return random.Random(f"noise {seed}")


class Hardware:
    """The models, wired as `built`. They exist once, whichever Python runs the firmware."""

    def __init__(self, built: Profile, clock: Clock, flash: Flash, seed: int) -> None:
        self.clock = clock
        self.flash = flash
        self.flash_was_set_up = False  # whether it holds anything that the firmware did not write
        self.flash_failed = False  # whether the firmware has ever found it full or damaged
        self.leds = LedChain(built, clock)
        self.pins = Pins()
        self.bus = I2CBus(clock)
        self.radio = Radio(clock)
        self.pads: dict[int, Keypad] = {}  # by seat, counted from 1
        self.noise = noise_of(seed)
        self.console: list[str] = []
        self.caught: list[str] = []  # tracebacks
        if isinstance(built.pads, ExpanderPads):
            self._wire_expanders(built.pads, seed)
        elif built.pads:
            self._wire_pins(built.pads, seed)
        self.servers: dict[int, Server] = {
            link.SLEEP_MS: lambda ms, _, __: clock.spend(1000 * max(0, ms)),
            link.SLEEP_US: lambda us, _, __: clock.spend(max(0, us)),
            link.PIN_SET: lambda pin, does, _: self.pins.set(pin, does),
            link.PIN_READ: lambda pin, _, __: int(self.pins.read(pin)),
            link.I2C_OPEN: lambda _, __, data: self.bus.configure(*struct.unpack("<5i", data)),
            link.I2C_READ: lambda address, _, __: bytes((self.bus.read(address),)),
            link.I2C_WRITE: self._write_bus,
            link.BITSTREAM: lambda pin, ns, data: self.leds.send(pin, (ns,), bytes(data)),
            link.URANDOM: lambda *_: self.noise.randrange(256),
            link.FLASH_WAS_SET_UP: lambda *_: self.flash_was_set_up,
            link.FLASH_FAILED: lambda *_: setattr(self, "flash_failed", True),
            **self.radio.servers,
        }

    def serve(self, what: int, first: int, second: int, data: bytes) -> int | bytes:
        """The answer to a `link.call`."""
        if self.clock.owed_us:
            self.clock.wait_for_flash()
        answer = self.servers[what](first, second, data)
        return 0 if answer is None else answer

    def power_on(self) -> None:
        """Reset all hardware. The flash keeps its contents, and keys that are held stay down."""
        self.clock.power_on()
        self.pins.power_on()
        self.bus.power_on()
        self.radio.power_on()

    def _write_bus(self, address: int, _: int, data: bytes) -> int:
        for byte in data:
            self.bus.write(address, byte)
        return len(data)

    def _wire_expanders(self, wiring: ExpanderPads, seed: int) -> None:
        self.bus = I2CBus(self.clock, wiring.sda, wiring.scl)
        self.pins.wired |= {wiring.sda: self.bus, wiring.scl: self.bus}
        for seat, address in enumerate(wiring.addresses, 1):
            if address:
                pad = self._add_pad(seat, wiring.rows, wiring.columns, seed)
                self.bus.expanders[int(address, 16)] = pad

    def _wire_pins(self, wiring: GpioPads, seed: int) -> None:
        for seat, pins in enumerate(wiring.pins, 1):
            if pins:
                pad = self._add_pad(seat, [0, 1, 2, 3], [4, 5, 6, 7], seed)
                wires = PadOnPins(pad, pins, self.clock, self.leds.faults)
                self.pins.wired |= dict.fromkeys(pins, wires)

    def _add_pad(self, seat: int, rows: list[int], columns: list[int], seed: int) -> Keypad:
        self.pads[seat] = Keypad(rows, columns, random.Random(f"bounce {seed} {seat}"))
        return self.pads[seat]


class Runtime(Protocol):
    """One run of the firmware, from power-on. The probes are asked while it is paused."""

    def run(self) -> None:
        """Run main.py, for as long as it runs."""

    def status(self) -> "Status | None":
        """The board's public status, or nothing before there is a board."""

    def offers(self, seat: int) -> "list[Offer]":
        """What a seat, from 0, can do now."""

    def hand(self, seat: int) -> "list[Offer]":
        """What it has left to pick from."""

    def record(self) -> str:
        """The current game's record, or nothing."""

    def sync(self) -> None:
        """Bring the hardware's console, tracebacks and flash up to date."""

    def stop(self) -> None:
        """The power is gone."""
