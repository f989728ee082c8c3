"""What the table and the lab ask of a bot, and how it cuts a thought into slices."""

from ..const import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Protocol

    from ..chance import Chance
    from ..rules import View

    class BinaryFile(Protocol):
        """As much of an open file as a bot uses."""

        def seek(self, __place: int) -> int:
            """Go to that byte."""

        def readinto(self, __buffer: bytearray) -> int | None:
            """Fill the buffer, and say how far."""

        def close(self) -> None:
            """Let go of the file."""

    # Yields None after each slice of work, and at last the choice.
    Thought = Iterator[int | None]
    # Opens one of the bots' tables by name; None if it is not there.
    OpenTable = Callable[[str], BinaryFile | None]

LEVELS = ("easy", "medium", "hard")

_SLICE = const(75)


class Bot:
    """Plays at random. Better bots override `pick` and `move`.

    A bot keeps nothing from one choice to the next that the view does not tell it, so a thought
    may be dropped at any slice, and undo or a power cut needs no care.
    """

    def __init__(self, chance: "Chance") -> None:
        self.chance = chance

    def pick(self, view: "View") -> "Thought":
        """Think of the secret pick."""
        yield self.chance.choice(view.game.legal_picks(view.player))

    def move(self, view: "View") -> "Thought":
        """Think of the move, in a game that has moves."""
        yield self.chance.choice(view.game.legal_moves(view.player))


class Pace:
    """The work of one slice so far, in tenths of a millisecond on an emulated Pico.

    Work is counted, never timed, so that a thought takes the same slices on every runtime.
    """

    def __init__(self) -> None:
        self.work = 0

    def pause_before(self, work: int) -> bool:
        """Count the next piece of work. True if it belongs in a new slice."""
        self.work += work
        if self.work <= _SLICE:
            return False
        self.work = work
        return True


def decide(thought: "Thought") -> int:
    """Think to the end, without a pause."""
    for choice in thought:
        if choice is not None:
            return choice
    raise ValueError("the bot stopped thinking without a choice")
