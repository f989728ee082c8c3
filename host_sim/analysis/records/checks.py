"""Holds a sheet's scores, overload, energy and result against what the rules give.

A check can refuse a record, but never changes a game. So it is read wherever it is found.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import chain

from host_sim.analysis.records.lines import clauses, is_section, split
from host_sim.analysis.records.roster import Roster
from host_sim.analysis.records.tokens import Tokens, has, only, spelt, without, words
from host_sim.core.words.text import Text
from lightboard.rules import Game, RuleError

Figures = dict[str, list[int]]
# Beside any other words, a lone number is a figure only with a figure's name.
_PLAIN = ("number", "tally", "who", "all", "win", "draw", "effect", "small")
_ASIDE = ("unknown", "not", "effect", "closing")  # `Ben gets nothing`, `Ben takes a break`


def check_result(tokens: Tokens, game: Game, roster: Roster) -> None:
    """Refuse a result that the rules do not give. Of a shared win, it may name one winner."""
    told = ("win", "draw", "beats", "lose") if game.over else ("win", "draw")
    for clause in (it for it in clauses(tokens) if has(it, *told) and not has(it, "not")):
        if not (game.over or has(clause, "round")):
            raise RuleError(
                "the sheet says {word!r}, but by the rules the game is not over after round "
                "{round}: look for a missing round or option, or put # before it",
                word=spelt(clause),
                round=game.rounds,
            )
        subject = roster.players_in(only(chain(*split(clause, "against", "beats")[:1]), "who"))
        named = {*(subject[:1] if has(clause, "beats", "lose") else subject)}
        is_shared = has(tokens, "draw", "all") and len(game.winners) > 1
        is_right = named <= {*game.winners} if is_shared else named == {*game.winners}
        is_right = named.isdisjoint(game.winners) if has(clause, "lose") else is_right
        if game.over and not is_right and (named or has(clause, "draw")):
            raise RuleError(
                "the sheet says {word!r}, but the rules give the win to {winners}",
                word=spelt(clause),
                winners=[roster.name(each) or game.player_names()[each] for each in game.winners],
            )


def check_gains(tokens: Tokens, pointless: set[int], roster: Roster) -> None:
    """Refuse `Ben +4` or `Ben wins` beside a round that left Ben without a point."""
    for clause in (it for it in clauses(tokens) if not has(it, *_ASIDE)):
        if has(clause, "win", "gain") and {*roster.players_in(only(clause, "who"))[:1]} & pointless:
            raise RuleError(
                "the sheet says {word!r}, but the rules give that player no point",
                word=spelt(clause),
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
                "the sheet says {typed} for {figure}, but the rules give {right}: "
                "correct it, put # before it, or name its column 'Note'",
                figure=Text(f"figure.{name}"),
                typed=":".join(map(str, typed)),
                right=":".join(map(str, right)),
            )


def is_start(clause: Tokens) -> bool:
    """Whether a clause above the rounds is like `Ben has 2 points`, `from 0:2` or `Score 0:0`."""
    tally = spelt(only(clause, "tally"))
    is_score = has(clause, "figure") or re.fullmatch(r"\d:\d", tally)  # `19:30` is a time
    is_early = has(clause, "first") or tally == "0:0" or (has(clause, "who") and not tally)
    return bool(is_score) and is_early and not has(clause, "win", "final", "not")


def _typed_figures(clause: Tokens) -> Iterator[tuple[Tokens, list[int]]]:
    """Each run of numbers with the words about it, nearest first. A gain or a time is no figure."""
    found = without(words(clause)[2 * is_section(clause) :], "to")  # `5 to 4`, but not `Game 2`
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
        is_other = has(about + rest, "gain") or has(rest[:1], "section")  # `after 2 rounds`
        is_other |= typed == [1] and has(found, "all", "each")  # `1 point each`
        is_lone = (is_labelled or not without(found, *_PLAIN)) and not is_other
        if is_lone or (token.means("tally") and not has(found, "closing", "calendar")):
            after = [] if has(rest, "number", "tally") else rest
            yield (after[::-1] + about if typed[1:] else about + after), typed
        about, typed = [], []
