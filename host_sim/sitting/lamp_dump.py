"""The lit lamps as text, for someone who changes the firmware."""

from host_sim.pico import VirtualPico

# On a panel the two games' lamps share pixels, so only those of the scene are named.
_DUEL_KINDS = ("overload", "signal", "score", "lock", "hand", "glyph", "stick", "played")


def dump_lamps(pico: VirtualPico) -> str:
    """A line for each lit lamp: its name, and each pixel's red, green and blue in hex, or `.`."""
    status = pico.status()
    duel = status.get("game") == "reststrom" or status["phase"] == "counter"
    colours = pico.leds.colours()
    lines = []
    for name, pixels in pico.profile.lamps.items():
        shown = [bytes(colours[pixel]).hex() if any(colours[pixel]) else "." for pixel in pixels]
        in_scene = (
            status["flash_trouble"] if name == "alert" else name.startswith(_DUEL_KINDS) == duel
        )
        if in_scene and set(shown) != {"."}:
            lines.append(f"{name}: {' '.join(shown)}\n")
    return "".join(lines)
