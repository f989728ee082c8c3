"""A Lightboard on the bench: keys to press, plugs to pull, and time to let pass."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Self

from greenlet import getcurrent, greenlet

from host_sim.core.profile import Profile
from host_sim.device.image.flash import Flash
from host_sim.simulator.pico.clock import Clock
from host_sim.simulator.pico.cpython_runtime import CPythonRuntime
from host_sim.simulator.pico.hardware import Hardware, Runtime
from lightboard.rules import Record, read_record
from lightboard.status import blank

if TYPE_CHECKING:
    from lightboard.status import Offer, Status

BOOT_MS = 100


class VirtualPico:
    """The firmware runs only inside `run`. Seats count from 1, and keys as in `lightboard.keys`."""

    def __init__(
        self,
        profile: Profile,
        *,
        seed: int = 0,
        flash: Flash | None = None,
        runtime: Callable[[Hardware, Profile], Runtime] = CPythonRuntime,
        built: Profile | None = None,
        first_tick: int = 0,
    ) -> None:
        """The firmware gets `profile`. `built` is how the board is really wired, if otherwise."""
        self.profile = profile
        self.flash = flash or Flash()
        self._clock = Clock(self._pause, first_tick)
        self.hardware = Hardware(built or profile, self._clock, self.flash, seed)
        self.leds, self.bus = self.hardware.leds, self.hardware.bus
        self._left_in_flash = bytes(Flash().image)
        self._new_runtime = runtime
        self._power_on()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.power_off()

    @property
    def now_us(self) -> int:
        """The virtual time since the first power-on."""
        return self._clock.now_us

    @property
    def writing(self) -> bool:
        """Whether a write to flash is holding the firmware up. `flash` already has its result."""
        return self._clock.writing

    @property
    def flash_us(self) -> int:
        """The virtual time that writes to flash have taken so far."""
        return self._clock.flash_us

    @property
    def swallowed(self) -> list[str]:
        """The traceback of each exception that the firmware has caught and not printed.

        The referee's refusals are left out, and so are the faults that the run has set up.
        """
        console = self.console()
        return [text for text in self.hardware.caught if text not in console]

    def run(self, ms: float) -> None:
        """Let exactly that much virtual time pass, also to the middle of a pass or a write."""
        self._clock.deadline_us += round(ms * 1000)
        if not self._firmware.dead:
            self._firmware.parent = getcurrent()
            self._firmware.switch()
        self._clock.now_us = self._clock.deadline_us

    def press(self, seat: int, key: int, after_ms: float = 0) -> None:
        """Put a finger on a key, if the seat has a pad. A pad's movements come in order of time."""
        self._move(seat, key, True, after_ms)

    def release(self, seat: int, key: int, after_ms: float = 0) -> None:
        """Take it off."""
        self._move(seat, key, False, after_ms)

    def unplug(self, seat: int) -> None:
        """Pull a pad's cable."""
        if pad := self.hardware.pads.get(seat):
            pad.plugged = False

    def plug(self, seat: int) -> None:
        """Put it back. An expander starts with all pins high."""
        pad = self.hardware.pads.get(seat)
        if pad and not pad.plugged:
            pad.plugged = True
            if pad in self.bus.expanders.values():
                pad.latch = 0xFF

    def power_cycle(self) -> None:
        """Pull the plug and put it back. The firmware has a status within BOOT_MS."""
        self.power_off()
        self._power_on()

    def power_off(self) -> None:
        """Pull the plug. A write that has begun completes: use `Flash.changes` to cut one off."""
        self.runtime.sync()
        self.runtime.stop()
        if self._firmware:
            self._firmware.parent = getcurrent()
            self._firmware.throw()
        self.leds.power_off()
        self._clock.power_off()
        self._left_in_flash = bytes(self.flash.image)

    def status(self) -> "Status":
        """The board's public status, read as by a debug probe."""
        if self._firmware.dead:
            return blank("off")
        return self.runtime.status() or blank("starting")

    def offers(self, seat: int) -> "list[Offer]":
        """What a seat can do now. This holds its pending pick."""
        return [] if self._firmware.dead else self.runtime.offers(seat - 1)

    def hand(self, seat: int) -> "list[Offer]":
        """A seat's chips or cards, as offers of which none is chosen. This holds no secret."""
        return [] if self._firmware.dead else self.runtime.hand(seat - 1)

    def record(self) -> Record | None:
        """The current or just finished game."""
        text = "" if self._firmware.dead else self.runtime.record()
        return read_record(text) if text else None

    def console(self) -> str:
        """All that the firmware has printed."""
        self.runtime.sync()
        return "".join(self.hardware.console)

    def _move(self, seat: int, key: int, down: bool, after_ms: float) -> None:
        if pad := self.hardware.pads.get(seat):
            pad.move(key, down, self.now_us + round(after_ms * 1000))

    def _power_on(self) -> None:
        self.hardware.flash_was_set_up |= self.flash.image != self._left_in_flash
        self.hardware.power_on()
        self.runtime = self._new_runtime(self.hardware, self.profile)
        self._firmware = greenlet(self.runtime.run)

    def _pause(self) -> None:
        parent = self._firmware.parent
        assert parent is not None
        parent.switch()
