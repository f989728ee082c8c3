"""Reads the lines from a game's first round on, and has the rules referee them."""

from collections.abc import Iterator

from host_sim.analysis.records.checks import check_figures, check_result
from host_sim.analysis.records.columns import Columns
from host_sim.analysis.records.entries import Entries, Entry, bare, plain, read_entries
from host_sim.analysis.records.heading import Heading, late_header, not_understood
from host_sim.analysis.records.lines import (
    NOTE,
    Line,
    blamed,
    clauses,
    may_be_round,
    round_number,
    without_remarks,
)
from host_sim.analysis.records.lineup import nobody, unclear_order
from host_sim.analysis.records.patterns import Pattern
from host_sim.analysis.records.tokens import Tokens, has, only, spelt, tokenize, words
from host_sim.core.words.text import printable
from lightboard.rules import Record, RecordError, RuleError

_PEOPLE = Pattern(
    """^ (?! any*? (tally|figure|effect))
       (name+ pick against? name+ pick | name* pick against name* pick)""",
    sees="colon",
)
_STRANGE = Pattern("unknown | symbol | (?!who) initial")
_NEXT_ROUND = Pattern("(?<!figure) round? number (?!cell|dash) (?=any*? pick)")
_LOOSE_PICK = Pattern("crossing colour? | pick")
_HEADER = Pattern("^ (?!figure) header any", sees="small")
_WHO = "(who|piece) (and? (who|piece))*"
_HOW = "(small|draw|all|step|figure|number|round|section|header.first)*"
_CALL = Pattern(f"^ {_HOW} ({_WHO} {_HOW} win | win {_HOW} {_WHO}) {_HOW} $")


class Referee:
    """Adds each whole round to the heading's record."""

    def __init__(self, heading: Heading) -> None:
        self._heading, self._record, self._lineup = heading, heading.record, heading.lineup
        game = self._game = heading.record.game
        moves = [game.legal_moves(player)[0] for player in range(game.players * game.has_moves)]
        self._example = game.write_round(game.legal_picks(0)[: game.players], moves)
        pick = tokenize(game.write_round(game.legal_picks(0)[:1], []))
        self._parts = [token.ids[0].partition(".")[0] for token in pick]
        names = heading.columns or Line(0, "", [])
        with blamed(names.number):
            self._columns = Columns(names.text, heading.with_roles, self._lineup, game.players)
        self._open: list[tuple[int, Tokens, Entries]] = []  # the lines of a round that is not whole
        self._number = 0  # of the latest round, as the sheet counts
        self._announced: int | None = None  # by a line with the number alone
        self._allows_prose = False  # among numbered rounds, and in a postscript

    def run(self) -> Record:
        """The record with all its rounds. Raises RecordError for the first line that is wrong."""
        if self._heading.rest:
            self._refuse_names_as_round(*self._heading.rest[:2])
        for line in self._heading.rest:
            with blamed(line.number):
                for number, tokens in _rounds_in(self._columns.row(line.text) or line.tokens):
                    self._read(number, self._lineup.tagged(tokens), line.number)
            self._heading.doubts.refuse()
        self._refuse_open_round()
        if all(names := self._lineup.names()):
            self._record.headers["players"] = printable(", ".join(names))
        return self._record

    def _refuse_names_as_round(self, line: Line, below: Line | None = None) -> None:
        """`Rot gegen Blau` and `Anna Schwarz, Ben Weiß` are rounds only if the next looks alike."""
        people = match["all"] if (match := _PEOPLE.find(line.tokens)) else []
        names = only(people, "name")
        if below:
            labels = {token.text for token in only(people, "name", "against")}
            is_alike = labels <= {token.text for token in below.tokens}
            is_round = is_alike and (not names or _is_one_case(below.tokens))
        else:
            is_round = not names or bool(self._lineup.players_in(names))
        if people and not is_round and (not names or _is_one_case(people)):
            cause = RuleError(
                "{word!r} may be a round or the players' names: number the rounds, "
                "or put 'players:' before the names",
                word=spelt(people),
            )
            raise RecordError(line.number, cause)

    def _read(self, number: int | None, tokens: Tokens, line: int) -> None:
        found = bare(tokens, self._game, self._heading.notation)
        entries = picks, moves, rest = read_entries(found, self._game, self._parts)
        is_whole = len(self._each(picks)) == self._game.players
        # Alone on its line, a name needs proof that it is no misspelt chip.
        is_marked = has(tokens, "colon") or self._announced or self._open
        is_part = all(who and (is_marked or not has(who, "name")) for _, who in picks)
        if self._game.over or not (is_whole or (is_part and (picks or (moves and self._open)))):
            self._read_prose(number, tokens, line)
            return
        for clause in clauses(rest):  # it may tell of the picks, as in `orange beats green`
            named = {plain([token]) for token in only(clause, "pick", "place")}
            is_told = has(clause, "beats", "win") and named <= {pick.text for pick in picks}
            if has(rest[:1], "unknown") or ((named or may_be_round(clause)) and not is_told):
                raise self._fault(tokens)
        if is_whole or number not in (None, self._number):
            self._refuse_open_round()
        if not self._open:
            self._count(self._announced if number is None else number)
        self._open.append((line, tokens, entries))
        self._play_if_whole()

    def _read_prose(self, number: int | None, tokens: Tokens, line: int) -> None:
        """A line that is no round: a round's number alone, a check, a remark or a postscript."""
        game, settings = self._game, self._heading.settings
        found = [] if NOTE.find(tokens) else without_remarks(tokens)
        picks, is_strange = only(found, "pick", "place"), _STRANGE.find(found)
        is_told = game.over and number is None and (len(picks) < 2 or has(found, "win"))
        is_round = may_be_round(words(tokens)) or (number and is_strange and not game.over)
        if (picks and not is_told) or (is_round and not NOTE.find(tokens)):
            raise self._fault(tokens)
        header = _HEADER.find(tokens)
        if (pair := header and settings.pair(*words(header["all"]))) and not settings.holds(*pair):
            raise late_header(pair[0])
        if number is not None:
            self._refuse_open_round()
            self._announced = number
        self._heading.skip(tokens, line)
        self._heading.doubts.refuse()
        self._allows_prose |= has(found, "closing")
        if self._open:
            self._open.append((line, [], Entries([], [], found)))
        elif self._check(found, is_of_round=False) or game.over:
            return
        elif self._lineup.players_in(only(found, "who")) == self._columns.picks[::-1]:
            raise unclear_order(found)
        if is_strange and not self._allows_prose:
            raise not_understood(tokens, game.name)

    def _call(self, tokens: Tokens) -> None:
        """With wooden cars the result is no check. It names the winners, and so is read whole."""
        named = only(tokens, "who", "piece")
        if not (_CALL.find(tokens) and all(self._lineup.seats([each]) for each in named)):
            raise RuleError(
                "{word!r} is not clear as a result: write it like 'won: {car}'",
                word=spelt(tokens),
                car=self._game.player_names()[0],
            )
        self._record.call(self._lineup.seats(named))

    def _count(self, number: int | None) -> None:
        """Notice a missing or misplaced round by the numbers, where a record has them."""
        due = self._number + 1
        is_afresh = number == 1 and self._heading.notation.counts_afresh(self._game)
        if number not in (None, due) and not is_afresh:
            raise RuleError(
                "this round is numbered {number}, but round {due} is due: "
                "list the rounds in order, from 1",
                number=number,
                due=due,
            )
        self._number, self._announced, self._allows_prose = number or due, None, bool(number)

    def _each(self, entries: list[Entry]) -> list[tuple[int | None, Entry]]:
        """Each entry once for each player whom it names, or with None."""
        found: list[tuple[int | None, Entry]] = []
        for entry in entries:
            everyone = range(self._game.players) if has(entry.who, "all") else [None]
            found += [(player, entry) for player in self._lineup.players_in(entry.who) or everyone]
        return found

    def _by_player(self, entries: list[Entry], order: list[int]) -> dict[int, Entry]:
        """The entries by the sheet's players, in the order in which they were typed."""
        for token in (token for entry in entries for token in entry.who):
            if self._lineup.find(token) is None and not token.means("all"):
                raise nobody([token])
        typed = self._each(entries)
        turns = zip(order, typed, strict=False)
        found = {turn if player is None else player: entry for turn, (player, entry) in turns}
        if len(found) < len(typed) or not {*found} <= {*order}:
            raise RuleError("a round names each player once")
        return found

    def _play_if_whole(self) -> None:
        game, columns = self._game, self._columns
        picks = [entry for _, _, entries in self._open for entry in entries.picks]
        moves = [entry for _, _, entries in self._open for entry in entries.moves]
        awaits_moves = len(self._each(moves)) < game.players * game.has_moves
        if len(self._each(picks)) < game.players or (awaits_moves and all(m.who for m in moves)):
            return
        if len(picks) == game.players and all(entry.who for entry in picks):
            self._lineup.introduce([entry.who for entry in picks])
        picked, moved = self._by_player(picks, columns.picks), self._by_player(moves, columns.moves)
        is_unnamed = len({entry.text for entry in moves}) > 1 and not moves[0].who
        if is_unnamed and list(picked) not in (columns.picks, columns.moves):
            raise RuleError("the picks are in another order than 'cars:': name each move's car")
        seated = self._lineup.seated
        texts = ([part[each].text for each in seated if each in part] for part in (picked, moved))
        self._record.play(*game.read_round(self._heading.notation.plain_round(game, *texts)))
        lines, self._open = self._open, []
        for line, _, (_, _, rest) in lines:
            with blamed(line):
                if words(rest):
                    self._check(self._lineup.tagged(rest), is_of_round=True)
                    self._heading.skip(rest, line)

    def _check(self, tokens: Tokens, is_of_round: bool) -> bool:
        """Beside a round, `wins` may mean that round. A final score may put the winner first."""
        game, lineup = self._game, self._lineup
        order = [lineup.seated.index(player) for player in self._columns.picks]
        by_rank = sorted(order, key=lambda player: is_of_round or player not in game.winners)
        if game.is_called and not game.winners and has(tokens, "win"):
            self._call(tokens)
        elif game.over or not is_of_round:
            check_result(tokens, game, lineup)
        figures = self._heading.notation.figures(game)
        return check_figures(tokens, figures, lineup, [order, by_rank]) or has(tokens, "win")

    def _refuse_open_round(self) -> None:
        if self._open:
            tokens = [token for _, each, _ in self._open for token in each]
            raise RecordError(self._open[0][0], self._fault(tokens))

    def _fault(self, tokens: Tokens) -> RuleError:
        """Why those tokens are no round. The rules say best what is wrong with a pick."""
        game, notation = self._game, self._heading.notation
        found = bare(tokens, game, notation)
        if strange := only(found, "unknown"):
            return notation.unknown(strange[0].text)
        picks = [plain(match["all"]) for match in _LOOSE_PICK.find_all(found)]
        moves = [plain([token]) for token in only(found, "step")]
        try:
            if picks:
                game.copy().play(*game.read_round(notation.plain_round(game, picks, moves)))
        except RuleError as error:
            return error
        return RuleError(
            "{word!r} is not clear as a round: write it like '{example}', with remarks in brackets",
            word=spelt(tokens),
            example=self._example,
        )


def _is_one_case(tokens: Tokens) -> bool:
    """Whether the colours are written like the names beside them, as surnames would be."""
    return len({token.text.istitle() for token in only(tokens, "name", "pick")[:4]}) < 2


def _rounds_in(tokens: Tokens) -> Iterator[tuple[int | None, Tokens]]:
    """Each round's number and what follows it. Numbered rounds may share a line."""
    number, tokens = round_number(tokens)
    for match in _NEXT_ROUND.find_all(without_remarks(tokens)) if number else ():
        if number and round_number(match["all"])[0] == number + 1:
            yield number, without_remarks(tokens)[: -len(match["all"] + match["rest"])]
            number, tokens = number + 1, match["rest"]
    yield number, tokens
