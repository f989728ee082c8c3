"""The games whose rules and records are known."""

from .errors import index_of
from .game import Game
from .reststrom import Reststrom
from .traffic import TrafficLights

GAMES: "tuple[type[Game], ...]" = (
    Reststrom,
    TrafficLights,
)
NAMES = tuple(game.name for game in GAMES)


def game_named(name: str) -> "type[Game]":
    """The game of that name."""
    return GAMES[index_of("game", name, NAMES)]
