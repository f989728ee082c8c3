"""Reads the lines from a game's first round on, and has the rules referee them.

After its number, a round's line has one of these layouts, and then perhaps a remark in brackets:

    (who? pick move)*            blue: B4 green, 4AB
    (who? pick)* (who? move)*    B4 green, B1 green | 4AB, -
    (pick who)*                  red (Anna), blue (Ben)

In the patterns C is a colour, X a crossing, M a move and N a name.
"""

import re
from collections.abc import Iterator
from itertools import permutations
from typing import NamedTuple

from host_sim.records.heading import Heading, is_note, is_section, not_understood
from host_sim.records.tokens import (
    Line,
    Token,
    blamed,
    has,
    kinds,
    spelt,
    split,
    without_remark,
    words,
)
from lightboard.rules import Record, RecordError, RuleError
from lightboard.rules.city import CARS, CROSSINGS, STREETS
from lightboard.rules.errors import UnknownWordError
from lightboard.rules.reststrom import CHIPS

_LETTERS = {"C": ["colour"], "X": ["crossing"], "M": ["move"], "N": ["player", "word.all"]}


class _Entry(NamedTuple):
    """A pick or a move as the plain form has it, and the words for its player if there are any."""

    text: str
    who: list[Token]


class Referee:
    """Adds each whole round to the heading's record."""

    def __init__(self, heading: Heading) -> None:
        self._heading, self._record, self._lineup = heading, heading.record, heading.lineup
        game = self._record.game
        self._example = game.write_round(game.legal_picks(0)[:1], [])
        shape = ["C" if word.isalpha() else "X" for word in self._example.split()]
        self._pick_word = "crossing" if "X" in shape else "colour"
        pick = f"(?P<pick>{'|'.join(map(''.join, permutations(shape)))})"
        who = "(?P<who>N+C?|CN*)" if self._lineup.has_cars else "(?P<who>N+)"
        move = "(?P<move>M)"
        self._layouts = [
            *([one + pick + move] for one in (who, "")),
            *([one + pick, other + move] for one in (who, "") for other in ("", who)),
            [pick + "(?P<who>N+)"],
        ]
        self._pick_order = self._move_order = list(range(game.players))
        self._knows_names = False
        # The round so far. It may take a line for each player, or another for the moves.
        self._picks: list[_Entry] = []
        self._moves: list[_Entry] = []
        self._open: Line | None = None
        self._due: int | None = None  # the next round's number, once rounds have numbers
        self._announced: int | None = None  # by a line with the number alone
        self._is_closed = False

    def run(self) -> Record:
        """The record with all its rounds. Raises RecordError for the first line that is wrong."""
        if columns := self._heading.columns:
            with blamed(columns.number):
                self._read_columns(columns.tokens)
        for line in self._heading.rest:
            with blamed(line.number):
                self._read(line)
            self._heading.settings.refuse_doubts()
        self._refuse_open_round()
        return self._record

    def _read_columns(self, tokens: list[Token]) -> None:
        """A player's first column holds the picks, and the last the moves."""
        count = self._record.game.players
        found = [each for token in tokens if (each := self._lineup.find([token])) is not None]
        cells = (kinds(cell, _LETTERS) for cell in split(tokens, "mark.cell", "mark.bar"))
        names = [cell for letters, cell in cells if set(letters) == {"N"}]
        if len(names) == count and not self._lineup.has_cars:
            found, self._knows_names = self._lineup.order(names, True), True
        if sorted(found) != sorted([*range(count)] * (len(found) // count)):
            raise RuleError("the column names must name every player, or none")
        if found:
            self._pick_order = list(dict.fromkeys(found))
            self._move_order = list(dict.fromkeys(reversed(found)))[::-1]

    def _read(self, line: Line) -> None:
        settings = self._heading.settings
        body = without_remark(line.body)
        has_play = has(line.body, self._pick_word)
        if has(body, "word.win") and not has_play:
            self._call(line.tokens)
        elif is_note(line.tokens) or is_section(line.tokens):
            settings.skip_remark(line.tokens, line.number)
        elif not has_play and (self._is_closed or has(line.tokens, "word.closing")):
            self._is_closed = True  # the rest is a postscript
            settings.skip_remark(line.tokens, line.number)
        else:
            self._is_closed = False
            if words(body) or has_play:
                if not (self._add(line, line.body) or self._add(line, body)):
                    raise self._fault(line)
            elif line.round_number is not None:
                self._refuse_open_round()
                self._announced = line.round_number
            settings.skip_remark(line.body[len(body) :], line.number)

    def _call(self, tokens: list[Token]) -> None:
        """The line `won: blue, red` or `red wins`."""
        self._refuse_open_round()
        game, winners = self._record.game, []
        for token in without_remark(tokens) if game.is_called else ():
            if (player := self._lineup.find([token])) is not None:
                winners.append(self._lineup.seated(game).index(player))
            elif token.means("word.against") or not (token.is_filler or token.means("word.win")):
                raise UnknownWordError("winner", token.text, game.player_names())
        self._record.call(winners)

    def _add(self, line: Line, body: list[Token]) -> bool:
        """Add a line's entries to the round, and play it once it is whole. False if none fits."""
        game = self._record.game
        letters, tokens = kinds(list(_with_stays(body)), _LETTERS)
        matches = next(filter(None, (_matches(each, letters) for each in self._layouts)), [])
        picks, moves = (self._entries(matches, tokens, part) for part in ("pick", "move"))
        if moves and not self._lineup.has_cars:
            return False
        is_whole = len(picks) == game.players
        # Alone on its line, a name needs proof that it is no misspelt chip.
        is_marked = has(body, "mark.colon") or self._announced or self._open
        is_part = all(who and (is_marked or self._lineup.find(who) is not None) for _, who in picks)
        if not (is_whole or (is_part and (picks or (moves and self._open)))):
            return False
        if is_whole or line.round_number not in (None, self._due and self._due - 1):
            self._refuse_open_round()
        if not self._open:
            self._count(self._announced if line.round_number is None else line.round_number)
            self._open, self._announced = line, None
        self._picks += picks
        self._moves += moves
        has_moves = len(self._moves) >= game.players * game.has_moves or (
            moves and not moves[0].who
        )
        if len(self._picks) >= game.players and has_moves:
            self._play()
        return True

    def _entries(self, found: list[re.Match[str]], tokens: list[Token], part: str) -> list[_Entry]:
        entries = []
        for match in (each for each in found if part in each.groupdict()):
            who = tokens[slice(*match.span("who"))] if "who" in match.groupdict() else []
            what = tokens[slice(*match.span(part))]
            text, is_all = _plain(what), len(who) < 2 and has(who + what, "word.all")
            count = self._record.game.players
            entries += [_Entry(text, [])] * count if is_all else [_Entry(text, who)]
        return entries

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

    def _play(self) -> None:
        picks, order = self._by_seat(self._picks, self._pick_order)
        moves, _ = self._by_seat(self._moves, self._move_order)
        is_unnamed = len(set(moves)) > 1 and not self._moves[0].who
        if is_unnamed and order not in (self._pick_order, self._move_order):
            raise RuleError("the picks are in another order than 'cars:': name each move's car")
        self._record.play(*self._numbers(picks, moves))
        self._picks, self._moves, self._open = [], [], None

    def _by_seat(self, entries: list[_Entry], order: list[int]) -> tuple[list[str], list[int]]:
        """The entries in the game's order, and the order in which they were typed."""
        if len(entries) != len(order):  # the rules will say so
            return [entry.text for entry in entries], order
        if any(entry.who for entry in entries):
            order = self._lineup.order([entry.who for entry in entries], not self._knows_names)
            self._knows_names = True
        if sorted(order) != list(range(len(entries))):
            raise RuleError("a round names each player once")
        seated = self._lineup.seated(self._record.game)
        return [entries[order.index(player)].text for player in seated], order

    def _numbers(self, picks: list[str], moves: list[str]) -> tuple[list[int], list[int]]:
        read = self._record.game.read_round
        return (
            [read(pick)[0][0] for pick in picks],
            [number for move in moves for number in read(f"{self._example} | {move}")[1]],
        )

    def _refuse_open_round(self) -> None:
        if self._open:
            raise RecordError(self._open.number, self._fault(self._open))

    def _fault(self, line: Line) -> RuleError:
        """Why a line is no round."""
        game = self._record.game
        letters, tokens = kinds(list(_with_stays(line.body)), _LETTERS)
        if not (line.round_number or has(tokens, "colour", "crossing", "move")):
            return not_understood(line.tokens, game.name)
        for token in tokens:
            is_word = not token.ids and any(map(str.isalpha, token.text))
            if is_word and self._lineup.find([token]) is None:
                if self._lineup.has_cars:
                    known = [*CARS, *CROSSINGS, *STREETS, "garage", "-"]
                    return UnknownWordError("word", token.text, known)
                return UnknownWordError("chip", token.text.lower(), CHIPS)
        # The rules say best what is wrong with a pick, or with the number of picks or moves.
        picks, moves = (
            [_plain(tokens[slice(*match.span())]) for match in re.finditer(pattern, letters)]
            for pattern in ("XC?" if self._lineup.has_cars else "C", "M")
        )
        try:
            game.copy().play(*self._numbers(picks, moves))
        except RuleError as error:
            return error
        return RuleError(
            "{word!r} is no part of a round: put a remark in brackets", word=spelt(line.body)
        )


def _matches(layout: list[str], letters: str) -> list[re.Match[str]]:
    """Each of the layout's patterns as often as it fits, if that takes up all the letters."""
    found, end = [], 0
    for pattern in map(re.compile, layout):
        while match := pattern.match(letters, end):
            found.append(match)
            end = match.end()
    return found if end == len(letters) else []


def _plain(tokens: list[Token]) -> str:
    families = ("crossing", "colour", "move")
    return " ".join(name for family in families for token in tokens for name in token.all(family))


def _with_stays(tokens: list[Token]) -> Iterator[Token]:
    """A dash is the move `stay`, unless it joins two words. `stays on 4AB` is one move."""
    edge = Token("", ("mark",))
    padded = [edge, edge, *tokens, edge]
    for earlier, before, token, after in zip(padded, padded[1:], tokens, padded[3:], strict=False):
        if token.means("mark.dash"):
            follows_word = not before.means("mark", "move") or before.means("mark.close")
            joins = follows_word and (not after.means("mark") or after.means("mark.dash"))
            if not joins and not after.means("colour", "crossing", "player") and not after.is_name:
                yield Token("-", ("move.-",))
        elif not (token.street and before.means("word.on") and earlier.means("move.-")):
            yield token
