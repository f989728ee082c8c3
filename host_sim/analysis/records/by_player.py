"""Turns what a sheet lists player by player into ordinary lines."""

import re
from itertools import pairwise, takewhile, zip_longest

from host_sim.analysis.records.grammar import cut, find_all, fits
from host_sim.analysis.records.lines import SheetLine, round_number
from host_sim.analysis.records.tokens import Tokens, has, only, tokenize, without, words

_DELIMITER = re.compile(r"[,;:|\t]")
_COLON = tokenize(":")


def by_rounds(lines: list[SheetLine], pick: str) -> list[SheetLine]:
    """The lines, where each player has a numbered list of picks below their name."""

    def is_entry(line: SheetLine) -> bool:
        return bool(round_number(line.tokens)[0]) and len(only(line.tokens, pick)) == 1

    heads: dict[int, Tokens] = {}  # the name above each list, by the place of its first entry
    head: Tokens = []
    for at, line in enumerate(lines):
        if is_entry(line) and round_number(line.tokens)[0] == 1:
            heads[at] = head
        if words(line.tokens) and not fits(line.tokens[:2], "round cell"):  # not column names
            head = line.tokens[:1]
    if len(heads) < 2 or not all(has(head, "name", "colour") for head in heads.values()):
        return lines
    lists = [[_labelled(it, heads[at]) for it in takewhile(is_entry, lines[at:])] for at in heads]
    entries = [line for row in zip_longest(*lists) for line in row if line]
    taken, last = {line.number for line in entries}, lists[-1][-1].number
    above = [line for line in lines if line.number < last and line.number not in taken]
    return above + entries + [line for line in lines if line.number > last]


def _labelled(line: SheetLine, label: Tokens) -> SheetLine:
    number, rest = round_number(line.tokens)
    return SheetLine(line.number, "", [*tokenize(f"{number}."), *label, *_COLON, *rest])


def counts_columns(line: SheetLine) -> bool:
    """Whether it is the `Round 1 2 3` above a table with a column for each round."""
    told = [token.text for token in without(line.tokens, "mark", "round")]
    return len(told) > 2 and told == [str(at + 1) for at in range(len(told))]


def upright(lines: list[SheetLine], pick: str) -> list[SheetLine]:
    """The lines, where a table with a row for each player and a column for each round is turned."""
    cell = f"({pick} colour? | number|tally)" if pick != "colour" else f"{pick}|number|tally"
    told = (words(line.tokens) for line in lines)
    table = takewhile(lambda it: fits(it, f"name|player|figure|small+ {cell}{{3,}}"), told)
    rows = [(cut(row, cell), find_all(row, cell)) for row in table]
    if len(rows) < 2 or len({len(cells) for _, cells in rows}) > 1:
        return lines
    return [
        SheetLine(line.number, "", [*label, *_COLON, *cells[at]])
        for at in range(len(rows[0][1]))
        for line, (label, cells) in zip(lines, rows, strict=False)
    ] + lines[len(rows) :]


def with_drivers(lines: list[SheetLine]) -> list[SheetLine]:
    """The lines, where the rows `,Anna,Ben` and `Car,blue,red` become `Anna blue Ben red`."""
    for one, other in pairwise(line for line in lines if words(line.tokens)):
        names, colours = only(one.tokens, "name"), only(other.tokens, "colour")
        is_above = _DELIMITER.findall(one.text) == _DELIMITER.findall(other.text)
        is_pair = fits(words(one.tokens + other.tokens), "small|header? name+ small colour{2,}")
        if is_above and is_pair and len(names) == len(colours):
            cars = [token for car in zip(names, colours, strict=True) for token in car]
            above, below = lines[: lines.index(one)], lines[lines.index(other) + 1 :]
            return [*above, SheetLine(other.number, "", cars), *below]
    return lines
