"""Reads the games in a file, however it was typed or saved, and has the rules referee them."""

from collections.abc import Iterator
from itertools import islice, pairwise

from host_sim.errors import InputError
from host_sim.files.text_file import read_text_lines, source
from host_sim.records.heading import Heading, game_header, looks_like_round
from host_sim.records.rounds import Referee
from host_sim.records.tokens import Line, has, read_line, words
from host_sim.records.vocabulary import hint
from lightboard.rules import Record, RecordError, RuleError
from lightboard.rules.errors import UnknownWordError
from lightboard.rules.record import MAX_ROUNDS

# Far more than the longest record needs. It lets a long file of other text be refused at once.
_MOST_LINES = 2 * MAX_ROUNDS


def load_record(path: str) -> Record:
    """The one game in a file, or on standard input for `-`. Raises InputError otherwise."""
    records = load_records(path)
    if len(records) > 1:
        raise InputError(
            "{file}: this holds {count} games, and one is needed: copy it to a file of its own",
            file=source(path),
            count=len(records),
        )
    return records[0]


def load_records(path: str) -> list[Record]:
    """Every game in a file. Raises InputError for the first one that is wrong."""
    records = []
    for game in each_game(path):
        if isinstance(game, InputError):
            raise game
        records.append(game)
    return records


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
    filled = (read_line(number, text) for number, text in enumerate(texts, 1) if text.strip())
    lines = list(islice(filter(None, filled), _MOST_LINES + 1))
    if not any(words(line.tokens) for line in lines):
        raise RecordError(1, RuleError("the file is empty: a record starts with 'game:'"))
    if len(lines) > _MOST_LINES:
        cause = RuleError("a record holds at most {count:,} lines of text", count=_MOST_LINES)
        raise RecordError(lines[-1].number, cause)
    return lines


def _games(lines: list[Line]) -> list[list[Line]]:
    """A second `game:` begins another game, together with the title and headers just above it."""
    starts = [0]
    for one, other in pairwise(at for at, line in enumerate(lines) if game_header(line)):
        played = [at for at in range(one + 1, other) if _tells_play(lines[at])]
        is_title = game_header(lines[one]) == game_header(lines[other]) and not played
        if is_title and words(lines[one].tokens) != words(lines[other].tokens):
            continue  # `Spiel: Reststrom` above `game: reststrom`
        opening = ("header", "game", "word.note") if played else ("header.format",)
        above = range(played[-1] + 1 if played else max(one + 1, other - 1), other)
        found = (at for at in above if has(lines[at].tokens, *opening))
        starts.append(next(found, other))
    return [lines[start:end] for start, end in pairwise([*starts, len(lines)])]


def _tells_play(line: Line) -> bool:
    found = words((line.numbered_comment or line).tokens)
    is_header = has(found[:1], "header", "word.note") or has(found, "game")
    return has(found, "crossing") or (has(found, "colour", "move") and not is_header)


def _referee(lines: list[Line]) -> Record:
    if len(lines) > MAX_ROUNDS:
        rounds = [line for line in lines if looks_like_round(line)]
        if len(rounds) > MAX_ROUNDS:
            cause = RuleError("a record holds at most {count} rounds", count=MAX_ROUNDS)
            raise RecordError(rounds[MAX_ROUNDS].number, cause)
    heading = Heading(lines)
    has_rounds = any(not has(line.tokens, "word.win", "word.closing") for line in heading.rest)
    numbered = (line.numbered_comment for line in lines if line.numbered_comment)
    if not has_rounds and any(map(looks_like_round, numbered)):
        heading = Heading([line.numbered_comment or line for line in lines])
    return Referee(heading).run()
