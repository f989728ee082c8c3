"""Writes out the letters that a sheet explains, as in `H = Henrik` or `K = black`."""

import re
from collections import Counter

from host_sim.analysis.records.lines import SheetLine, read_line
from host_sim.analysis.records.tokens import tokenize
from host_sim.core.words.catalogue import languages, look_up
from host_sim.games.notation import Notation

_ENTRY = re.compile(r"(?<![\w'’])([^\W\d]{1,2}) ?= ?([^\W\d]{3,})(?= *($|[,;/|).]|  |\w\w? ?=))")
_SHORT = re.compile(r"(?<![\w'’])[^\W\d]{1,2}(?![\w'’])")


def written_out(lines: list[SheetLine], notation: Notation) -> list[SheetLine]:
    """The lines without the legend's entries, and with each word in the place of its letters."""
    entries = [found for line in lines for found in _ENTRY.finditer(line.text)]
    counts = Counter(found[1] for found in entries)  # `H = red` in each round is no legend
    legend = {
        it[1]: it[2] for it in entries if counts[it[1]] == 1 and _fits(it[1], it[2], notation)
    }
    if not legend:
        return lines
    labels = {label for line in lines for label in re.findall(r"\b(\w): ", line.text)}
    others = _other_colours(legend, notation)
    legend = {letter: others[letter] for letter in others.keys() - labels} | legend
    found = []
    for line in lines:
        text = _ENTRY.sub(lambda entry: "" if entry[1] in legend else entry[0], line.text)
        text = _SHORT.sub(lambda short: legend.get(short[0], short[0]), text)
        found.append(line if text == line.text else read_line(line.number, text))
    return list(filter(None, found))


def _fits(short: str, word: str, notation: Notation) -> bool:
    """Whether it shortens a name or a colour. In a race, `Ed = red` tells of a driver."""
    is_driver = bool(notation.garages and short[1:])
    is_short = {*short.lower()} <= {*word.lower()} and not is_driver
    return is_short and tokenize(word)[0].means("name", "colour")


def _other_colours(legend: dict[str, str], notation: Notation) -> dict[str, str]:
    """Where a legend explains some chips, a capital that begins just one of the others is that."""
    told = {word.lower() for word in legend.values() if tokenize(word)[0].means(notation.pick)}
    chips = notation.words.values() if told else ()
    names = [{str(look_up(chip, lang)).lower() for chip in chips} for lang in languages()]
    others = {name for each in names if told <= each for name in each - told}
    counts = Counter(name[0] for name in others)
    return {name[0].upper(): name for name in others if counts[name[0]] == 1}
