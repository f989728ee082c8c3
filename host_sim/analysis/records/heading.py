"""Reads all that stands above a game's first round. Each line is one of these:

column names   Round | Anna | Ben
a note         date: Friday
clauses        each of which gives settings, gives the line-up, or is not understood
"""

from functools import lru_cache
from itertools import pairwise

from host_sim.analysis.records.doubts import Doubts
from host_sim.analysis.records.lines import (
    NOTE,
    RULE,
    Line,
    blamed,
    clauses,
    may_be_round,
    without_remarks,
)
from host_sim.analysis.records.lineup import Lineup, unclear_order
from host_sim.analysis.records.patterns import Pattern
from host_sim.analysis.records.settings import Settings
from host_sim.analysis.records.tokens import Token, Tokens, has, only, spelt, split, words
from host_sim.core.words.text import printable
from host_sim.games.presenters import PRESENTERS
from lightboard.rules import Record, RecordError, Reststrom, RuleError
from lightboard.rules.errors import UnknownWordError
from lightboard.rules.games import NAMES, game_named
from lightboard.rules.record import NOTES, header_names

_GAME_HEADER = Pattern("^ header.game game", sees="small")
_WRONG_GAME = Pattern("^ header.game colon it=(any?) $")
_FORMAT = Pattern("^ header.format it=(number|unknown) $")
_FIXTURE = Pattern("^ (name|colour) (against|dash) (name|colour) $")  # Rot gegen Blau
_HEADER = Pattern("^ name=(header) mark (?=mark* (?!mark) any)")
_NEXT_HEADER = Pattern("(cell|dash|stop) (?=(header|lead.variant|note) colon (?!place))")
_DATE = Pattern(  # 3. bis 7. Mai, May 3, 19 bis 22 Uhr
    """(number stop? to | number stop dash)? number stop? calendar | calendar number (to number)?
     | number stop (to|dash) number""",
    sees="small mark",
)
_ORDER = Pattern(  # Ben's chip first
    "^ (?! any*? (begins|win|figure|number|tally)) any*? (order|header.first|player.1)"
)
_FIRST_ROUND = Pattern(
    """^ (round number | number round | column number $ | number.1 $ | win piece | piece win)
     | crossing | ^ (?!header|lead|value|round|column) any*? pick | pick pick
     | ^ column number any*? pick"""
)
_COLUMN_NAMES = Pattern(
    """^ (?! any*? (game|place|number|(?!figure|vague|note) value) | any{0,2} (against|on) )
       ( (?!not) (round|column|order) | column (stop|cell) | any*? cell round (cell|$)
       | ((who|piece) cell?){2,} $ | ((who|name) cell?){2,} figure )"""
)


class Heading:
    """A `record` without rounds, its `lineup`, the line of its `columns`, and the `rest`."""

    def __init__(self, lines: list[Line]) -> None:
        self._name, source = _find_game(lines)
        self.notation = PRESENTERS[self._name].notation
        self.settings = Settings(game_named(self._name), source.number)
        self.lineup = Lineup(self.settings, self.notation)
        self.doubts = Doubts(self.settings)
        self.columns: Line | None = None
        self.rest: list[Line] = []
        self._source, self._has_header = source.number, names_game(source)

        # If no plain line names the game, a line with # may be a heading of Markdown.
        is_markdown = not any(has(line.tokens, "game") for line in lines)
        lines = [source if line.comment is source else line for line in lines]
        lines = [line._replace(tokens=self.with_roles(line.tokens)) for line in lines]
        for index, (line, below) in enumerate(pairwise([*lines, lines[0]])):
            is_table = bool(RULE.match(below.text))
            if line.number >= source.number and not is_table and _begins_rounds(line.tokens):
                self.rest = [each for each in lines[index:] if words(each.tokens)]
                break
            with blamed(line.number):
                if words(line.tokens):
                    self._read_line(line, is_table)
                elif line.comment and is_markdown:
                    self.skip(line.comment.tokens, line.number)
        self.record = self._start()

    def with_roles(self, tokens: Tokens) -> Tokens:
        """The tokens, with what they are in this game: a `pick`, a `piece` and so on."""
        return [_with_roles(self._name, token.text, token.ids) for token in tokens]

    def _start(self) -> Record:
        settings = self.settings
        self.lineup.set_up()
        try:
            record = Record(settings.values)
        except RuleError as error:
            late = (line for line in self.rest if has(line.tokens[:1], f"header.{error.header}"))
            if error.header not in settings.lines and (line := next(late, None)):
                raise RecordError(line.number, late_header(error.header)) from None
            raise RecordError(settings.lines.get(error.header, self._source), error) from None
        self.doubts.refuse()
        self.lineup.seat(record.game)
        return record

    def _read_line(self, line: Line, is_table: bool) -> None:
        tokens = _DATE.replace(line.tokens, lambda date: [Token(spelt(date["all"]), "date")])
        if line.number < self._source:
            if may_be_round(tokens) and not _FIXTURE.find(tokens):
                raise RuleError(
                    "a round stands above the first header, but headers such as 'game:' come first"
                )
        elif self._names_columns(tokens, is_table):
            if self.columns and not is_table:
                above = self.columns.number
                raise RuleError("the column names are already given on line {line}", line=above)
            self.doubts.add(tokens, line.number, is_title=False)
            self.columns = line
            return
        if "|" in line.text and self.columns and not has(self.columns.tokens, "round", "column"):
            self.columns = None  # they were those of a table of headers
        for part in split(_NEXT_HEADER.replace(tokens, [Token("", "part")]), "part"):
            self._read_part(part, line.number)

    def _names_columns(self, tokens: Tokens, is_table: bool) -> bool:
        if is_table:
            return not has(tokens, "game", "place")
        is_numbered_name = has(tokens, "player") and has(tokens[:3], "colon")  # Player 1: Anna
        return not is_numbered_name and bool(_COLUMN_NAMES.find(self.lineup.tagged(tokens)))

    def _read_part(self, tokens: Tokens, line: int) -> None:
        """Below `game:` there is no title, so a line that means nothing may be a round."""
        header = _HEADER.find(tokens)
        name = header["name"][0].of("header") if header else ""
        if NOTE.find(tokens):
            self.skip(tokens, line)
        elif header and name == "players":
            self._read_players(header["rest"], line)
        elif header and name in NOTES and not has(tokens, "value", "game"):
            text = ", ".join(token.text.lower() for token in words(header["rest"]))
            self.settings.add(name, printable(text), line)
        else:
            is_title = not self._has_header or line <= self._source
            outside = words(without_remarks(tokens))
            is_aside = not outside or has(outside, "occasion", "date", "header.players")
            if not (self._read_clauses(tokens, line, is_title) or is_title or is_aside):
                raise not_understood(tokens, self._name)

    def _read_players(self, tokens: Tokens, line: int) -> None:
        if has(tokens, "player") and self.lineup.read_people(tokens):
            return
        if has(tokens, "piece"):
            self._read_clauses(tokens, line, is_title=True)
        else:
            parts = split(without_remarks(tokens), "mark", "and", "against", "number")
            names = parts[:2] + [part for part in parts[2:] if not self.settings.read(part, line)]
            self.lineup.list_people(dict(enumerate(names)))
            self.skip([token for part in split(tokens, "open")[1:] for token in part], line)

    def _read_clauses(self, tokens: Tokens, line: int, is_title: bool) -> bool:
        """Read what is understood, and doubt the rest. False if nothing is understood."""
        found = clauses(tokens)
        unread = [clause for clause in found if not self.settings.read(clause, line)]
        for clause in [*unread, tokens] if found[:1] == unread[:1] else unread:
            self.settings.refuse_slip(clause, is_title)
        if unread == found and self.lineup.read_people(tokens):
            return True
        unread = [clause for clause in unread if not self.lineup.read_people(clause)]
        unread = self.lineup.read_pieces(unread, line)
        for clause in unread:
            is_round = has(clause, "pick") and may_be_round(clause) and not _FIXTURE.find(clause)
            if is_round and line >= self._source:
                raise not_understood(clause, self._name)
            # A bare denial may be about any clause of its line: `Dust Covenant (not today)`.
            is_denial = has(clause, "not") and not has(clause, "about", "header", "value")
            self.skip(words(tokens) if is_denial else clause, line, is_title=True)
        return unread != found

    def skip(self, tokens: Tokens, line: int, is_title: bool = False) -> None:
        """Pass over words that set nothing, unless they might matter."""
        for clause in clauses(self.lineup.tagged(tokens)):
            self.doubts.add(clause, line, is_title)
            named = self.lineup.players_in([it for it in clause if not it.means("player")])
            if _ORDER.find(clause) and named and named[0] > 0:
                raise unclear_order(clause)


@lru_cache(maxsize=4096)
def _with_roles(game: str, text: str, ids: tuple[str, ...]) -> Token:
    token, roles = Token(text, *ids), PRESENTERS[game].notation.ROLES
    return Token(text, *ids, *(role for role in roles if token.means(*roles[role])))


def _begins_rounds(tokens: Tokens) -> bool:
    if has(tokens, "game") or has(words(tokens)[:1], "header.players") or NOTE.find(tokens):
        return False
    is_misspelt = may_be_round(tokens) and not has(tokens, "piece")
    return is_misspelt or bool(_FIRST_ROUND.find(without_remarks(tokens)))


def names_game(line: Line) -> bool:
    """Whether it is the header `game:`."""
    return has(line.tokens[:3], "header.game") and bool(_GAME_HEADER.find(line.tokens))


def _find_game(lines: list[Line]) -> tuple[str, Line]:
    """The game's name and the line that gives it. A sheet of chips that names none is Reststrom."""
    # The rest of a later format may mean anything.
    for line in (line for line in lines if has(line.tokens[:2], "header.format")):
        if (match := _FORMAT.find(line.tokens)) and not has(match["it"], "number.1", "name"):
            with blamed(line.number):
                Record({"format": spelt(match["it"])})
    headers = list(filter(names_game, reversed(lines)))
    for line in headers or [*lines, *(line.comment for line in lines if line.comment)]:
        if named := only(line.tokens, "game"):
            return named[0].of("game"), line
        if match := _WRONG_GAME.find(line.tokens):
            with blamed(line.number):
                game_named(spelt(match["it"]).lower())
    tokens = [token for line in lines for token in (line.comment or line).tokens]
    if has(tokens, "crossing") or len(only(tokens, "colour")) < 2:
        raise RecordError(lines[0].number, no_game())
    return Reststrom.name, lines[0]


def no_game() -> RuleError:
    """The error for text that holds no game."""
    return RuleError(
        "no game is found: begin with a line {headers}, and save the file as text or CSV",
        headers=" / ".join(f"'game: {name}'" for name in NAMES),
    )


def late_header(name: str) -> RuleError:
    """The error for a header among the rounds."""
    return RuleError("the header '{name}:' must stand above the first round", name=name)


def not_understood(tokens: Tokens, game: str) -> RuleError:
    """The error for a line of no known kind."""
    head = words(tokens)[0]
    if has(tokens[:2], "colon") and head.means("unknown"):
        return UnknownWordError("header", head.text.lower(), header_names(game))
    return RuleError(
        "{word!r} is neither a header nor a round: start a comment with #", word=spelt(tokens)
    )
