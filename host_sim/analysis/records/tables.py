"""Turns the rows of a table into the lines that one would type without it."""

import csv
import re
from collections import defaultdict
from itertools import chain, pairwise, repeat

from host_sim.analysis.records.grammar import find_all, fits
from host_sim.analysis.records.lines import RULE, SheetLine, split
from host_sim.analysis.records.roster import Roster, nobody, other_order
from host_sim.analysis.records.tokens import (
    STOP,
    Tokens,
    has,
    only,
    spelt,
    tokenize,
    without,
    words,
)
from lightboard.rules import RuleError

_HEADS_ROUNDS = "^ round mark|name|colour|player | cell round stop? (cell | $)"
_BLANK = SheetLine(0, "", [])
_COMMA, _DASH, _OPEN, _CLOSE = tokenize(", - ( )")


def column_names(heading: list[SheetLine], first_round: str) -> SheetLine:
    """The last line such as `Round;Anna;Ben`. One such as `Anna - Ben` must be the very last.

    Without `game:` that may be a title, such as `Berlin, Germany`, unless the round has its marks.
    """
    has_title = not any(line.names_game for line in heading)
    for line, below in reversed(list(pairwise([*heading, _BLANK]))):
        told, cells = without(line.tokens, "mark", "small"), split(line.tokens, "mark")
        is_other = has(without(told, "vague"), "value", "game", "place", "start", "number")
        is_table = RULE.match(below.text) or find_all(line.tokens, _HEADS_ROUNDS)
        is_names = fits(told, "name|player|colour|figure+") and not re.search(r"\w:|=", line.text)
        is_last = below is _BLANK and cells[1:] and max(map(len, cells)) < 3
        is_alike = all(it.text.strip() in first_round + "-/" for it in only(line.tokens, "mark"))
        is_last = is_last and (is_alike or not has_title) and not has(line.tokens, "then")
        if told[1:] and not is_other and (is_table or (is_names and is_last)):
            return line
    return _BLANK


class Columns:
    """A table's column names. The `order` in which they name the players becomes the roster's."""

    def __init__(self, text: str, roster: Roster) -> None:
        self._roster = roster
        self._delimiter = next((mark for mark in "|\t;," if mark in text), "")
        cells = self._labels = self._cells(text)
        if len(cells) < 2:  # the names are only a space apart, if there are any
            cells, self._labels = [[token] for token in chain(*cells)], []
        played = (cell for cell in cells if not has(cell, "figure", "note", "win"))
        parts = [part for cell in played for part in split(cell, "mark", "against", "and")]
        names = [part for part in parts if has(part, "name")]
        roster.introduce([*{spelt(only(name, "name")): name for name in names}.values()])
        found = [player for part in parts for player in roster.players_in(part)]
        order = self.order = list(dict.fromkeys(found))
        # A player's first column holds the picks, and the last the moves.
        is_even = len(order) == len(roster.order) and order[::-1] == [*dict.fromkeys(found[::-1])]
        if not is_even and (found or len(names) >= len(roster.order)):
            strangers = [name for name in names if not roster.players_in(name)]
            raise nobody(strangers[0]) if strangers else other_order(tokenize(text))
        roster.order = order or roster.order

    def row(self, line: SheetLine) -> Tokens:
        """A row's number, its play, its figures by name, and its remarks in brackets."""
        labels, cells = self._labels, self._cells(line.text) if self._labels else []
        is_sum = has(line.tokens[:1], "win", "figure") and not only(line.tokens, "colour")[1:]
        if is_sum or not cells:
            return line.tokens
        if sum(map(bool, labels)) == sum(map(bool, cells)):  # empty cells only align the others
            labels, cells = list(filter(None, labels)), list(filter(None, cells))
        elif not (self._delimiter and cells[1:]):
            return line.tokens
        play: Tokens = []
        remarks: Tokens = []
        figures: dict[str, Tokens] = defaultdict(list)  # columns of one name make one figure
        for label, cell in zip(chain(labels, repeat(labels[-1])), cells, strict=False):
            if has(label, "figure") and has(cell, "number", "tally"):
                known = figures[spelt(label)]
                known += cell if known else [STOP, *words(label), *cell]
            elif has(label, "round") and fits(words(cell), "number"):
                play = [*cell, _COMMA, *play]
            elif has(label, "header.game") and has(cell, "number"):
                raise RuleError("delete the column of games, and begin each game with 'game:'")
            elif has(label, "win") and self._roster.pieces and words(cell):
                remarks += [STOP, *label, *cell]  # in a race nobody wins a single round
            elif has(label, "note", "win"):
                remarks += [_OPEN, *without(cell, "open", "close"), _CLOSE]
            elif not cell and has(label, "moves") and has(line.tokens, "crossing"):
                play += [_DASH, _COMMA]  # the car stays
            elif words(cell) or not has(label, "figure"):
                play += [*cell, _COMMA]
        return [*play, *chain(*figures.values()), *remarks]

    def _cells(self, text: str) -> list[Tokens]:
        text, mark = text.strip(" ").strip("|"), self._delimiter
        cells = next(csv.reader([text], delimiter=mark), []) if mark else re.split(" {2,}", text)
        return [tokenize(cell.strip()) for cell in cells]
