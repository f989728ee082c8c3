"""The part of a presenter that knows what `replay` tells of a game."""

from collections.abc import Iterator
from typing import Protocol

from host_sim.core.words.text import Text
from lightboard.rules import Game, Record

NOT_BEGUN = Text("No round has been played yet.")


class Story(Protocol):
    """Each game's `story` module is one."""

    def player_names(self, game: Game, lang: str) -> list[str]:
        """What each player is called at the start of a sentence."""

    def opening(self, game: Game, lang: str) -> Iterator[str]:
        """What is played, given the game before its first round."""

    def rounds(self, record: Record, lang: str, /) -> Iterator[str]:
        """The lines that tell the rounds."""

    def ending(self, game: Game, lang: str) -> str:
        """One sentence on how the game ended, or how it stands."""
