"""Holds a sheet's scores, overload, energy and result against what the rules give.

A check can refuse a record, but never changes a game. So it is read wherever it is found.
"""

import re
from collections import Counter

from host_sim.analysis.records.lines import clauses
from host_sim.analysis.records.lineup import Lineup, nobody
from host_sim.analysis.records.patterns import Match, Pattern
from host_sim.analysis.records.tokens import Tokens, has, only, spelt
from host_sim.core.words.names import COLOURS
from host_sim.core.words.text import Text
from lightboard.rules import Game, RuleError

_WHEN = Pattern("round number | number (round|section)")
_WINNERS = Pattern("(who|piece)+ ((?!who|piece|win|not) any)* win | win (who|piece)+")
_DRAW = Pattern("^ draw tally? $")
_STRANGER = Pattern("^ (name win | win name) tally? $")
_FIGURE = Pattern(
    """label=(((?!number|tally) any)*) typed=(tally | (?<=figure.overload|gain) number | number+)
       unit=((((?!number|tally) any)* $)?)"""
)
# Beside any other words, a lone number is a figure only with a figure's name.
_PLAIN = Pattern("^ (number|tally|who|piece|all|win|draw|effect|step)+ $")
_LABELLED = Pattern("figure (who|piece)* (number|tally) | number figure")


def check_result(tokens: Tokens, game: Game, lineup: Lineup) -> None:
    """Refuse a result that the rules do not give. Of a shared win, it may name one winner."""
    for clause in clauses(tokens):
        if lineup.is_sure and _STRANGER.find(clause):
            raise nobody(only(clause, "name"))
        named = {*lineup.seats(match["all"])} if (match := _WINNERS.find(clause)) else None
        if _DRAW.find(clause) and len(game.winners) < 2:
            named = {*range(game.players)}
        if not named or named == {*game.winners}:
            continue
        if not game.over:
            raise RuleError(
                "the sheet says {word!r}, but by the rules the game is not over after round "
                "{round}: look for a missing round or option",
                word=spelt(clause),
                round=game.rounds,
            )
        if not (has(tokens, "draw", "all") and named < {*game.winners}):
            names = [lineup.names()[each] or _called(game, each) for each in game.winners]
            raise RuleError(
                "the sheet says {word!r}, but the rules give the win to {winners}",
                word=spelt(clause),
                winners=names,
            )


def _called(game: Game, player: int) -> object:
    name = game.player_names()[player]
    return COLOURS.get(name) or {"id": Text("Player {number}").key, "number": name}


def check_figures(
    tokens: Tokens, figures: dict[str, list[int]], lineup: Lineup, orders: list[list[int]]
) -> bool:
    """Refuse a figure that the rules do not give, and tell whether there is one."""
    found = [
        match
        for clause in clauses(_WHEN.replace(tokens, []))
        for match in _FIGURE.find_all(clause)
        if _is_figure(match, clause)
    ]
    for match in found if figures else ():
        _check_figure(match, figures, lineup, orders)
    return bool(found)


def _is_figure(match: Match, clause: Tokens) -> bool:
    """Unlike a gain, the time of `stopped at 22:30`, or a number in a remark."""
    is_labelled = bool(_LABELLED.find(match["all"]))
    if has(match["typed"], "tally"):
        return is_labelled or not has(clause, "closing", "calendar")
    return not has(match["all"], "gain") and (is_labelled or bool(_PLAIN.find(clause)))


def _check_figure(
    match: Match, figures: dict[str, list[int]], lineup: Lineup, orders: list[list[int]]
) -> None:
    """A figure without a name is each player's, or the shared one if it is a lone number."""
    about = match["label"][::-1] + match["unit"]  # the nearest words first
    typed = " ".join(token.of("number") or token.text for token in match["typed"])
    numbers = [int(number) for number in re.findall(r"\d+", typed)]
    who = lineup.seats(match["all"]) if numbers[1:] else lineup.seats(about)[:1]
    labels = [token.of("figure") for token in only(about, "figure")]
    is_own = labels or who or numbers[1:] or has(about, "all")
    name = labels[0] if labels and labels[0] in figures else [*figures][0 if is_own else -1]
    right = figures[name]
    if len(right) == 1 or len(who) == len(numbers):
        orders = [who if right[1:] else [0]]
    elif who or len(numbers) == 1:  # `Ben wins 5:3` begins with Ben's, and leaves out any who lost
        first = [right[player] for player in who[:1]] or right
        if numbers[0] in first and Counter(numbers) <= Counter(right):
            return
    readings = [[right[player] for player in order] for order in orders]
    if numbers not in readings:
        raise RuleError(
            "the sheet says {typed} for {figure}, but the rules give {right}",
            figure=Text(f"figure.{name}"),
            typed=":".join(map(str, numbers)),
            right=":".join(map(str, readings[0])),
        )
