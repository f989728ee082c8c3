"""All that a runtime can reach of the virtual Pico."""

import random
from dataclasses import dataclass, field
from typing import Any, Protocol

from host_sim.image.flash import Flash
from host_sim.pico.clock import Clock
from host_sim.pico.i2c_bus import I2CBus
from host_sim.pico.led_chain import LedChain


@dataclass
class Hardware:
    """The models. They exist once, whichever Python runs the firmware."""

    clock: Clock
    bus: I2CBus
    leds: LedChain
    flash: Flash
    noise: random.Random  # behind `os.urandom`
    console: list[str] = field(default_factory=list)


class Runtime(Protocol):
    """One run of the firmware, from power-on. The probes are asked while it is paused."""

    def run(self) -> None:
        """Run main.py, for as long as it runs."""

    def status(self) -> dict[str, Any]:
        """The board's public status."""

    def record(self) -> str:
        """The current game's record, or nothing."""

    def sync(self) -> None:
        """Bring the hardware's console and flash up to date."""

    def stop(self) -> None:
        """The power is gone."""
