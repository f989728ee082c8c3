"""The board's bots, for programs of your own: see docs/library.md. The board never loads this."""

from .const import const
from .games import MODES
from .rules.errors import index_of
from .rules.games import game_named
from .table.bot import LEVELS, Bot, decide

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from .chance import Chance
    from .table.bot import OpenTable

__all__ = ["LEVELS", "Bot", "decide", "make_bot"]


def make_bot(game: str, level: str, chance: "Chance", open_table: "OpenTable | None" = None) -> Bot:
    """The board's bot of that level, for the game of that name."""
    mode = MODES.games[game_named(game).name]
    index_of("level", level, LEVELS)
    return mode.match.make_bot(level, chance, open_table)
