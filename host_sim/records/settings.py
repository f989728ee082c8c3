"""Finds the options and house numbers that a line sets: a name and a value, or a telling value."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from host_sim.records.terms import Term, clauses
from lightboard.rules.games import GAMES

_TELLING = ("header", "lead", "value")


class Setting(NamedTuple):
    """A header and its value, as the plain form has them."""

    name: str
    value: str
    is_named: bool = True  # by the header's own name
    is_sure: bool = True  # even among other words


class Clause(NamedTuple):
    """What a part of a line sets, and its other words but for fillers."""

    settings: list[Setting]
    unread: list[Term]


def read_clauses(terms: Sequence[Term]) -> list[Clause]:
    """What each clause of a line sets."""
    found = clauses(terms)
    # In a spreadsheet, the name and the value have a cell each.
    if len(found) > 1 and len(found[0]) == 1 and found[0][0].means("header", "lead"):
        found[:2] = [found[0] + found[1]]
    return [_read_clause(clause) for clause in found]


def value_for(name: str, term: Term) -> str:
    """What a term means as the value of that header, or nothing. The rules check its range."""
    if name == "game":
        return term.of("game")
    numbers = {number.name: number.word for game in GAMES for number in game.NUMBERS}
    if name in numbers and term.means(f"word.{numbers[name]}"):
        return numbers[name]
    if name in numbers or name == "format":
        return term.of("number")
    return term.of(f"value.{name}")


def options_in(term: Term) -> set[str]:
    """The options and house numbers that a term speaks of."""
    return {*term.all("header"), *(value.partition(".")[0] for value in term.all("value"))}


def _read_clause(clause: list[Term]) -> Clause:
    terms = [term for term in clause if not term.is_filler or term.means(*_TELLING)]
    settings, unread, index = [], [], 0
    while index < len(terms):
        setting, length = next(_readings(terms, index), (None, 1))
        if setting:
            settings.append(setting)
        else:
            unread.append(terms[index])
        index += length
    # Such as the `cards` of `keep cards`, and the `points` of `7 points`.
    names = {setting.name for setting in settings}
    unread = [
        term
        for term in unread
        if not (term.is_filler or term.means("lead", "header.game", "header.mode", "word.usual"))
        and not names & options_in(term)
        and not ("target" in names and term.means("word.points", "word.win"))
    ]
    return Clause(settings, unread)


def _readings(terms: list[Term], index: int) -> Iterator[tuple[Setting, int]]:
    """What the terms from there on may set, the best reading first, and how many it takes."""
    term, after = terms[index], terms[index + 1 : index + 3]
    if after:
        for name in term.all("header"):
            if value := value_for(name, after[0]):
                yield Setting(name, value), 2
        # Unlike `19 bis 22` and `bis 7 Uhr`.
        stands_alone = not (index and terms[index - 1].means("number")) and after[-1].ids
        for name in term.all("lead") if stands_alone else ():
            if value := value_for(name, after[0]):
                yield Setting(name, value, False), 2
        if term.means("number"):
            for name in ["target"] if after[0].means("word.points") else after[0].all("header"):
                if value := value_for(name, term):
                    yield Setting(name, value, False, False), 2
    if term.means("game"):
        yield Setting("game", term.of("game"), False), 1
    if term.means("value") and not (
        term.is_filler or term.means("header", "word.draw", "word.none")
    ):
        name, _, value = term.of("value").partition(".")
        yield Setting(name, value, False, not term.text.isalpha()), 1  # `Iron Bastion`, not `once`
