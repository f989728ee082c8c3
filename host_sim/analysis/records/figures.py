"""Holds a sheet's scores, overload and energy against what the rules give.

A check can refuse a record, but never changes a game. So it is read wherever it is found.
"""

import re
from collections.abc import Iterator, Sequence

from host_sim.analysis.records.grammar import cut, find_all, fits
from host_sim.analysis.records.roster import Roster
from host_sim.analysis.records.tokens import Tokens, has, only, spelt, without, words
from host_sim.core.words.text import Text
from lightboard.rules import RuleError

Figures = dict[str, list[int]]

_NO_FIGURES = (
    "round|header.game number",
    "number section",
    "gain number",
    "number gain|each",
    "effect small* number points?",
)
_SHARED = "figure.overload remains? number"
_PLAIN = "figure|who|win|draw|all|move* number+ figure|who|win|move*"
_OWN = "figure* who figure* number (?!number)"


def check_figures(clause: Tokens, figures: Figures, roster: Roster, leaders: Sequence[int]) -> None:
    """Refuse a figure that the rules do not give. One of the `leaders` may have theirs first."""
    for claim in _claims(clause) if figures else ():
        numbers = only(claim, "tally")[-1:] or only(claim, "number")
        typed = [int(n) for it in numbers for n in re.findall(r"\d+", it.of("number") or it.text)]
        named = roster.players_in(claim)
        labels = [name for token in claim for name in token.all("figure") if name in figures]
        labels = [name for name in labels if figures[name][1:] or not typed[1:]]
        name = labels[0] if labels else list(figures)[0 if named or typed[1:] else -1]
        figure = figures[name]
        players = named if named and len(named) >= len(typed) else roster.order
        right = [figure[player] for player in players] if figure[1:] else figure
        if typed[1:]:  # `Ben wins 5:3` begins with Ben's figure
            firsts = [figure[it : it + 1] for it in named or leaders if not named[1:]]
            is_right = typed == right or (typed[:1] in firsts and sorted(typed) == sorted(right))
        else:
            own = [figure[it] for it in leaders] if figure[1:] else []  # `Ben wins, 5 energy left`
            is_right = {*right} == {*typed} if named else typed[0] in (own or right)
        if not is_right:
            raise RuleError(
                "the sheet says {typed} for {figure}, but the rules give {right}: "
                "correct it, put # before it, or name its column 'Note'",
                figure=Text(f"figure.{name}"),
                typed=":".join(map(str, typed)),
                right=":".join(map(str, right)),
            )


def _claims(clause: Tokens) -> Iterator[Tokens]:
    """Each figure of a clause, with the words that say what it is and whose."""
    told = without(cut(clause, *_NO_FIGURES), "mark", "small")
    yield from find_all(told, _SHARED)
    told = without(cut(told, _SHARED), "effect")
    if fits(told, "number tally"):  # the overload and the score, without their names
        yield from (told[:1], told[1:])
    elif fits(told, f"({_OWN})+ figure?"):
        yield from find_all(told, _OWN)
    elif has(told, "tally") or fits(told, _PLAIN):
        yield told


def is_lone_number(clause: Tokens) -> bool:
    """Whether nothing says that its number is a figure, as in `a win for 3`."""
    is_pair = has(clause, "tally") or find_all(words(clause), "number to|against|who? number")
    return not (is_pair or has(clause, "figure") or fits(words(clause), "who number"))


def is_date_or_time(clause: Tokens) -> bool:
    """Away from a round, `19:30` and `6/4` need a word that makes them the score."""
    is_alike = re.fullmatch(r"\d\d?:\d\d|\d+/\d+", spelt(only(clause, "tally")))
    return bool(is_alike) and not has(clause, "figure", "win")
