"""Reads all that stands above a game's first round: its rules, its players and its column names."""

from itertools import takewhile

from host_sim.analysis.records import lines
from host_sim.analysis.records.by_player import by_rounds, counts_columns, upright, with_drivers
from host_sim.analysis.records.cars import Cars, not_a_car
from host_sim.analysis.records.doubts import refuse_doubts
from host_sim.analysis.records.grammar import cut, find_all, fits
from host_sim.analysis.records.headers import Headers
from host_sim.analysis.records.lines import SheetLine, blamed
from host_sim.analysis.records.roster import Roster
from host_sim.analysis.records.tables import Columns, column_names
from host_sim.analysis.records.tokens import Tokens, has, only, spelt, without, words
from host_sim.games.notation import Notation
from lightboard.rules import Game, RecordError, RuleError

_STARTS_AT = "starts (?=small|mark* place|start)"  # says where a car starts, not that it begins


class Heading:
    """A `record` without rounds, the `roster` and `columns`, and the `rest` of the lines.

    `naming` is the line that names the game. Above it is the title. From it on are the game's
    `own` lines, less the column names.
    """

    def __init__(
        self, game: type[Game], notation: Notation, naming: SheetLine, sheet: list[SheetLine]
    ) -> None:
        self.notation, self._naming = notation, naming
        self.headers, self.roster = Headers(game, naming.number), Roster(max(game.PLAYERS))
        self._cars = Cars(notation.garages)
        sheet = with_drivers([line for line in sheet if not counts_columns(line)])
        sheet = by_rounds(sheet, notation.pick)
        above = list(takewhile(lambda line: not self._begins_rounds(line), sheet))
        own = list(filter(self._is_own, above))
        rest = [line for line in sheet[len(above) :] if words(line.tokens)]
        self.rest = upright(rest, notation.pick)
        labels = column_names(own, rest[0].text if rest else "")
        self.own = [line for line in own if line is not labels]
        self.roster.read(self.own)
        if not self.roster.names:
            self.roster.read([line for line in above if not self._is_own(line)])
        unread = [self._read(line) for line in above]
        if notation.garages:
            moves = [it.of("place") for line in self.rest for it in only(line.tokens, "place")]
            self._cars.seat(self.roster, self.headers, moves)
        with blamed(labels.number):
            self.columns = Columns(labels.text, self.roster)
        for line, clauses in zip(above, unread, strict=True):
            with blamed(line.number):
                self._refuse_doubts(line, clauses, self._is_own(line) and line is not labels)
        self.record = self.headers.record()

    def _is_own(self, line: SheetLine) -> bool:
        return line.number >= self._naming.number

    def _begins_rounds(self, line: SheetLine) -> bool:
        told = words(lines.without_remarks(line.tokens))
        may_be_round = lines.may_be_round(without(line.tokens, "game"))
        if not self._is_own(line) or (line is self._naming and has(told, "game")):
            is_named = find_all(told, f"^ (name {self.notation.pick}){{2}}")  # `Anna red, Ben blue`
            is_fixture = fits(line.tokens, "colour dash colour")
            if (may_be_round or is_named) and not is_fixture:
                cause = RuleError("a round stands above the game's name: begin each with 'game:'")
                raise RecordError(line.number, cause)
            return False
        number, rest = lines.round_number(told)
        is_bare = all(len(token.text) < 3 for token in rest)  # `1` or `1. Y O`, not `1. Spieltag`
        is_numbered = number == 1 and (is_bare or has(told[:2], "round"))
        is_short = [len(it.text) < 3 and not it.means("number") for it in told] == [True, True]
        may_be_round |= is_short and not self._naming.names_game  # `R G`, or two emoji
        is_played = has(told, self.notation.pick) or (may_be_round and not self.notation.garages)
        return (is_numbered or is_played) and not has(told[:1], "header.players")

    def _read(self, line: SheetLine) -> list[Tokens]:
        """Take the rules and the cars from a line, and return its other clauses."""
        unread = []
        is_of_cars = self._is_own(line) or has(line.tokens, "place", "start", "header")
        with blamed(line.number):
            for sentence in lines.sentences(cut(line.tokens, _STARTS_AT, lines.VOTE_LEGEND)):
                rest = [it for it in sentence if not self._read_rules(it, line)]
                if self.notation.garages and is_of_cars and not lines.is_note(line.tokens):
                    rest = self._cars.read(rest, line.number)
                unread += rest
        return unread

    def _read_rules(self, clause: Tokens, line: SheetLine) -> bool:
        """Set the rules that a clause gives, and return whether it is understood whole."""
        is_header = has(clause[:1], "header")
        told = clause if is_header else self.roster.tagged(clause)  # Mr Nord is no variant
        settings = self.headers.settings(told, line.tokens)
        # In a note or on a line with unknown words, `Nord` may be a place and `bis 10` a time.
        is_place = spelt(clause).isalpha() and bool(words(clause)[0].of("value.variant"))
        is_time = fits(words(clause), "until (?!number.5|number.7) number") and not is_header
        is_mixed = (is_place or is_time) and has(self.roster.tagged(line.tokens), "unknown")
        is_aside = is_mixed or lines.is_note(line.tokens)
        is_whole = settings and (is_header or not is_aside)
        if not is_whole:  # some options need only a mention, as every round shows if it is true
            mentioned = (it for token in told for it in self.headers.values_of(token, []))
            shown = () if has(told, "not") else self.notation.shown
            settings = [(name, value) for name, value in mentioned if name in shown]
        for name, value in settings:
            self.headers.add(name, value, line.number, has(clause, f"header.{name}"))
        return bool(is_whole)

    def _refuse_doubts(self, line: SheetLine, clauses: list[Tokens], is_own: bool) -> None:
        """Below `game:` there is no title, so a line that means nothing may be a round."""
        for clause in clauses:
            told = self.roster.tagged(clause)
            is_driver = all(self.roster.players_in(only(clause, it)) for it in ("name", "colour"))
            if self.roster.pieces and is_own and (is_driver or has(told, "place", "start")):
                raise not_a_car(clause)
            refuse_doubts(self.headers, told, is_wary=is_own and not lines.is_note(line.tokens))
        if has(line.tokens[:1], "header.cars") and has(line.tokens[:1], "side"):
            self.roster.refuse_other_order(line.tokens)  # `Turn order: red, blue`
        if is_own and self._naming.names_game and clauses:
            lines.refuse_nonsense(self.roster.tagged(line.tokens))
