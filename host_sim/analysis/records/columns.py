"""A table's column names: the order of the players, and the columns of figures and remarks."""

import csv
import re
from collections.abc import Callable
from itertools import chain, repeat

from host_sim.analysis.records.lines import STOP
from host_sim.analysis.records.lineup import Lineup, nobody
from host_sim.analysis.records.tokens import Token, Tokens, has, only, split, tokenize, words
from lightboard.rules import RuleError

_COMMA = Token(",", "mark.cell")


class Columns:
    """The order in which a row gives the players' `picks` and their `moves`."""

    def __init__(
        self, text: str, roles: Callable[[Tokens], Tokens], lineup: Lineup, players: int
    ) -> None:
        self._lineup, self._with_roles = lineup, roles
        self._delimiter = next((mark for mark in "|\t;," if mark in text), "")
        cells = self._labels = self._cells(text)
        if len(cells) < 2:  # the names are only a space apart, if there are any
            cells, self._labels = [[token] for token in chain(*cells)], []
        played = (cell for cell in cells if not has(cell, "figure", "note"))
        parts = [part for cell in played for part in split(cell, "mark", "against", "and")]
        names = [only(part, "name", "pick") for part in parts if has(part, "name")]
        if len(names) >= players:
            lineup.introduce(names[:players])
        found = [player for part in parts for player in lineup.players_in(part)]
        strangers = [name for name in names if not lineup.players_in(name)]
        is_even = sorted(found) == sorted([*range(players)] * (len(found) // players))
        if strangers and (not is_even or (not found and len(strangers) >= players)):
            raise nobody(strangers[0])
        if not is_even:
            raise RuleError("the column names must name every player, or none")
        # A player's first column holds the picks, and the last the moves.
        self.picks = list(dict.fromkeys(found or range(players)))
        self.moves = list(dict.fromkeys(reversed(found or range(players))))[::-1]

    def row(self, text: str) -> Tokens | None:
        """A row as if typed without columns: its number, its play, and each figure by name."""
        labels, cells = self._labels, self._cells(text) if self._labels else []
        if labels and sum(map(bool, labels)) == sum(map(bool, cells)):  # empty cells only align
            labels, cells = list(filter(None, labels)), list(filter(None, cells))
        elif not (labels and self._delimiter):
            return None
        play: Tokens = []
        figures: Tokens = []
        for label, cell in zip(chain(labels, repeat(labels[-1])), cells, strict=False):
            if has(label, "figure") and has(cell, "number", "tally"):
                name = [t for t in label if t.means("figure") or self._lineup.players_in([t])]
                figures += [STOP, *(() if has(cell, "figure", "name", "piece") else name), *cell]
            elif has(label, "column") and len(words(cell)) == len(only(cell, "number")):
                play = [*cell, _COMMA, *play]
            elif not has(label, "note") and (words(cell) or not has(label, "figure")):
                play += [*cell, _COMMA]
        return play + figures

    def _cells(self, text: str) -> list[Tokens]:
        text, mark = text.strip(" ").strip("|"), self._delimiter
        cells = next(csv.reader([text], delimiter=mark)) if mark else re.split(" {2,}", text)
        return [self._with_roles(tokenize(cell)) for cell in cells]
