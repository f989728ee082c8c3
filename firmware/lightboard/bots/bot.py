"""What the table and the lab ask of a bot, and how they get one."""

from ..chance import Chance
from ..rules import Reststrom, View
from ..rules.errors import index_of
from ..rules.games import NAMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    # Yields None after each slice of work, and at last the choice.
    Thought = Iterator[int | None]
    # Opens a file of the Reststrom tables by name, for binary reading; None if it is not there.
    OpenTable = Callable[[str], Any]

LEVELS = ("easy", "medium", "hard")


class Bot:
    """Plays at random. Better bots override `pick` and `move`.

    A bot keeps nothing from one choice to the next that the view does not tell it, so a thought
    may be dropped at any slice, and undo or a power cut needs no care.
    """

    def __init__(self, chance: Chance) -> None:
        self.chance = chance

    def pick(self, view: View) -> "Thought":
        """Think of the secret pick."""
        yield self.chance.choice(view.game.legal_picks(view.player))

    def move(self, view: View) -> "Thought":
        """Think of the move, in Traffic Lights."""
        yield self.chance.choice(view.game.legal_moves(view.player))


def make_bot(game: str, level: str, chance: Chance, open_table: "OpenTable | None" = None) -> Bot:
    """The board's bot of that level. Only the game that is played has its bots loaded."""
    index_of("game", game, NAMES)
    index_of("level", level, LEVELS)
    if game == Reststrom.name:
        from .reststrom import reststrom_bot

        return reststrom_bot(level, chance, open_table)
    from .traffic import traffic_bot

    return traffic_bot(level, chance)


def decide(thought: "Thought") -> int:
    """Think to the end, without a pause."""
    for choice in thought:
        if choice is not None:
            return choice
    raise ValueError("the bot stopped thinking without a choice")
