"""What the board remembers from one game to the next."""

from ..bots import LEVELS
from ..rules.games import GAMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

NOBODY, PERSON = "nobody", "person"
BRIGHTNESS_PERCENT = (100, 150, 30, 60)
MAX_COUNT = 999

# Each setting with its values, the default first.
VALUES: "dict[str, Sequence[Any]]" = {
    name: values for game in GAMES for name, values in game.OPTIONS
}
VALUES["mode"] = ("reststrom", "traffic-lights", "tracker")
VALUES["showing"] = ("menu", "game", "counter")
VALUES["brightness"] = BRIGHTNESS_PERCENT
VALUES["count"] = range(MAX_COUNT + 1)
VALUES["first"] = range(5)  # a seat from 1, or 0 to draw lots
for _seat in "1234":
    VALUES["seat " + _seat] = (NOBODY, PERSON) + LEVELS
    VALUES["garage " + _seat] = ("near", "far")


def complete(stored: "dict[str, Any]", moves: str) -> "dict[str, Any]":
    """Stored settings, with a default for each that is missing or not valid."""
    defaults = {"moves": moves, "seat 1": PERSON, "seat 3": LEVELS[0]}
    settings = dict(stored)
    for name, values in VALUES.items():
        value = stored.get(name)
        if type(value) is not type(values[0]) or value not in values:
            settings[name] = defaults.get(name, values[0])
    return settings


def step(settings: "dict[str, Any]", name: str) -> None:
    """Go on to a setting's next value."""
    settings[name] = VALUES[name][(index(settings, name) + 1) % len(VALUES[name])]


def index(settings: "dict[str, Any]", name: str) -> int:
    """Which of its values a setting has."""
    return VALUES[name].index(settings[name])
