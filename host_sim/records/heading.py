"""Reads all that stands above a game's first round: title, headers, notes and column names."""

import re
from collections.abc import Iterator
from itertools import pairwise

from host_sim.records.headers import Headers, given_twice, not_understood, refuse_late_header
from host_sim.records.lineup import Lineup, opponents
from host_sim.records.settings import Setting, read_clauses
from host_sim.records.terms import Line, Term, blamed, has_colon, outside_brackets, spelt, words
from host_sim.records.vocabulary import nearest
from host_sim.words.text import printable
from lightboard.rules import Record, RecordError, RuleError
from lightboard.rules.errors import UnknownWordError
from lightboard.rules.games import NAMES, game_named
from lightboard.rules.record import NOTES, WON, header_names
from lightboard.rules.reststrom import CHIPS

_DATE = re.compile(r"\d+\.\d+|20\d\d$")


def game_header(line: Line) -> str:
    """The game that a line `game: ...` names, or nothing."""
    found = words(line.terms)
    if len(found) < 2 or not found[0].means("header.game"):
        return ""
    return found[1].of("game")


def looks_like_round(line: Line) -> bool:
    """Whether a line is a round of any game, though perhaps a faulty one."""
    found = [term for term in outside_brackets(line.body) if not term.is_filler]
    if found and any(term.means("crossing") for term in found[:3]):
        return sum(term.means("crossing", "colour") for term in found) > 1
    chips = [term.means("colour") for term in found]
    if chips in ([True, False], [False, True]) and len(words(line.body)) == 2:
        return bool(nearest(found[chips[0]].text, (f"colour.{name}" for name in CHIPS)))
    if line.round_number is not None:
        return sum(chips) > 1
    return len(chips) > 1 and (all(chips) or chips == [False, True] * 2)


class Heading:
    """A record without rounds, its players, and the `rest` of the lines.

    With a header `game:`, the lines above the first header are a title, and below them every word
    counts. Without one, all above the first round is a title, which has to name the game.
    """

    def __init__(self, lines: list[Line]) -> None:
        name, source = _find_game(lines)
        self._game = game_named(name)
        self._has_cars = "cars" in self._game.SET_UP
        self._headers, self._lineup = Headers(self._game, source.number), Lineup()
        self._in_title = self.is_strict = any(map(game_header, lines))
        self._last_game_line = max((line.number for line in filter(game_header, lines)), default=0)
        self._columns: Line | None = None
        self.results: list[Line] = []  # which can be checked only after the last round
        self.rest: list[Line] = []

        lines = [source if line.comment is source else line for line in lines]
        for index, (line, below) in enumerate(pairwise([*lines, lines[0]])):
            with blamed(line.number):
                if words(line.terms) and not self._read_line(line, below.is_rule):
                    self.rest = [each for each in lines[index:] if words(each.terms)]
                    break
        for line in self.rest:
            with blamed(line.number):
                refuse_late_header(line, self._has_cars and not self._lineup.cars)
        self.record = self._headers.start(self._lineup.headers())
        self.players = self._lineup.players(self.record.game)
        if "players" in self._headers.lines:
            self.record.headers["players"] = self._lineup.note(self.players)
        self.columns: list[Term] = self._columns.terms if self._columns else []
        if self._columns:
            with blamed(self._columns.number):
                self.players.read_columns(self.columns)

    def _read_line(self, line: Line, is_above_rule: bool) -> bool:
        """Read a line, unless the rounds begin with it."""
        head = words(line.terms)[0]
        if self._in_title:
            if looks_like_round(line) and not _is_fixture(line):
                raise RuleError(
                    "a round stands above the first header, but headers such as 'game:' come first"
                )
        elif head.means("word.round", "word.column") and line.round_number is None:
            return self._read_columns(line)
        elif _is_result(line) and head.text.lower() != WON:
            self.results.append(line)
            return True
        elif self._begins_rounds(line):
            if self._has_cars and not any(term.means("crossing") for term in line.terms):
                self._read_first(line.body, line.number)  # `Round 1: red begins`
            return False
        elif self._lineup.is_listed_by(line.terms) or self._orders_players(line):
            return self._read_columns(line)
        understood = [self._read_part(part, line.number) for part in _parts(line.terms)]
        if all(understood):
            return True
        if is_above_rule:
            return self._read_columns(line)
        if (self.is_strict and not _is_occasion(line)) or _speaks_of_car(line):
            raise not_understood(line.terms, self._game.name)
        return True

    def _begins_rounds(self, line: Line) -> bool:
        found = words(outside_brackets(line.terms))
        if not found or found[0].means("word.note"):
            return False
        if line.round_number is not None and (
            found[0].means("word.round", "round") or not words(line.body)
        ):
            return True
        if self._has_cars or found[0].text.lower() == WON:
            return found[0].text.lower() == WON or any(term.means("crossing") for term in found)
        is_setting = found[0].means("header", "lead", "value") and read_clauses(line.terms)[0][0]
        if is_setting or any(term.means("game") for term in found):
            return False
        colours = sum(term.means("colour") for term in found)
        return colours > found[0].means("header", "lead")

    def _orders_players(self, line: Line) -> bool:
        """Where nobody begins, `Anna first` tells whose pick stands first."""
        is_first = any(term.means("header.first") for term in line.terms)
        is_name = (self._lineup.is_known(term) for term in line.terms if not term.ids)
        return is_first and not self._has_cars and any(is_name)

    def _read_part(self, terms: list[Term], number: int) -> bool:
        """Read a header, a note or a piece of a title. False if it is not understood."""
        head, *value = words(terms)
        has_value = has_colon(terms) or (len(terms) > 1 and terms[1].means("mark"))
        if (head.means("word.note") and has_value) or (head.means("word.section") and not value):
            return True
        is_boards = head.of("header") in NOTES and not head.means("header.players")
        if is_boards and has_value and not any(term.means("value", "game") for term in value):
            text = ", ".join(term.text.lower() for term in value)
            self._headers.set(Setting(head.of("header"), printable(text)), number)
            return True
        is_people = head.means("header.players") and (has_value or not self._in_title)
        if self._read_cars(terms, number, is_people) or self._read_people(terms, is_people):
            if is_people:
                self._headers.lines["players"] = number
            return True
        if self._in_title:
            # `Spiel: Reststrom` may itself begin a title, above `game: reststrom`.
            is_early = head.means("header.game") and number < self._last_game_line
            if self._headers.read_title(terms, number) and not is_early:
                self._in_title = False
                self._headers.read(terms, number, is_strict=False)
            return True
        if names := opponents(terms):
            self._lineup.read_names(names)
            terms = [term for term in terms if not any(term is name for name in names)]
        return not words(terms) or self._headers.read(terms, number, self.is_strict)

    def _read_cars(self, terms: list[Term], number: int, is_people: bool) -> bool:
        """Read a line on cars, their drivers, their garages or who begins, if it is one."""
        head, colours = words(terms)[0], sum(term.means("colour") for term in terms)
        has_streets = any(term.street for term in terms)
        is_named = head.means("header.cars", "header.first") and bool(colours or has_streets)
        if not self._has_cars:
            if is_named:
                raise UnknownWordError("header", head.text.lower(), header_names(self._game.name))
            return False
        if self._in_title and not (is_named or is_people or (colours and has_streets)):
            return False
        self._in_title &= not is_named
        rest = self._read_first(terms, number)
        found = [term for term in rest if not term.is_filler]
        are_drivers = (
            len(found)
            == 2 * colours
            == 2 * sum(not term.ids and term.text.istitle() for term in found)
        )
        if has_streets or (is_named and rest is terms):
            self._headers.lines.setdefault("cars", number)
            self._lineup.read_cars(rest)
        elif colours and (is_people or are_drivers):
            self._lineup.read_names(rest)
        elif rest is terms:
            return False
        if words(rest) and not is_people:
            self._headers.read(
                [term for term in rest if not term.means("header.cars")] or rest, number, False
            )
        return True

    def _read_people(self, terms: list[Term], is_people: bool) -> bool:
        if is_people or (not self._in_title and any(term.means("player") for term in terms)):
            self._lineup.read_names(terms)
            return True
        return False

    def _read_first(self, terms: list[Term], number: int) -> list[Term]:
        before = self._lineup.first
        rest = self._lineup.read_first(terms)
        if before and self._lineup.first and before.ids and self._lineup.first.ids != before.ids:
            raise given_twice("first", self._headers.lines["first"])
        if rest is not terms:
            self._headers.lines["first"] = number
        return rest

    def _read_columns(self, line: Line) -> bool:
        if self._columns:
            above = self._columns.number
            raise RuleError("the column names are already given on line {line}", line=above)
        self._columns = line
        return True


def _find_game(lines: list[Line]) -> tuple[str, Line]:
    """The game's name and the line that gives it, which may be a Markdown heading."""
    for line in lines:
        found = words(line.terms)
        if len(found) == 2 and found[0].means("header.format") and not found[1].text.isalpha():
            with blamed(line.number):  # the rest of a later format may mean anything
                if not found[1].means("number.1"):
                    Record({"format": found[1].text})
    for line in filter(game_header, lines):
        return game_header(line), line
    end = next((at for at, line in enumerate(lines) if _has_picks(line)), 0)
    for line in lines[: end or None]:
        head, *value = words(line.terms) or [Term("")]
        if head.means("header.game") and has_colon(line.terms) and len(value) < 2:
            raise RecordError(line.number, UnknownWordError("game", spelt(value).lower(), NAMES))
        if value and value[0].means("game") and nearest(head.text, ["header.game"]):
            raise RecordError(line.number, not_understood(line.terms, None))
    for line in [*lines[:end], *(each.comment for each in lines[:end] if each.comment)]:
        for term in line.terms:
            if term.means("game"):
                return term.of("game"), line
    cause = RuleError("the header '{name}:' is missing", name="game")
    raise RecordError(lines[end].number, cause)


def _has_picks(line: Line) -> bool:
    terms = (line.numbered_comment or line).terms
    return any(term.means("colour", "crossing") for term in terms) and not any(
        term.means("game") for term in terms
    )


def _is_result(line: Line) -> bool:
    if words(line.terms)[0].means("word.win", "word.score") and has_colon(line.terms):
        return True
    is_round = any(term.means("colour", "game") for term in line.terms)
    return not is_round and all(
        any(t.means(each) for t in line.terms) for each in ("word.win", "score")
    )


def _parts(terms: list[Term]) -> Iterator[list[Term]]:
    """A line in as many parts as it has headers with a colon."""
    start = 0
    for at in range(1, len(terms) - 2):
        is_misspelt = not terms[at].ids and terms[at + 2].means("number", "value")
        is_name = terms[at].means("header", "word.note") or (
            is_misspelt and terms[at - 1].text[0] == ","
        )
        begins = is_name and terms[at + 1].means("mark.colon")
        if begins and words(terms[start:at]) and not terms[at + 2].street:
            yield terms[start:at]
            start = at
    yield terms[start:]


def _is_occasion(line: Line) -> bool:
    """Whether it is a note without a colon, such as `Played on Friday at Anna's`."""
    found = words(line.terms)
    is_dated = any(term.means("word.occasion") or _DATE.match(term.text) for term in found)
    return is_dated and len(found) > 1 and not any(term.means("colour") for term in found)


def _speaks_of_car(line: Line) -> bool:
    """Whether a title's line may say who begins, in words that are not known."""
    found = outside_brackets(line.terms)
    has_colour = any(term.means("colour") for term in found)
    is_title = any(term.means("game", "value", "word.against") for term in found)
    return has_colour and not is_title and any(not term.ids for term in found)


def _is_fixture(line: Line) -> bool:
    """Whether it is a title such as `Rot gegen Blau`."""
    versus = any(term.means("word.against", "mark.dash") for term in line.terms)
    return versus and line.round_number is None and len(words(line.terms)) <= 3
