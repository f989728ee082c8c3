"""Gathers each round from its lines, and has the rules referee it."""

from host_sim.analysis.records import lines
from host_sim.analysis.records.doubts import refuse_doubts
from host_sim.analysis.records.entries import Choice, Entries, refuse_names_as_round
from host_sim.analysis.records.grammar import cut, find_all, fits
from host_sim.analysis.records.heading import Heading
from host_sim.analysis.records.lines import blamed, without_remarks
from host_sim.analysis.records.results import Results
from host_sim.analysis.records.roster import nobody
from host_sim.analysis.records.tokens import Tokens, has, only, spelt, without, words
from host_sim.core.words.text import printable
from lightboard.rules import Record, RecordError, RuleError
from lightboard.rules.errors import UnknownWordError
from lightboard.rules.record import MAX_ROUNDS

# Among the rounds these tell of the play: `black`, `overload 2`, `5 to 4`, `Ben goes up to 3`.
_NO_RULES = ("colour|effect|figure|gain|draw", "number|who|figure small|unknown|gain* until number")


class Referee:
    """Adds each whole round of a sheet to its heading's record."""

    def __init__(self, heading: Heading) -> None:
        self._heading, self._roster, self._notation = heading, heading.roster, heading.notation
        self._game, self._results = heading.record.game, Results(heading)
        self._played = [it for it in heading.rest if has(it.tokens, self._notation.pick)]
        self._open: list[tuple[int, Entries]] = []  # the lines of a round that is not yet whole
        self._number = 0  # of the latest round, as the sheet counts
        self._announced: int | None = None  # by a line with the number alone
        self._is_numbered = False  # whether the latest round had a number
        self._is_closed = False  # by a word such as `Thanks`, after which a signature may follow
        self._is_by_position = False  # whether a round has picks without names

    def run(self) -> Record:
        """The record with all its rounds. Raises RecordError for the first line that is wrong."""
        heading, roster = self._heading, self._roster
        if len(self._played) > MAX_ROUNDS:
            cause = RuleError("a record holds at most {count} rounds", count=MAX_ROUNDS)
            raise RecordError(self._played[MAX_ROUNDS].number, cause)
        refuse_names_as_round(self._played[:2])
        for line in heading.rest:
            with blamed(line.number):
                for number, tokens in lines.rounds_in(heading.columns.row(line)):
                    self._read(number, roster.tagged(tokens), line.number)
        self._refuse_open_round()
        for line in heading.own:
            with blamed(line.number):
                if self._is_by_position and not (heading.columns.order or self._game.has_moves):
                    roster.refuse_other_order(line.tokens)
                self._results.check_heading(roster.tagged(line.tokens))
        if all(names := [*map(roster.name, range(self._game.players))]):
            heading.record.headers["players"] = printable(", ".join(names))
        return heading.record

    def _read(self, number: int | None, tokens: Tokens, line: int) -> None:
        game = self._game
        entries = Entries(tokens, self._notation, game)
        if game.over or not (entries.picks or (entries.moves and self._open)):
            self._read_prose(number, tokens, line)
            return
        # Alone on its line, a name needs proof that it is no misspelt chip.
        known = "name" if has(tokens, "colon") or number or self._announced or self._open else "who"
        is_part = all(has(label, "who", "all", known) for _, label in entries.picks)
        if not (entries.is_clear and (is_part or len(entries.picks) == game.players)):
            raise self._fault(tokens)
        if len(entries.picks) == game.players or number not in (None, self._number):
            self._refuse_open_round()
        if not self._open:
            self._count(self._announced if number is None else number)
        self._open.append((line, entries))
        self._play_if_whole()

    def _count(self, number: int | None) -> None:
        """Notice a missing or misplaced round by the numbers, where a record has them."""
        due = self._number + 1
        is_afresh = number == 1 and self._notation.counts_afresh(self._game)
        if number not in (None, due) and not is_afresh:
            raise RuleError(
                "this round is numbered {number}, but round {due} is due: "
                "list the rounds in order, from 1, and begin each game with 'game:'",
                number=number,
                due=due,
            )
        self._number, self._announced, self._is_numbered = number or due, None, bool(number)

    def _play_if_whole(self) -> None:
        game, roster = self._game, self._roster
        picks = [pick for _, entries in self._open for pick in entries.picks]
        moves = [move for _, entries in self._open for move in entries.moves]
        roster.introduce([label for _, label in picks])
        picked, moved = self._by_player(picks), self._by_player(moves)
        if len(picked) < game.players or len(moved) < game.players * game.has_moves:
            return
        if len({*moved.values()}) > 1 and not moves[0][1] and list(picked) != roster.order:
            raise RuleError("the picks are in another order than 'cars:': name each move's car")
        parts = ([part[player] for player in sorted(part)] for part in (picked, moved) if part)
        plain = " | ".join(map(self._notation.separator.join, parts))
        self._heading.record.play(*game.read_round(plain))
        played, self._open = self._open, []
        self._is_by_position |= not picks[0][1]
        for line, entries in played:
            with blamed(line):
                self._refuse_doubts(entries.tokens)
                self._results.check_round(roster.tagged(entries.rest))

    def _by_player(self, choices: list[Choice]) -> dict[int, str]:
        """Either all of a round's choices name their players, or all stand in the sheet's order."""
        roster, labels = self._roster, [label for _, label in choices]
        if len(choices) == len(roster.order) and not any(labels):
            return {roster.order[at]: text for at, (text, _) in enumerate(choices)}
        if not all(labels) or any(roster.players_in(without(it, "group"))[1:] for it in labels):
            raise self._fault(self._open[-1][1].tokens)
        found: dict[int, str] = {}
        for text, label in choices:
            players = roster.players_in(label) or roster.order * has(label, "all")
            if has(label, "others"):
                players = [player for player in roster.order if player not in found]
            strangers = only(roster.tagged(label), "name")
            if strangers and (roster.names or roster.pieces):
                raise nobody(strangers)
            if found.keys() & players:
                raise RuleError("a round names each player once")
            found |= dict.fromkeys(players, text)
        return found

    def _read_prose(self, number: int | None, tokens: Tokens, line: int) -> None:
        """A line that is no round: a round's number alone, a check, a remark or a postscript."""
        game, told = self._game, without_remarks(tokens)
        self._is_closed |= has(told, "closing")
        picks = only(told, self._notation.pick)
        is_garbled = number not in (None, self._number) and words(told)
        # One pick or street may be mentioned at the end, as in `Ben won with orange`.
        is_ending = game.over or has(told, "win", "closing")
        is_played = picks[1:] or (has(told, self._notation.pick, "place") and not is_ending)
        is_retold = game.over and has(told, "win")
        if is_garbled or (is_played and not is_retold) or lines.may_be_round(without(told, "who")):
            raise self._fault(tokens)
        if number is not None and not words(told):
            self._refuse_open_round()
            self._announced = number
        self._refuse_doubts(tokens)
        if not (game.over or self._is_closed):
            lines.refuse_nonsense(told)
        is_midway = self._open or (self._played and line < self._played[-1].number)
        if game.over or not is_midway:
            self._results.check_end(tokens, self._is_closed)
            return
        self._results.check_round(told)
        if words(told) and not has(told, "figure", "tally", "effect", "gain", "value"):
            self._roster.refuse_other_order(told)
            is_another = has(told, "rematch") or fits(told[:2], "header.game number")
            if is_another or not (self._is_numbered or fits(words(told), "(who number)+")):
                raise RuleError(
                    "{word!r} may part two games: begin each with a line 'game: {name}', "
                    "or put these words in brackets",
                    word=spelt(told),
                    name=game.name,
                )

    def _refuse_doubts(self, tokens: Tokens) -> None:
        """Even a remark may give a rule, take its round back or turn its players round."""
        for clause in lines.clauses(cut(tokens, *_NO_RULES)):
            refuse_doubts(self._heading.headers, clause, is_wary=False)
        for names in find_all(tokens, "open who (mark|small|against* who)+ close"):
            self._roster.refuse_other_order(names)

    def _refuse_open_round(self) -> None:
        for line, entries in self._open:
            raise RecordError(line, self._fault(entries.tokens))

    def _fault(self, tokens: Tokens) -> RuleError:
        """Why a line is not the round that it may be."""
        if self._game.over:
            return RuleError(
                "the game is over: it ended in round {round}, so begin another with 'game:'",
                round=self._game.rounds,
            )
        if strange := only(without_remarks(tokens), "unknown"):
            known = dict.fromkeys(each.partition(".")[2] for each in self._notation.words.values())
            return UnknownWordError(self._notation.noun, strange[0].text, list(known))
        return self._notation.unclear(self._game, spelt(tokens))
