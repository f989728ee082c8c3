"""The part of a presenter that knows how people write a game down."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from lightboard.rules import RuleError


class Notation(NamedTuple):
    """All that the reader of score sheets knows of a game. Each function is given the game."""

    pick: str  # the family of meanings that a pick begins with, such as `colour`
    words: Mapping[str, str]  # the meaning of each of the game's own words, such as `colour.red`
    unclear: Callable[[Any, str], RuleError]  # the error for words that are no round, with its cure
    noun: str = "word"  # what an error calls an unknown word in a round
    separator: str = " "  # between the picks of a round in the plain form
    has_votes: Callable[[Any], bool] = lambda _: False  # whether a colour belongs to each pick
    garages: Mapping[str, Sequence[str]] = {}  # each colour's near and far start, in seat order
    shown: Sequence[str] = ()  # the options that every round shows by its form
    # What a table keeps count of in a game: first a number for each player, then any shared ones.
    figures: Callable[[Any], dict[str, list[int]]] = lambda _: {}
    counts_afresh: Callable[[Any], bool] = lambda _: False  # whether round 1 may come again now
