"""How people write Reststrom down: two chips a round, with the score and the overload."""

from collections.abc import Mapping, Sequence

from lightboard.rules import Game, Reststrom, RuleError
from lightboard.rules.errors import UnknownWordError
from lightboard.rules.reststrom import CHIPS

WORDS: Sequence[tuple[str, str]] = [(f"colour.{chip}", chip) for chip in CHIPS]
ROLES: Mapping[str, Sequence[str]] = {"pick": ["colour"]}


def set_up(trips: Mapping[str, Sequence[str]]) -> dict[str, str]:  # noqa: ARG001
    """A duel has no pieces to set up."""
    return {}


def shorthand(game: Game) -> Sequence[tuple[str, Sequence[str]]]:  # noqa: ARG001
    """Chips are written out."""
    return ()


def unknown(word: str) -> RuleError:
    """The error for a word in a round that means nothing."""
    return UnknownWordError("chip", word.lower(), CHIPS)


def plain_round(game: Game, picks: Sequence[str], moves: Sequence[str]) -> str:  # noqa: ARG001
    """The two chips."""
    return " ".join(picks)


def figures(game: Game) -> dict[str, list[int]]:
    """The score and the overload."""
    assert isinstance(game, Reststrom)
    return {"score": game.scores[:], "overload": [game.overload]}


def counts_afresh(game: Game) -> bool:
    """People count from 1 again when they take their chips back."""
    assert isinstance(game, Reststrom)
    return game.held[0] == game.rules.full_hand
