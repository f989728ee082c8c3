"""All that a runtime can reach of the virtual Pico."""

import calendar
import random
import struct
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Protocol

from host_sim.core.profile import Profile
from host_sim.core.profile.pads import ExpanderPads, GpioPads
from host_sim.device.image.flash import Flash
from host_sim.simulator.pico.clock import ERASE_US, PAGE_US, TICKS_PERIOD, Clock
from host_sim.simulator.pico.fakes import link
from host_sim.simulator.pico.i2c_bus import I2CBus
from host_sim.simulator.pico.interrupts import Interrupts
from host_sim.simulator.pico.keypad import Keypad
from host_sim.simulator.pico.led_chain import LedChain
from host_sim.simulator.pico.pins import PadOnPins, Pins
from host_sim.simulator.pico.pwm import PwmSlices
from host_sim.simulator.pico.radio import Radio
from host_sim.simulator.pico.usb import Usb
from host_sim.simulator.pico.watching import watched

# The modules of the package `fakes`, by their paths beside the firmware.
FAKES = {f"/fakes/{path.name}": path for path in Path(link.__file__).parent.glob("[!.]*.py")}

# Serves one kind of `link.call`, given its two numbers and its data.
Server = Callable[[int, int, bytes], int | bytes | None]

# A guess. All that matters is that a program which resets for ever lets time pass.
_RESET_US = 50_000
_DATE = struct.Struct("<8q")


def noise_of(seed: int) -> random.Random:
    """The seeded source of `os.urandom`, which gives a byte for each number that it draws."""
    return random.Random(f"noise {seed}")


def model_name(profile: Profile) -> str:
    """What the Pico of a build calls itself."""
    return "Raspberry Pi " + ("Pico 2 W with RP2350" if profile.phones else "Pico with RP2040")


class Hardware:
    """The models, wired as `built`. They exist once, whichever Python runs the firmware."""

    def __init__(self, built: Profile, clock: Clock, flash: Flash, seed: int) -> None:
        self.clock = clock
        self.flash = flash
        self.flash_was_set_up = False  # whether it holds anything that the firmware did not write
        self.flash_failed = False  # whether the firmware has ever found it full or damaged
        self.leds = LedChain(built, clock)
        self.pins = Pins(clock)
        self.pwm = PwmSlices(self.pins)
        self.interrupts = Interrupts(clock, self.pins)
        self.usb = Usb(self.interrupts)
        self.bus = I2CBus(clock)
        self.radio = Radio(clock)
        self.pads: dict[int, Keypad] = {}  # by seat, counted from 1
        self.caught: list[str] = []  # tracebacks
        self.has_crashed = False  # whether an exception has ever ended a program or a handler
        self.has_ended = False  # whether main.py has
        self.wanted_reset: str | None = None  # "hard" or "soft", once the program has asked
        self.before_debugger: list[Callable[[], object]] = []  # called at a `breakpoint()`
        self._was_reset = False
        self.noise, dice = noise_of(seed), random.Random(f"dice {seed}")
        if isinstance(built.pads, ExpanderPads):
            self._wire_expanders(built.pads, seed)
        elif built.pads:
            self._wire_pins(built.pads, seed)
        self.servers: dict[int, Server] = {
            link.TICKS_MS: lambda *_: clock.ticks_ms(),
            link.TICKS_US: lambda *_: clock.powered_us % TICKS_PERIOD,
            link.SECONDS: lambda rest, _, __: divmod(clock.powered_us, 1_000_000)[rest],
            link.CALENDAR: _convert_date,
            link.I2C_OPEN: lambda _, __, data: self.bus.configure(*struct.unpack("<5i", data)),
            link.I2C_READ: lambda block, address, data: self.bus.read(block, address, len(data)),
            link.I2C_WRITE: self.bus.write,
            link.BITSTREAM: lambda pin, ns, data: self.leds.send(pin, (ns,), bytes(data)),
            link.URANDOM: lambda *_: self.noise.randrange(256),
            link.RANDOM_BITS: lambda count, _, __: dice.getrandbits(count),
            link.RANDOM_SEED: lambda number, _, __: dice.seed(number),
            link.FLASH_WAS_SET_UP: lambda *_: self.flash_was_set_up,
            link.FLASH_FAILED: lambda *_: setattr(self, "flash_failed", True),
            link.CRASHED: lambda *_: setattr(self, "has_crashed", True),
            link.ENDED: lambda *_: setattr(self, "has_ended", True),
            link.WATCH_LOOPS: lambda size, _, data: watched(bytes(data[:size]), ""),
            link.RESET: self._ask_for_reset,
            link.RESET_CAUSE: lambda *_: self._was_reset,
            **self.pins.servers,
            **self.pwm.servers,
            **self.interrupts.servers,
            **self.usb.servers,
            **self.radio.servers,
        }

    def serve(self, what: int, first: int, second: int, data: bytes) -> int | bytes:
        """The answer to a `link.call`."""
        self.clock.begin_call()
        answer = self.servers[what](first, second, data)
        return 0 if answer is None else answer

    @contextmanager
    def writing_flash(self) -> Iterator[None]:
        """Have the clock owe the time of what is erased and written meanwhile."""
        erases, pages = self.flash.erases, self.flash.pages
        try:
            yield
        finally:
            erases, pages = self.flash.erases - erases, self.flash.pages - pages
            self.clock.owed_us += erases * ERASE_US + pages * PAGE_US

    def power_on(self) -> None:
        """Reset all hardware. The flash keeps its contents, and keys that are held stay down."""
        self.wanted_reset = "hard"
        self.reset()
        self.bus.power_on()
        self._was_reset = False

    def reset(self) -> None:
        """Do the reset that is wanted. A soft one leaves the clock and the pins alone."""
        if self.wanted_reset == "hard":
            self._was_reset = True
            self.clock.power_on()
            self.pins.power_on()
            self.usb.power_on()
        self.pwm.reset()
        self.interrupts.reset()
        self.radio.power_on()
        self.wanted_reset, self.has_ended = None, False

    def _ask_for_reset(self, is_hard: int, *_: object) -> None:
        self.clock.spend(_RESET_US)
        self.wanted_reset = "hard" if is_hard else "soft"
        self.clock.pause()  # and the program never goes on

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


def _convert_date(to_seconds: int, _: int, data: bytes) -> bytes:
    fields = _DATE.unpack(data)
    if to_seconds:
        return _DATE.pack(calendar.timegm(fields), *[0] * 7)
    return _DATE.pack(*time.gmtime(fields[0])[:8])


class Runtime(Protocol):
    """One run of the firmware, from a reset."""

    def run(self) -> None:
        """Run boot.py and main.py, and then the REPL."""

    def probe(self, which: int, seat: int = 0) -> list[Any]:
        """The answers to one of `fakes.probes`, while the firmware is paused."""

    def stop(self) -> None:
        """The power is gone."""
