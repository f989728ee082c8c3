"""What the keys of a pad are called. Seats count from 1."""

from lightboard.keys import COMMAND_NAMES, COMMANDS, FIRST_CHIP, crossing_at, key_at
from lightboard.rules.city import CROSSINGS, LIGHTS
from lightboard.rules.reststrom import CHIPS

NAMES = (*COMMAND_NAMES, *CHIPS, *(CROSSINGS[light] for light in LIGHTS))


def key_named(seat: int, name: str) -> int:
    """The key for a command, a chip or a crossing."""
    if seat not in (1, 2, 3, 4):
        raise ValueError(f"there is no seat {seat}: they count from 1 to 4")
    if name in COMMAND_NAMES:
        return COMMANDS[COMMAND_NAMES.index(name)]
    if name in CHIPS:
        return FIRST_CHIP + CHIPS.index(name)
    if name not in CROSSINGS:
        raise ValueError(f"there is no key '{name}': use {', '.join(NAMES)}")
    return key_at(seat - 1, CROSSINGS.index(name))


def name_of(seat: int, key: int) -> str:
    """A key's command, or else its crossing."""
    if key in COMMANDS:
        return COMMAND_NAMES[COMMANDS.index(key)]
    return CROSSINGS[crossing_at(seat - 1, key)]
