"""Reads all that stands above a game's first round. Each line is one of these:

column names   Round | Anna | Ben
a note         date: Friday
headers        settings, and then the line-up in what they leave
a title        above the first header; without `game:`, anywhere, and it names the game
"""

from collections.abc import Iterator
from itertools import pairwise

from host_sim.records.lineup import Lineup
from host_sim.records.settings import Settings, named
from host_sim.records.tokens import (
    Line,
    Token,
    blamed,
    has,
    kinds,
    misspelt,
    spelt,
    without_remark,
    words,
)
from host_sim.records.vocabulary import nearest
from host_sim.words.text import printable
from lightboard.rules import Record, RecordError, RuleError
from lightboard.rules.city import STREETS
from lightboard.rules.errors import UnknownWordError
from lightboard.rules.games import NAMES, game_named
from lightboard.rules.record import NOTES, header_names
from lightboard.rules.reststrom import CHIPS

# A line with one of these is no row of column names.
_TELLING = ("game", "value", *(f"move.{name}" for name in STREETS))


class Heading:
    """A `record` without rounds, its `lineup` and `columns`, and the `rest` of the lines."""

    def __init__(self, lines: list[Line]) -> None:
        self._name, source = _find_game(lines)
        game = game_named(self._name)
        self.settings = Settings(game, source.number)
        self.lineup = Lineup(game, self.settings)
        self.is_strict = bool(game_header(source))
        self.columns: Line | None = None
        self._table_head: Line | None = None
        self.rest: list[Line] = []
        self._game_line, self._in_title = source.number, True

        is_markdown = any(line.comment is source for line in lines)
        lines = [source if line.comment is source else line for line in lines]
        for index, (line, below) in enumerate(pairwise([*lines, lines[0]])):
            if line.comment and is_markdown:  # then other headings may give rules too
                self.settings.skip_remark(line.comment.tokens, line.number)
            if not words(line.tokens):
                continue
            self._in_title &= line.number < source.number
            if not self._in_title and not below.is_rule and self._begins_rounds(line):
                self.rest = [each for each in lines[index:] if words(each.tokens)]
                break
            with blamed(line.number):
                self._read_line(line, below.is_rule)
        self.columns = self.columns or self._table_head
        for line in self.rest:
            _refuse_late_header(line)
        self.record = self.settings.start(self.lineup.headers())

    def _begins_rounds(self, line: Line) -> bool:
        found = words(without_remark(line.tokens))
        if has(found, "game") or has(found[:1], "header.players") or is_note(line.tokens):
            return False
        if line.round_number is not None and has(found[:2], "round", "word.round"):
            return True
        if line.round_number == 1 and not words(line.body):
            return True
        if self.lineup.has_cars:
            return has(found, "crossing") or has(found[:1], "word.win")
        is_run_together = len(found) < 4 and misspelt(found).means("colour")
        is_setting = has(found[:1], "header", "lead", "value") and has(found, "value")
        return (has(found, "colour") and not is_setting) or is_run_together

    def _read_line(self, line: Line, is_above_rule: bool) -> None:
        if self._in_title and looks_like_round(line) and not _is_fixture(line):
            raise RuleError(
                "a round stands above the first header, but headers such as 'game:' come first"
            )
        if not self._in_title and self._names_columns(line):
            if self.columns:
                above = self.columns.number
                raise RuleError("the column names are already given on line {line}", line=above)
            self.columns = line
            if has(line.tokens, "word.order", "header.first", "lead.first"):  # of play, perhaps
                self.settings.doubt(["first"], line.tokens, line.number)
        elif is_above_rule and not (self._in_title or has(line.tokens, *_TELLING)):
            self._table_head = line
        else:
            self._table_head = None  # it was a table of headers
            for part in _parts(line.tokens):
                self._read_part(part, line.number)

    def _names_columns(self, line: Line) -> bool:
        found = [each for each in line.tokens if not (each.is_filler or each.means("word.section"))]
        if has(found, *_TELLING):
            return False
        players = {self.lineup.find([each]) for each in found}
        is_players = len(players) > 1 and None not in players
        head = words(line.tokens)[0]
        is_denial = head.means("word.not") and not has(line.tokens[:3], "mark")  # unlike `No.`
        is_opened = head.means("word.round", "word.column", "word.order") and not is_denial
        return is_opened or (is_players and not has(line.tokens, "word.against"))

    def _read_part(self, tokens: list[Token], number: int) -> None:
        head, *value = words(tokens)
        has_value = has(tokens[tokens.index(head) + 1 :][:1], "mark") and bool(value)
        if is_note(tokens) or (is_section(tokens) and not has(tokens, "value")):
            self.settings.skip_remark(tokens, number)
            return
        is_boards = head.of("header") in NOTES and not head.means("header.players")
        if is_boards and has_value and not has(value, "value", "game"):
            text = ", ".join(token.text.lower() for token in value)
            self.settings.set(head.of("header"), printable(text), number)
            return
        is_free = self._in_title or not self.is_strict
        self.settings.refuse_slip(tokens, is_free)
        if self._in_title and self.is_strict:
            if self._is_header(tokens):
                self._in_title = False
            elif not (self.settings.are_set_by(tokens) or head.means("header.players")):
                return
        if head.means("header.players") and has_value:
            self.settings.skip_remark(tokens, number)
            rest = tokens
        else:
            rest = self.settings.read(tokens, number)
        if self.lineup.read(rest, number):
            return
        self.settings.skip_prose(rest, number)
        harmless = ["word.all", "lead.variant", "date"]
        harmless += ["header.players", "number"] * has(rest, "header.players")  # 2 players
        is_read = all(each.is_filler or each.means(*harmless) for each in without_remark(rest))
        # `Played on Friday` is a note without a colon, and so is the end of `Game: Reststrom II`.
        is_aside = has(tokens, "word.occasion", "game") and not has(rest, "colour", "crossing")
        if not (is_read or is_free or (value and is_aside)):
            raise not_understood(tokens, self._name)

    def _is_header(self, tokens: list[Token]) -> bool:
        """Whether a line above `game:` ends the title."""
        head = words(tokens)[0]
        if head.means("header.cars", "header.first", "lead.first", "colour"):
            is_car = head.means("header", "lead") and has(tokens, "colour")
            if self.lineup.has_cars and (is_car or any(token.street for token in tokens)):
                return True
        return any(each.name != "game" for each in named(tokens))


def game_header(line: Line) -> str:
    """The game that a line `game: ...` names, or nothing."""
    found = words(line.tokens)
    return found[1].of("game") if len(found) > 1 and found[0].means("header.game") else ""


def looks_like_round(line: Line) -> bool:
    """Whether a line is a round of any game, though perhaps a faulty one."""
    letters, found = kinds(without_remark(line.body), {"C": ["colour"], "X": ["crossing"]})
    if "X" in letters[:3]:
        return letters.count("X") + letters.count("C") > 1
    if letters in ("CN", "NC"):
        return bool(nearest(found[letters.index("N")].text, (f"colour.{name}" for name in CHIPS)))
    is_chips = letters.count("C") > 1
    return is_chips and (line.round_number is not None or letters in ("CC", "NCNC"))


def is_section(tokens: list[Token]) -> bool:
    """Whether a line only says what follows, such as `Rounds:`."""
    found, telling = without_remark(tokens), ("word.section", "lead.variant")
    return has(found, *telling) and all(each.is_filler or each.means(*telling) for each in found)


def is_note(tokens: list[Token]) -> bool:
    """Whether a line is a note such as `date: Friday`, unlike `Ort - Rot`, which is a slip."""
    found = words(tokens)
    is_plain = has(tokens[:3], "mark.colon") and len(found) > 2
    return has(found[:1], "word.note") and (
        is_plain or not has(found[1:2], "colour", "game", "header")
    )


def not_understood(tokens: list[Token], game: str | None) -> RuleError:
    """The error for a line of no known kind."""
    head = words(tokens)[0]
    if has(tokens[:3], "mark.colon") and not head.means("header"):
        return UnknownWordError("header", head.text.lower(), header_names(game))
    return RuleError(
        "{word!r} is neither a header nor a round: start a comment with #", word=spelt(tokens)
    )


def _find_game(lines: list[Line]) -> tuple[str, Line]:
    """The game's name and the line that gives it, which may be a Markdown heading."""
    for line in lines:
        found = words(line.tokens)
        if len(found) == 2 and found[0].means("header.format") and not found[1].text.isalpha():
            with blamed(line.number):  # the rest of a later format may mean anything
                if not found[1].means("number.1"):
                    Record({"format": found[1].text})
    for line in filter(game_header, reversed(lines)):
        return game_header(line), line
    end = next((at for at, line in enumerate(lines) if _has_picks(line)), 0)
    for line in lines[: end or None]:
        head, *value = words(line.tokens) or [Token("")]
        if head.means("header.game") and has(line.tokens[:2], "mark.colon") and len(value) < 2:
            raise RecordError(line.number, UnknownWordError("game", spelt(value).lower(), NAMES))
        if has(value[:1], "game") and nearest(head.text, ["header.game"]):
            cause = UnknownWordError("header", head.text.lower(), header_names())
            raise RecordError(line.number, cause)
    for line in [*lines[:end], *(each.comment for each in lines[:end] if each.comment)]:
        for token in line.tokens:
            if token.means("game"):
                return token.of("game"), line
    raise RecordError(lines[end].number, RuleError("the header '{name}:' is missing", name="game"))


def _has_picks(line: Line) -> bool:
    tokens = (line.numbered_comment or line).tokens
    return has(tokens, "colour", "crossing") and not has(tokens, "game")


def _parts(tokens: list[Token]) -> Iterator[list[Token]]:
    """A line in as many parts as it has headers with a colon."""
    start = 0
    for at in range(1, len(tokens) - 2):
        before, name, colon, value = tokens[at - 1 : at + 3]
        begins = before.means("mark.cell", "mark.bar") and colon.means("mark.colon")
        is_name = name.means("header", "word.note") or value.means("number", "value")
        if begins and is_name and not value.street and words(tokens[start:at]):
            yield tokens[start:at]
            start = at
    yield tokens[start:]


def _is_fixture(line: Line) -> bool:
    """Whether it is a title such as `Rot gegen Blau`."""
    is_short = line.round_number is None and len(words(line.tokens)) <= 3
    return is_short and has(line.tokens, "word.against", "mark.dash")


def _refuse_late_header(line: Line) -> None:
    found = words(line.tokens)
    names = [each.name for each in named(line.tokens) if each.tokens[0] is found[0]]
    if found[0].means("header.cars") and has(found, "colour") and has(found, "move"):
        names.append("cars")
    if names:
        cause = RuleError("the header '{name}:' must stand above the first round", name=names[0])
        raise RecordError(line.number, cause)
