"""Holds a sheet's scores, overload, energy and result against what the rules give.

A check can refuse a record, but never changes a game. So it is read wherever it is found.
"""

import re
from collections.abc import Iterator, Sequence

from host_sim.analysis.records.lines import clauses, split
from host_sim.analysis.records.roster import Roster
from host_sim.analysis.records.tokens import Tokens, has, only, spelt, without, words
from host_sim.core.words.text import Text
from lightboard.rules import Game, RuleError

Figures = dict[str, list[int]]
# Beside any other words, a lone number is a figure only with a figure's name.
_PLAIN = ("number", "tally", "who", "all", "win", "draw", "effect", "small")


def check_result(tokens: Tokens, game: Game, roster: Roster) -> None:
    """Refuse a result that the rules do not give. Of a shared win, it may name one winner."""
    for clause in (it for it in clauses(tokens) if has(it, "win", "draw") and not has(it, "not")):
        if not (game.over or has(clause, "round")):
            raise RuleError(
                "the sheet says {word!r}, but by the rules the game is not over after round "
                "{round}: look for a missing round or option",
                word=spelt(clause),
                round=game.rounds,
            )
        named = {*roster.players_in(only(split(clause, "against", "beats")[0], "who"))}
        is_shared = has(tokens, "draw", "all") and len(game.winners) > 1
        is_right = named <= {*game.winners} if is_shared else named == {*game.winners}
        if game.over and not is_right and (named or has(clause, "draw")):
            raise RuleError(
                "the sheet says {word!r}, but the rules give the win to {winners}",
                word=spelt(clause),
                winners=[roster.name(each) or game.player_names()[each] for each in game.winners],
            )


def check_figures(tokens: Tokens, figures: Figures, roster: Roster, leaders: Sequence[int]) -> None:
    """Refuse a figure that the rules do not give."""
    for about, typed in (each for it in clauses(tokens) for each in _typed_figures(it) if figures):
        who = roster.players_in(only(about, "who"))
        labels = [name for token in about for name in token.all("figure") if name in figures]
        is_own = who or typed[1:] or has(about, "all")  # or else it is the shared figure
        name = labels[0] if labels else list(figures)[0 if is_own else -1]
        figure = figures[name]
        players = who[: len(typed)][::-1] if len(who) >= len(typed) else roster.order
        right = [figure[player] for player in players] if figure[1:] else figure
        # `Ben wins 5:3` begins with Ben's figure, and `5 energy left` is anyone's.
        is_turned = any(figure[it : it + 1] == typed[:1] for it in who or leaders if not who[1:])
        is_anyones = not (who or typed[1:]) and typed[0] in figure
        if not (typed == right or is_anyones or (is_turned and sorted(typed) == sorted(figure))):
            raise RuleError(
                "the sheet says {typed} for {figure}, but the rules give {right}",
                figure=Text(f"figure.{name}"),
                typed=":".join(map(str, typed)),
                right=":".join(map(str, right)),
            )


def _typed_figures(clause: Tokens) -> Iterator[tuple[Tokens, list[int]]]:
    """Each run of numbers with the words about it, nearest first. A gain or a time is no figure."""
    found = without(words(clause), "to")  # `5 to 4`
    about: Tokens = []
    typed: list[int] = []
    for at, token in enumerate(found):
        rest = found[at + 1 :]
        if not token.means("number", "tally"):
            about.insert(0, token)
            continue
        typed += map(int, re.findall(r"\d+", token.of("number") or token.text))
        if token.means("number") and has(rest[:1], "number") and not has(about, "figure.overload"):
            continue
        is_labelled = has(without(about, "who", "small")[:1] + rest[:1], "figure")
        is_lone = (is_labelled or not without(found, *_PLAIN)) and not has(about + rest, "gain")
        if is_lone or (token.means("tally") and not has(found, "closing", "calendar")):
            after = [] if has(rest, "number", "tally") else rest
            yield (after[::-1] + about if typed[1:] else about + after), typed
        about, typed = [], []
