"""A virtual Pico. It imitates pins, buses and flash, and knows nothing of the games."""

from host_sim.device.image.flash import Flash
from host_sim.simulator.pico.virtual_pico import VirtualPico

__all__ = ["Flash", "VirtualPico"]
