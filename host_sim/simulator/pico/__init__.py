"""A virtual Pico, cut at the bus: it imitates the hardware, never the game."""

from host_sim.device.image.flash import Flash
from host_sim.simulator.pico.virtual_pico import VirtualPico

__all__ = ["Flash", "VirtualPico"]
