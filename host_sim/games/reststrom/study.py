"""What the lab measures in Reststrom."""

from host_sim.words.text import Text
from lightboard.bots.reststrom.table_file import table_name
from lightboard.rules import Game, Reststrom


def remark_on(game: Game, bot: str) -> Text | None:
    """What to know about a bot under these rules."""
    assert isinstance(game, Reststrom)
    return Text("hard has no table") if bot == "hard" and not table_name(game) else None
