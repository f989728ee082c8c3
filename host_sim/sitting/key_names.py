"""What the keys of a pad are called."""

from lightboard.rules.city import CROSSINGS, LIGHTS
from lightboard.rules.reststrom import CHIPS
from lightboard.table import keys

COMMANDS = {"stop": keys.STOP, "go": keys.GO, "back": keys.BACK, "ok": keys.OK}
NAMES = (*COMMANDS, *CHIPS, *(CROSSINGS[light] for light in LIGHTS))


def key_named(seat: int, name: str) -> int:
    """The key for a command, a chip or a crossing, on the pad of a seat counted from 1."""
    if name in COMMANDS:
        return COMMANDS[name]
    if name in CHIPS:
        return keys.FIRST_CHIP + CHIPS.index(name)
    return next(key for key in range(16) if crossing_name(seat, key) == name)


def crossing_name(seat: int, key: int) -> str:
    """The crossing under a key."""
    return CROSSINGS[keys.crossing_at(seat - 1, key)]


def name_of(seat: int, key: int) -> str:
    """A key's command, or else its crossing."""
    commands = {number: name for name, number in COMMANDS.items()}
    return commands.get(key) or crossing_name(seat, key)
