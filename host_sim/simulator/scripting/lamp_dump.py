"""The lit lamps as text, for someone who changes the firmware."""

from typing import TYPE_CHECKING

from host_sim.games.presenters import PRESENTERS, presenter_at
from host_sim.simulator.pico import VirtualPico

if TYPE_CHECKING:
    pass


def dump_lamps(pico: VirtualPico) -> str:
    """A line for each lit lamp: its name, and each pixel's red, green and blue in hex, or `.`."""
    colours = pico.leds.colours()
    lines = []
    for name in _lamps_in_use(pico):
        pixels = [colours[pixel] for pixel in pico.profile.lamps[name]]
        if any(map(any, pixels)):
            shown = (bytes(pixel).hex() if any(pixel) else "." for pixel in pixels)
            lines.append(f"{name}: {' '.join(shown)}\n")
    return "".join(lines)


def _lamps_in_use(pico: VirtualPico) -> list[str]:
    """On a panel the city shares its pixels with lamps that a game has for itself."""
    status = pico.status()
    all_own = tuple(kind for each in PRESENTERS.values() for kind in each.sheet.OWN_LAMPS)
    own = presenter.sheet.OWN_LAMPS if (presenter := presenter_at(status)) else ()
    overlaid = {"alert": status["flash_trouble"], "screen": False}
    return [
        name
        for name in pico.profile.lamps
        if overlaid.get(name, name.startswith(own) if own else not name.startswith(all_own))
    ]
