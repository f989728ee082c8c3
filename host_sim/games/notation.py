"""The part of a presenter that knows how people write a game down."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from lightboard.rules import Game, RuleError


class Notation(Protocol):
    """Each game's `notation` module is one. The reader of score sheets knows a game only by it."""

    WORDS: Sequence[tuple[str, str]]  # the game's own, each as a meaning and a spelling
    # The meanings that make a `pick`, and where the game has such things: a player's `piece`, a
    # `place` for it, a `step` that it takes, and who `begins`.
    ROLES: Mapping[str, Sequence[str]]

    def set_up(self, trips: Mapping[str, Sequence[str]]) -> dict[str, str]:
        """The headers for pieces in the sheet's order, each with its start and perhaps its goal."""

    def shorthand(self, game: Game) -> Sequence[tuple[str, Sequence[str]]]:
        """Patterns in a round, each with the meanings of the word that it stands for, if any."""

    def unknown(self, word: str) -> RuleError:
        """The error for a word in a round that means nothing."""

    def plain_round(self, game: Game, picks: Sequence[str], moves: Sequence[str]) -> str:
        """Each player's pick and move as a line of the plain form."""

    def figures(self, game: Game) -> dict[str, list[int]]:
        """What a table keeps count of: first a number for each player, then any that they share."""

    def counts_afresh(self, game: Game) -> bool:
        """Whether the next round may be numbered 1 again."""
