"""Checks what a record says beside its rounds, such as a score or a winner, against the rules."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile

from host_sim.records.players import Players
from host_sim.records.terms import Term, clauses, outside_brackets, spelt, split, words
from lightboard.rules import Game, RuleError

# A line with one of these tells how the game stands.
CLAIMS = (
    "score",
    *(f"word.{name}" for name in ("score", "points", "overload", "event", "win", "draw")),
    "word.unfinished",
    "header.energy",
)


def check_figures(terms: Sequence[Term], before: Game, game: Game, players: Players) -> None:
    """Refuse a score, an overload or an energy that fits neither the game nor its last round."""
    old, new = _figures(before), _figures(game)
    if "scores" in new:
        gains = [now - then for then, now in zip(old["scores"], new["scores"], strict=True)]
        for term in terms:
            if term.means("score") and not re.fullmatch(r"\d\d:\d\d", term.text):  # a time of day
                said = [int(number) for number in term.of("score").split(":")]
                right = [[each[at] for at in players.pick_order] for each in (new["scores"], gains)]
                # Beside a name or a win, people put the higher score first.
                is_turned = players.mentioned(terms) or any(t.means("word.win") for t in terms)
                if said not in [*right, *(each[::-1] for each in right if is_turned)]:
                    raise _contradiction([term], ":".join(map(str, right[0])))
    for name, number in _numbered(terms):
        player = players.find([name])
        if name.means("word.overload") and "overload" in new:
            fitting = new["overload"] + old["overload"]
        elif name.means("header.energy") and "energy" in new:
            fitting = [*new["energy"], 1]  # what a move costs
        elif player is not None and "scores" in new:
            fitting = [new["scores"][player], gains[player]]
        else:
            continue
        if int(number.of("number")) not in fitting:
            raise _contradiction([name, number], str(fitting[0]))


def under_columns(terms: Sequence[Term], columns: Sequence[Term], players: Players) -> list[Term]:
    """A row's bare numbers, each after the name of its column, if they can be paired."""
    numbers = [cell[0] for cell in clauses(terms) if len(cell) == 1]
    numbers = [term for term in numbers if term.means("number", "score")]
    names = [
        next((term for term in cell if players.find([term]) is not None), cell[0])
        for cell in clauses(columns)
        if any(term.means("word.score", "word.points", "word.overload") for term in cell)
    ]
    pairs = zip(names, numbers, strict=True) if len(names) == len(numbers) else ()
    return [term for pair in pairs for term in (*pair, Term(",", ("mark.cell",)))]


def named_winners(terms: Sequence[Term], players: Players) -> list[int]:
    """The players who are said to have won: in the clause that says so, or in a list after it."""
    sentences = [*split(outside_brackets(terms), "mark.stop"), list(terms)]
    sentence = next(each for each in sentences if any(term.means("word.win") for term in each))
    found = clauses(sentence)
    at = next(at for at, each in enumerate(found) if any(term.means("word.win") for term in each))

    def is_list(clause: list[Term]) -> bool:
        return all(term.is_filler or players.find([term]) is not None for term in clause)

    said = list(takewhile(lambda term: not term.means("word.against"), found[at]))
    said += [term for clause in takewhile(is_list, found[at + 1 :]) for term in clause]
    earlier = [term for clause in takewhile(is_list, found[:at][::-1]) for term in clause]
    return players.mentioned(earlier + said)


def check_result(terms: Sequence[Term], game: Game, players: Players) -> None:
    """Refuse a closing line whose winner, draw or breaking off is not that of the rules."""
    if any(term.means("word.unfinished") for term in terms):
        fits = not game.over or game.is_called
    elif any(term.means("word.win") for term in terms):
        is_of_round = not game.over and any(t.means("word.round", "word.event") for t in terms)
        said = named_winners(terms, players)
        is_shared = any(term.means("word.draw") for term in terms)
        fits = is_of_round or (
            game.over and set(said) <= set(game.winners) and len(game.winners) >= is_shared + 1
        )
    else:
        fits = len(game.winners) != 1 or not any(term.means("word.draw") for term in terms)
    if not fits and not game.winners:
        raise RuleError(
            "the record says {word!r}, but by its headers and rounds nobody has won yet",
            word=spelt(terms),
        )
    if not fits:
        raise RuleError(
            "the record says {word!r}, but by its headers and rounds the win goes to: {winners}",
            word=spelt(terms),
            winners=", ".join(players.names.get(at, players.colours[at]) for at in game.winners),
        )


def _figures(game: Game) -> dict[str, list[int]]:
    """The numbers in a game's result that people write down."""
    found = {}
    for name, value in game.result().items():
        if isinstance(value, dict):
            found["energy"] = [car["energy"] for car in value.values()]
        elif isinstance(value, list | int):
            found[name] = value if isinstance(value, list) else [value]
    return found


def _numbered(terms: Sequence[Term]) -> Iterator[tuple[Term, Term]]:
    """Each number with the word that it belongs to: the one before it, or else the one after."""
    for clause in clauses(terms):
        found = words(clause)
        for one, other in pairwise(found):
            if other.means("number"):
                yield one, other
            elif one is found[0] and one.means("number") and not other.means("word.overload"):
                yield other, one


def _contradiction(terms: Sequence[Term], right: str) -> RuleError:
    return RuleError(
        "the record says {word!r}, but by its headers and rounds that is {right}",
        word=spelt(terms),
        right=right,
    )
