"""The words for the menu's keys and for what the lamps mean."""

from collections.abc import Sequence

from host_sim.words.text import Text
from lightboard.bots import LEVELS
from lightboard.rules.games import GAMES
from lightboard.table import legend
from lightboard.table.settings import BRIGHTNESS_PERCENT, NOBODY

SEAT = Text("Seat {seat}")
PAGES = (Text("Game"), Text("Options"), Text("Seats"))

CHOICES = {choice: Text(f"mode.{choice}") for _, choice in legend.CHOICES}

_SETTINGS: dict[str, Sequence[object]] = {
    **{name: values for game in GAMES for name, values in game.OPTIONS},
    "brightness": BRIGHTNESS_PERCENT,
    "garage": ("near", "far"),
    "bot": (NOBODY, *LEVELS),
}
OPTIONS = {name: Text(f"option.{name}") for name in (*_SETTINGS, "first")}

# Each setting's values, in the order in which its key steps through them.
VALUES: dict[str, dict[object, Text]] = {
    name: {value: Text(f"option.{name}.{value}") for value in values}
    for name, values in _SETTINGS.items()
} | {"first": {False: Text("option.first.no"), True: Text("option.first.yes")}}

# The lamp of a setting's first, second, ... value: its colour, and how it blinks.
VALUE_COLOURS = ("white", "yellow", "blue", "purple", "green")
VALUE_LAMPS = Text(
    "A setting's first value is steady white. The second blinks twice, the third three times,"
    " and so on."
)

# What the sheets call their lamps.
LAMPS = {
    "overload": Text("Overload"),
    "score": Text("Points"),
    "hand": Text("Chips left"),
    "lock": Text("White locked"),
    "signal": Text("Ready"),
    "seat": Text("Ready"),
    "first": Text("First"),
}

# What a seat's own lamp says: its colour (None for the seat's), its look, and its meaning.
SIGNALS: tuple[tuple[str | None, Text, Text], ...] = (
    (None, Text("breathing"), Text("pick now")),
    (None, Text("steady"), Text("you are ready")),
    (None, Text("throbbing"), Text("your move")),
    (None, Text("heartbeat"), Text("you have won")),
    ("white", Text("white flash"), Text("key accepted")),
    ("purple", Text("purple flicker"), Text("not allowed")),
    ("white", Text("white blinking"), Text("a key is held")),
    ("orange", Text("amber, twice"), Text("pad missing")),
)
