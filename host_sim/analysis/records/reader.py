"""Reads the games in a file, however it was typed or saved, and has the rules referee them."""

import re
from collections.abc import Iterator
from itertools import pairwise

from host_sim.analysis.records.heading import Heading, names_game, no_game
from host_sim.analysis.records.lines import Line, may_be_round, read_line, without_remarks
from host_sim.analysis.records.rounds import Referee
from host_sim.analysis.records.tokens import has, only, spelt, words
from host_sim.analysis.records.vocabulary import hint
from host_sim.core.errors import InputError
from host_sim.core.files.text_file import read_text_lines, source
from lightboard.rules import Record, RecordError, RuleError
from lightboard.rules.errors import UnknownWordError
from lightboard.rules.record import MAX_ROUNDS

# Far more than an evening or a board's history needs. Each is checked before a round is played.
_MOST_LINES = 20_000
_MOST_GAMES = 10_000
_FILLED = re.compile(r'[^\s,;"]')


def load_record(path: str) -> Record:
    """The one game in a file, or on standard input for `-`. Raises InputError otherwise."""
    games = list(each_game(path))
    if len(games) > 1:
        raise InputError(
            "{file}: this holds {count} games, and one is needed: copy it to a file of its own",
            file=source(path),
            count=len(games),
        )
    if isinstance(games[0], InputError):
        raise games[0]
    return games[0]


def each_game(path: str) -> Iterator[Record | InputError]:
    """Every game in a file, or in its place what is wrong with it."""
    try:
        games = _games(_lines(read_text_lines(path)))
    except InputError as error:
        yield error
    except RecordError as error:
        yield _in_file(path, error)
    else:
        for lines in games:
            try:
                yield _referee(lines)
            except RecordError as error:
                yield _in_file(path, error)


def _in_file(path: str, error: RecordError) -> InputError:
    if isinstance(error.cause, UnknownWordError):
        gaps = {"file": source(path), "cause": error, "hint": hint(error.cause)}
        return InputError("{file}: {cause}: {hint}", **gaps)
    return InputError("{file}: {cause}", file=source(path), cause=error)


def _lines(texts: list[str]) -> list[Line]:
    filled = [(number, text) for number, text in enumerate(texts, 1) if _FILLED.search(text)]
    if len(filled) > _MOST_LINES:
        cause = RuleError("a file holds at most {count:,} lines of text", count=_MOST_LINES)
        raise RecordError(filled[_MOST_LINES][0], cause)
    lines = [line for number, text in filled if (line := read_line(number, text))]
    if not any(words(_numbered(line).tokens) for line in lines):
        raise RecordError(1, RuleError("the file is empty: a record starts with 'game:'"))
    return lines


def _games(lines: list[Line]) -> list[list[Line]]:
    """A second `game:` begins another game, together with the title and headers just above it."""
    starts = [0]
    for one, other in pairwise(at for at, line in enumerate(lines) if names_game(line)):
        played = [at for at in range(one + 1, other) if _tells_play(_numbered(lines[at]))]
        above, below = words(lines[one].tokens), words(lines[other].tokens)
        # `Spiel: Reststrom` just above `game: reststrom` is a title.
        if played or spelt(above) == spelt(below) or above[1].ids != below[1].ids:
            opening = ("header", "game", "note") if played else ("header.format",)
            gap = range(played[-1] + 1 if played else max(one + 1, other - 1), other)
            starts.append(next((at for at in gap if has(lines[at].tokens, *opening)), other))
    if len(starts) > _MOST_GAMES:
        cause = RuleError("a file holds at most {count:,} games", count=_MOST_GAMES)
        raise RecordError(lines[starts[_MOST_GAMES]].number, cause)
    return [lines[start:end] for start, end in pairwise([*starts, len(lines)])]


def _tells_play(line: Line) -> bool:
    found = words(line.tokens)
    is_header = has(found[:1], "header", "note") or has(found, "game")
    return has(found, "crossing") or (has(found, "colour", "move") and not is_header)


def _numbered(line: Line) -> Line:
    """The round that a comment `#3 ...` may be, or else the line."""
    return line.comment if line.comment and has(line.comment.tokens[:1], "number") else line


def _referee(lines: list[Line]) -> Record:
    heading = Heading(lines)
    is_numbered = any(may_be_round(_numbered(line).tokens) for line in lines if line.comment)
    if is_numbered and not any(has(line.tokens, "pick") for line in heading.rest):
        heading = Heading([_numbered(line) for line in lines])
    if not (heading.rest or any(map(names_game, lines))):
        raise RecordError(lines[0].number, no_game())
    _refuse_too_many_rounds(heading)
    return Referee(heading).run()


def _refuse_too_many_rounds(heading: Heading) -> None:
    """By the count of the picks, since to play so many rounds takes seconds."""
    picks, players = 0, heading.record.game.players
    for line in heading.rest:
        found = only(line.tokens, "pick")
        picks += len(only(without_remarks(line.tokens), "pick") if found[players:] else found)
        if picks > players * MAX_ROUNDS:
            cause = RuleError("a record holds at most {count} rounds", count=MAX_ROUNDS)
            raise RecordError(line.number, cause)
