"""A Lightboard on the bench: keys to press, plugs to pull, and time to let pass."""

import random
from collections.abc import Callable
from typing import Any, Self

from greenlet import getcurrent, greenlet

from host_sim.image.flash import Flash
from host_sim.pico.clock import Clock
from host_sim.pico.cpython_runtime import CPythonRuntime
from host_sim.pico.hardware import Hardware, Runtime
from host_sim.pico.i2c_bus import I2CBus
from host_sim.pico.led_chain import LedChain
from host_sim.profile import Profile
from lightboard.rules import Record, read_record

BOOT_MS = 100


class VirtualPico:
    """The firmware runs only inside `run`. Seats count from 1, and keys as in `table.keys`."""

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
        self.leds = LedChain(built or profile, self._clock)
        self.bus = I2CBus((built or profile).pads, self._clock, seed)
        noise = random.Random(f"noise {seed}")
        self._hardware = Hardware(self._clock, self.bus, self.leds, self.flash, noise)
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

    def run(self, ms: float) -> None:
        """Let that much virtual time pass."""
        self._clock.deadline_us += round(ms * 1000)
        if not self._firmware.dead:
            self._firmware.parent = getcurrent()
            self._firmware.switch()
        self._clock.now_us = self._clock.deadline_us

    def press(self, seat: int, key: int) -> None:
        """Put a finger on a key."""
        self.bus.pads[seat].move(key, True, self.now_us)

    def release(self, seat: int, key: int) -> None:
        """Take it off."""
        self.bus.pads[seat].move(key, False, self.now_us)

    def unplug(self, seat: int) -> None:
        """Pull a pad's cable."""
        self.bus.pads[seat].plugged = False

    def plug(self, seat: int) -> None:
        """Put it back."""
        pad = self.bus.pads[seat]
        if not pad.plugged:
            pad.plugged = True
            pad.power_on()

    def power_cycle(self) -> None:
        """Pull the plug and put it back. The firmware starts within BOOT_MS."""
        self.power_off()
        self._power_on()

    def power_off(self) -> None:
        """Pull the plug. The firmware is never paused inside a write to flash."""
        self.runtime.sync()
        self.runtime.stop()
        if self._firmware:
            self._firmware.parent = getcurrent()
            self._firmware.throw()
        self.leds.power_off()

    def status(self) -> dict[str, Any]:
        """The board's public status, as docs/architecture.md lists it, read as by a debug probe."""
        quiet = {"busy": False, "awaited": [], "missing": [], "flash_trouble": False}
        return quiet | ({"phase": "off"} if self._firmware.dead else self.runtime.status())

    def record(self) -> Record | None:
        """The current or just finished game."""
        text = "" if self._firmware.dead else self.runtime.record()
        return read_record(text) if text else None

    def console(self) -> str:
        """All that the firmware has printed."""
        self.runtime.sync()
        return "".join(self._hardware.console)

    def _power_on(self) -> None:
        self._clock.restart_ticks()
        for pad in self.bus.pads.values():
            pad.power_on()
        self.runtime = self._new_runtime(self._hardware, self.profile)
        self._firmware = greenlet(self.runtime.run)

    def _pause(self) -> None:
        parent = self._firmware.parent
        assert parent is not None
        parent.switch()
