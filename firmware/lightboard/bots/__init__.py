"""Opponents that choose from a seat's view, in slices, so that the pads stay live meanwhile."""

from ..const import const
from ..rules import Reststrom, TrafficLights
from ..rules.errors import index_of
from ..rules.games import game_named
from .bot import LEVELS, Bot, decide
from .reststrom import reststrom_bot
from .traffic import traffic_bot

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ..chance import Chance
    from .bot import OpenTable

__all__ = ["LEVELS", "Bot", "decide", "make_bot"]

# The one list of each game's bots.
_MAKERS = {Reststrom.name: reststrom_bot, TrafficLights.name: traffic_bot}


def make_bot(game: str, level: str, chance: "Chance", open_table: "OpenTable | None" = None) -> Bot:
    """The board's bot of that level, for the game of that name."""
    maker = _MAKERS[game_named(game).name]
    index_of("level", level, LEVELS)
    return maker(level, chance, open_table)
