"""Finds the picks and moves that a line begins with, and whose they are said to be.

B4 green, B1 green | 4AB, -        Blue: B4 green, 4AB        red (Anna), blue (Ben)
"""

from itertools import permutations
from typing import NamedTuple

from host_sim.analysis.records.lines import STOP, without_remarks
from host_sim.analysis.records.patterns import Match, Pattern, pattern
from host_sim.analysis.records.tokens import Token, Tokens, has, only, words
from host_sim.games.notation import Notation
from lightboard.rules import Game

_LABEL = "open (who|name|colour) (who|name|colour|small){0,2} close"
_HAS_LABELS = Pattern(f"crossing open colour close | {_LABEL} ((?!open) any)*? (colour|pick|step)")
_LABELS = Pattern(_LABEL)
_WHO = "who=((who|name|all){1,4} piece? | piece who{0,3})"
_MOVE = (
    "by=((who|all|piece){0,4}) move=(step) figure=((figure? number figure? (?!figure? number))?)"
)


class Entry(NamedTuple):
    """A pick or a move as the plain form has it, and the words for its player."""

    text: str
    who: Tokens


class Entries(NamedTuple):
    """A line's picks and moves, and the rest of it."""

    picks: list[Entry]
    moves: list[Entry]
    rest: Tokens


def bare(tokens: Tokens, game: Game, notation: Notation) -> Tokens:
    """A line without remarks or shorthand. Inside a round, `(Ben)` or `(green)` is no remark."""
    if _HAS_LABELS.find(tokens):
        tokens = _LABELS.replace(tokens, lambda label: words(label["all"]))
    tokens = without_remarks(tokens)
    for source, ids in notation.shorthand(game):
        tokens = pattern(source, "mark").replace(tokens, [Token("", *ids)] * bool(ids))
    return tokens


def read_entries(tokens: Tokens, game: Game, parts: list[str]) -> Entries:
    """Up to a round's entries, in the layout that fits best. A pick is made of those `parts`."""
    pick = f"pick=({'|'.join(map(' '.join, permutations(parts)))})"
    layouts = (f"{_WHO} {pick}", pick, f"{pick} who=((who|name){{1,3}})")
    sees = "" if has(tokens, "crossing", "step") else "beats"  # `>` may put the winner first
    runs = (pattern(f"{layout} | {_MOVE}", sees).run(tokens) for layout in layouts)
    return min(
        (_entries(run, tokens, game.players) for run in runs), key=lambda found: len(found.rest)
    )


def _entries(matches: list[Match], rest: Tokens, players: int) -> Entries:
    picks: list[Entry] = []
    moves: list[Entry] = []
    figures: Tokens = []
    is_each_after_its_pick = all(bool(each["move"]) == at % 2 for at, each in enumerate(matches))
    for match in matches:
        entries = moves if match["move"] else picks
        if len(entries) == players:
            break
        who = match["who"] + match["by"] + only(match["move"], "all")
        if match["move"] and is_each_after_its_pick and not who:
            who = picks[-1].who
        entries.append(Entry(plain(match["pick"] + match["move"]), who))
        figures += [STOP, *who] * bool(who and match["figure"]) + only(match["figure"], "number")
        rest = match["rest"]
    return Entries(picks, moves, rest + [STOP, *figures] * bool(figures))


def plain(tokens: Tokens) -> str:
    """A pick or a move in the plain form."""
    families = ("crossing", "colour", "move")
    return " ".join(name for family in families for token in tokens for name in token.all(family))
