"""Opponents that choose from a seat's view, in slices, so that the pads stay live meanwhile."""

from .const import const
from .games.reststrom.bots import reststrom_bot
from .games.traffic.bots import traffic_bot
from .rules import Reststrom, TrafficLights
from .rules.errors import index_of
from .rules.games import game_named
from .table.bot import LEVELS, Bot, decide

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from .chance import Chance
    from .table.bot import OpenTable

__all__ = ["LEVELS", "Bot", "decide", "make_bot"]

# The one list of each game's bots.
_MAKERS = {Reststrom.name: reststrom_bot, TrafficLights.name: traffic_bot}


def make_bot(game: str, level: str, chance: "Chance", open_table: "OpenTable | None" = None) -> Bot:
    """The board's bot of that level, for the game of that name."""
    maker = _MAKERS[game_named(game).name]
    index_of("level", level, LEVELS)
    return maker(level, chance, open_table)
