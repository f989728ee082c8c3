"""Reads the lines from a game's first round on, and has the rules referee them."""

from dataclasses import dataclass, field

from host_sim.records import remarks
from host_sim.records.entries import Entry, Grammar, Reading
from host_sim.records.headers import not_understood
from host_sim.records.heading import Heading
from host_sim.records.terms import Line, Term, blamed, clauses, outside_brackets, spelt, words
from host_sim.records.vocabulary import nearest
from lightboard.rules import Record, RecordError, RuleError
from lightboard.rules.city import CARS, CROSSINGS, STREETS
from lightboard.rules.errors import UnknownWordError
from lightboard.rules.record import WON
from lightboard.rules.reststrom import CHIPS

_GAME_WORDS = ("colour", "crossing", "move")


@dataclass
class _Round:
    """A round as far as it has been read. It may take a line for each player, or for the moves."""

    line: int
    is_headed: bool  # by a line with its number alone
    entries: list[Entry] = field(default_factory=list)
    readings: list[tuple[int, Reading]] = field(default_factory=list)

    def count(self, part: str) -> int:
        return sum(bool(getattr(entry, part)) for entry in self.entries)


def _by_rounds(lines: list[Line], players: int) -> list[Line]:
    """A sheet with a row of chips for each player, turned into a line for each round."""
    rows = [[term for term in line.terms if not term.is_filler] for line in lines[:players]]
    is_by_players = len(rows) == players and all(
        len(row) == len(rows[0]) > players + 1
        and not row[0].means("colour", "number", "round", "word")
        and all(term.means("colour") for term in row[1:])
        for row in rows
    )
    if not is_by_players:
        return lines
    turned = ([term for row in rows for term in (row[0], row[at])] for at in range(1, len(rows[0])))
    return [lines[0]._replace(terms=each, body=each) for each in turned] + lines[players:]


class Referee:
    """Adds each whole round to the heading's record."""

    def __init__(self, heading: Heading) -> None:
        self._heading = heading
        self._record, self._players = heading.record, heading.players
        self._grammar = Grammar(self._record.game, self._players)
        self._before = self._record.game.copy()
        self._open: _Round | None = None
        self._due: int | None = None  # the next round's number, once rounds have numbers
        self._announced: int | None = None
        self._played: set[str] = set()  # the words of the last round
        self._closing: list[Line] = []  # the remarks since then

    def run(self) -> Record:
        """The record with all its rounds. Raises RecordError for the first line that is wrong."""
        for line in _by_rounds(self._heading.rest, self._record.game.players):
            with blamed(line.number):
                self._read(line)
        self._refuse_open_round()
        for line in self._heading.results:
            with blamed(line.number):
                self._read_remark(line)
        for line in self._closing:
            with blamed(line.number):
                remarks.check_result(line.body, self._record.game, self._players)
        return self._record

    def _read(self, line: Line) -> None:
        reading = self._grammar.read(line.body)
        is_numbered = line.round_number is not None
        if self._is_round(line, reading):
            self._add(line, reading)
        elif is_numbered and self._is_heading(line):
            self._refuse_open_round()
            self._announced = line.round_number
        elif self._is_remark(line):
            if self._open:
                self._open.readings.append((line.number, Reading([], [], line.terms)))
            else:
                self._read_remark(line._replace(body=line.terms))
        elif is_numbered or self._open or self._is_like_round(line):
            raise self._fault(reading)
        else:
            raise not_understood(line.terms, self._record.game.name)

    def _is_round(self, line: Line, reading: Reading) -> bool:
        picks = sum(bool(entry.pick) for entry in reading.entries)
        if not picks or words(line.terms)[0].means("word.note"):
            return bool(reading.entries and self._open)
        if picks == self._record.game.players:
            return True
        # Such as `white is locked`, unlike `Anna: white`.
        label = reading.entries[0].label
        is_players = bool(label) and self._players.find(label) is not None
        return (is_players and not self._is_closed()) or not self._is_remark(line)

    def _is_heading(self, line: Line) -> bool:
        """Whether it is a number alone, or with a word on who begins."""
        found = words(outside_brackets(line.body))
        begins = any(term.means("header.first", "lead.first") for term in found)
        return not found or (begins and not self._has_picks(found))

    def _is_remark(self, line: Line) -> bool:
        found = words(outside_brackets(line.terms))
        if not found or found[0].means("word.note"):
            return True
        if len(self._strangers(found)) > 1 or self._may_be_spoilt_round(line):
            return False
        if any(term.means(*remarks.CLAIMS) for term in found):
            return True
        if self._players.mentioned(found) and any(term.means("number") for term in found[1:]):
            return not self._has_picks(found)
        is_prose = len(found) > 2 or not any(map(self._is_like_game_word, found))
        return self._is_closed() and is_prose and line.round_number is None

    def _is_like_round(self, line: Line) -> bool:
        return self._has_picks(line.body) or self._may_be_spoilt_round(line)

    def _may_be_spoilt_round(self, line: Line) -> bool:
        """Such as `red bleu 1:0`, unlike `white is locked`."""
        if self._record.game.over:
            return False
        for clause in clauses(outside_brackets(line.body)):
            unknown = [
                term for term in clause if not term.ids and self._players.find([term]) is None
            ]
            is_told = any(term.means("word.event", "word.win") for term in clause)
            if self._has_picks(clause) and (not is_told or line.round_number is not None):
                return True
            # In a sentence, a word as short as `got` is no slip for `rot`.
            unknown = [term for term in unknown if len(term.text) > 3 or len(clause) < 3]
            if any(map(self._is_like_game_word, unknown[:4])):
                return True
        return False

    def _is_closed(self) -> bool:
        broken_off = any(t.means("word.unfinished") for line in self._closing for t in line.terms)
        return self._record.game.over or broken_off

    def _read_remark(self, line: Line) -> None:
        if words(line.terms)[0].means("word.note"):
            return
        remarks.check_figures(line.body, self._before, self._record.game, self._players)
        self._hear_winners(line.body)
        if words(line.terms)[0].text.lower() == WON:  # the plain form's, which ends a game
            remarks.check_result(line.body, self._record.game, self._players)
        self._closing = [*self._closing[-20:], line]

    def _hear_winners(self, terms: list[Term]) -> None:
        game = self._record.game
        if game.is_called and any(term.means("word.win") for term in terms):
            if words(terms)[0].means("word.win"):
                for cell in clauses(outside_brackets(terms)):
                    for term in cell:
                        is_listed = len(cell) <= 2 and (not term.ids or term.means("colour"))
                        if is_listed and self._players.find([term]) is None:
                            raise UnknownWordError("winner", term.text, game.player_names())
            winners = remarks.named_winners(terms, self._players)
            if not game.winners or sorted(winners) != list(game.winners):
                self._record.call(winners)

    def _add(self, line: Line, reading: Reading) -> None:
        number = self._announced if line.round_number is None else line.round_number
        if self._open and not self._continues(self._open, line, reading):
            self._refuse_open_round()
        if not self._open:
            self._count(number)
            self._open = _Round(line.number, self._announced is not None)
        self._announced = None
        this, game = self._open, self._record.game
        for entry in reading.entries:
            if any(term.means("word.all") for term in entry.label):
                this.entries += [entry._replace(label=[])] * game.players
            else:
                this.entries.append(entry)
        this.readings.append((line.number, reading))
        self._check_rest(reading)
        if (
            this.count("pick") >= game.players
            and this.count("move") >= game.players * game.has_moves
        ):
            self._open = None
            self._play(this)

    def _continues(self, this: _Round, line: Line, reading: Reading) -> bool:
        if line.round_number is not None and line.round_number + 1 != self._due:
            return False
        if not any(entry.pick for entry in reading.entries):
            return True
        # A misspelt chip beside a right one must not pass for a name.
        is_marked = any(term.means("mark") for term in line.body) or this.is_headed
        picks = this.count("pick") + len(reading.entries)
        return picks <= self._record.game.players and all(
            entry.label and (is_marked or self._players.find(entry.label) is not None)
            for entry in this.entries + reading.entries
        )

    def _count(self, number: int | None) -> None:
        """Notice a missing or misplaced round by the numbers, where a record has them."""
        # People count from 1 again with fresh hands, and in Markdown every item may be `1.`.
        rounds = self._record.game.rounds
        fitting = (None, 1, self._due) if self._due else (None, rounds + 1)
        # Below a title alone, a later start may mean that the title has swallowed a round.
        if number not in fitting and (rounds or not self._heading.is_strict):
            raise RuleError(
                "this round is numbered {number}, but round {due} is due",
                number=number,
                due=self._due or rounds + 1,
            )
        number = self._due if number is None else number
        self._due = None if number is None else number + 1

    def _check_rest(self, reading: Reading) -> None:
        """What follows the entries must be a remark, and not more of a round."""
        first = [term for term in next(iter(clauses(reading.rest)), []) if not term.is_filler]
        if not first:
            return
        is_set_off = reading.rest[0].means("mark")
        is_word = any(map(str.isalnum, first[0].text))  # unlike a smiley
        is_unknown = is_word and not first[0].ids and self._players.find(first[:1]) is None
        # In a table, a cell may hold one word or a bare number.
        is_cell = len(first) == 1 and not self._heading.columns
        is_listed = reading.rest[0].means("mark.cell", "mark.slash") and is_cell
        if (
            len(self._strangers(reading.rest, reading.entries)) > 1
            or all(term.means(*_GAME_WORDS) for term in first)
            or (is_unknown and (not is_set_off or is_listed))
            or (is_unknown and len(first) == 1 and self._is_like_game_word(first[0]))
            or (is_cell and first[0].means("number"))
        ):
            raise self._fault(reading)

    def _play(self, this: _Round) -> None:
        game, players = self._record.game, self._players
        picks = self._in_order([entry for entry in this.entries if entry.pick], players.pick_order)
        moves = self._in_order([entry for entry in this.entries if entry.move], players.move_order)
        typed = [players.find(entry.label) for entry in this.entries if entry.pick and entry.label]
        is_reordered = typed and typed != players.move_order
        if is_reordered and len({move.move for move in moves}) > 1 and not moves[0].label:
            raise RuleError("the picks are in another order than 'cars:': name each move's car")
        places = game.result().get("cars")
        for name, move in zip(game.player_names(), moves, strict=False):
            place = places[name]["at"] if isinstance(places, dict) else move.origin
            if move.origin not in ("", place.replace("start", "garage")):
                gaps = {"car": name, "here": place, "there": move.origin}
                raise RuleError("{car} is on {here}, not on {there}", **gaps)
        self._before = game.copy()
        self._record.play(*self._numbers(picks, moves))
        self._played = {word for entry in picks for word in entry.pick.split()}
        self._closing = []
        for number, reading in this.readings:
            said = reading.rest + reading.asides
            said += remarks.under_columns(reading.rest, self._heading.columns, players)
            with blamed(number):
                if said:
                    remarks.check_figures(said, self._before, game, players)
                    self._hear_winners(said)

    def _in_order(self, entries: list[Entry], order: list[int]) -> list[Entry]:
        if entries and all(entry.label for entry in entries):
            is_first = not (self._record.game.rounds and self._players.names)
            order = self._players.meet([entry.label for entry in entries], is_first)
        elif any(entry.label for entry in entries):
            order = []
        if entries and (
            len(entries) != len(order) or sorted(order) != sorted(self._players.pick_order)
        ):
            raise RuleError("a round names each player once")
        return [entries[order.index(player)] for player in range(len(entries))]

    def _numbers(self, picks: list[Entry], moves: list[Entry]) -> tuple[list[int], list[int]]:
        read, example = self._record.game.read_round, self._grammar.example
        return (
            [read(entry.pick)[0][0] for entry in picks],
            [read(f"{example} | {entry.move}")[1][0] for entry in moves],
        )

    def _refuse_open_round(self) -> None:
        if not (this := self._open):
            return
        for number, reading in this.readings:
            if reading.entries and (error := self._unknown_word(reading)):
                raise RecordError(number, error)
        with blamed(this.line):
            picks = [entry for entry in this.entries if entry.pick]
            moves = [entry for entry in this.entries if entry.move]
            self._record.game.copy().play(*self._numbers(picks, moves))
            raise RuleError("a round names each player once")

    def _fault(self, reading: Reading) -> RuleError:
        """Why a line is no round."""
        if error := self._unknown_word(reading):
            return error
        game, terms = self._record.game, words(reading.rest)
        # The rules say best what is wrong with a pick, or with the number of them.
        picks = [entry.pick for entry in reading.entries if entry.pick]
        for term, after in zip(terms, [*terms[1:], Term("")], strict=False):
            if pick := term.of(self._grammar.family):
                picks.append(f"{pick} {after.of('colour')}" if term.means("crossing") else pick)
        if picks and not any(entry.label for entry in reading.entries):
            game.copy().reveal([game.read_round(pick)[0][0] for pick in picks])
        return RuleError(
            "{word!r} is no part of a round: put a remark in brackets", word=spelt(reading.rest)
        )

    def _unknown_word(self, reading: Reading) -> RuleError | None:
        labels = [entry.label for entry in reading.entries]
        strange = [
            term
            for label in labels
            for term in label
            if self._players.find(label) is None or (not term.ids and self._is_like_game_word(term))
        ]
        found = [
            term
            for term in [*strange, *reading.rest]
            if not term.ids and self._players.find([term]) is None
        ]
        word = next(filter(self._is_like_game_word, found[:8]), None)
        lone = [term for term in words(reading.rest)[:1] if not term.ids] or strange
        if not (word := word or (found[0] if found and lone else None)):
            return None
        if self._grammar.family == "colour":
            return UnknownWordError("chip", word.text.lower(), CHIPS)
        return UnknownWordError("word", word.text, [*CARS, *CROSSINGS, *STREETS, "garage", "-"])

    def _has_picks(self, terms: list[Term]) -> bool:
        return any(term.means(self._grammar.family) for term in terms)

    def _strangers(self, terms: list[Term], entries: list[Entry] | None = None) -> list[Term]:
        """The words that make a pick and were not played just now: two may be a round."""
        played = {word for entry in entries or () for word in entry.pick.split()} or self._played
        family = self._grammar.family
        return [term for term in terms if term.means(family) and term.of(family) not in played]

    def _is_like_game_word(self, term: Term) -> bool:
        has_digit = any(map(str.isdigit, term.text)) and not term.ids
        colours = (f"colour.{name}" for name in CHIPS)
        return term.means(*_GAME_WORDS) or has_digit or bool(nearest(term.text, colours))
