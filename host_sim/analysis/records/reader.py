"""Reads the games in a file, however it was typed or saved, and has the rules referee them."""

import re
from collections.abc import Iterator
from itertools import pairwise, takewhile

from host_sim.analysis.records.grammar import fits
from host_sim.analysis.records.heading import Heading
from host_sim.analysis.records.lines import RULE, SheetLine, blamed, may_be_round, read_line
from host_sim.analysis.records.nicknames import nicknames_on
from host_sim.analysis.records.rounds import Referee
from host_sim.analysis.records.tokens import has, only, spelt, words
from host_sim.analysis.records.vocabulary import hint
from host_sim.core.errors import InputError
from host_sim.core.files.text_file import read_text_lines, source
from host_sim.games.presenters import PRESENTERS
from lightboard.rules import Record, RecordError, Reststrom, RuleError, TrafficLights, read_record
from lightboard.rules.errors import UnknownWordError
from lightboard.rules.games import NAMES, game_named
from lightboard.rules.record import NICKNAMES

# Far more than an evening or a board's history needs. Each is checked before a round is played.
_MOST_LINES = 20_000
_MOST_GAMES = 10_000
_FILLED = re.compile(r'[^\s,;"]')
_PLAYED = ("colour", "crossing", "win", "draw")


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
        texts = read_text_lines(path)
        games = _games(_lines(texts))
    except (InputError, RecordError) as error:
        yield _in_file(path, error) if isinstance(error, RecordError) else error
        return
    for lines in games:
        try:
            record = _read_game(lines)
            for names in filter(None, (nicknames_on(texts[line.number - 1]) for line in lines)):
                record.headers[NICKNAMES] = names
            yield record
        except RecordError as error:
            yield _in_file(path, error)


def _in_file(path: str, error: RecordError) -> InputError:
    if isinstance(error.cause, UnknownWordError):
        gaps = {"file": source(path), "cause": error, "hint": hint(error.cause)}
        return InputError("{file}: {cause}: {hint}", **gaps)
    return InputError("{file}: {cause}", file=source(path), cause=error)


def _lines(texts: list[str]) -> list[SheetLine]:
    """The lines that hold anything. That of `nicknames:` is kept, but without its words."""
    filled = [(number, text) for number, text in enumerate(texts, 1) if _FILLED.search(text)]
    if len(filled) > _MOST_LINES:
        cause = RuleError("a file holds at most {count:,} lines of text", count=_MOST_LINES)
        raise RecordError(filled[_MOST_LINES][0], cause)
    lines = [read_line(at, text if nicknames_on(text) is None else "") for at, text in filled]
    if not any(words(line.tokens) or may_be_round(line.uncommented().tokens) for line in lines):
        raise RecordError(1, RuleError("the file is empty: a record starts with 'game:'"))
    return lines


def _games(lines: list[SheetLine]) -> list[list[SheetLine]]:
    """A `game:` below a game begins another, with its paragraph and any headers just above it."""
    starts = [0]
    for one, other in pairwise(at for at, line in enumerate(lines) if line.names_game):
        between = (at for at in range(one + 1, other) if not has(lines[at].tokens[:1], "header"))
        if played := [at for at in between if has(lines[at].tokens, *_PLAYED)]:
            gap = range(played[-1] + 1, other + 1)
            paragraph = [at for at in gap if lines[at].number > lines[at - 1].number + 1][-1:]
            heading = ("header", "game", "against", *(() if paragraph else ("value", "until")))
            starts.append(min(paragraph + [at for at in gap if has(lines[at].tokens, *heading)]))
        elif lines[one].text.islower():  # but `Spiel: Reststrom` above `game:` is a title
            starts.append(other - has(lines[other - 1].tokens, "header.format"))
    if len(starts) > _MOST_GAMES:
        cause = RuleError("a file holds at most {count:,} games", count=_MOST_GAMES)
        raise RecordError(lines[starts[_MOST_GAMES]].number, cause)
    return [lines[start:end] for start, end in pairwise([*starts, len(lines)])]


def _read_game(lines: list[SheetLine]) -> Record:
    """A game that the desktop has no notation for is read in the plain form."""
    lines = _with_comments_that_count(lines)
    name, naming = _find_game(lines)
    if name in PRESENTERS:
        lines = [line for line in lines if words(line.tokens) or RULE.match(line.text)] or lines
        heading = Heading(game_named(name), PRESENTERS[name].notation, naming, lines)
        if heading.rest or naming.names_game:
            return Referee(heading).run()
        cause = RuleError(
            "no game is found: begin with a line {headers}, and save the file as text or CSV",
            headers=" / ".join(f"'game: {name}'" for name in NAMES),
        )
        raise RecordError(lines[0].number, cause)
    try:
        return read_record(line.text for line in lines)
    except RecordError as error:
        raise RecordError(lines[error.line - 1].number, error.cause) from None


def _with_comments_that_count(lines: list[SheetLine]) -> list[SheetLine]:
    """Without `game:`, Markdown's headings count. Without other rounds, lines `#1 ...` do."""
    if not any(line.names_game for line in lines):
        is_named = any(has(line.tokens, "game") for line in lines)
        lines = [_as_heading(it, is_named, at == 0) for at, it in enumerate(lines)]
    if any(may_be_round(line.tokens) for line in lines):
        return lines
    numbered = [it.uncommented() if re.match(r"#\s*\d", it.comment) else it for it in lines]
    return numbered if any(may_be_round(line.tokens) for line in numbered) else lines


def _as_heading(line: SheetLine, is_game_named: bool, is_first: bool) -> SheetLine:
    """The line without its #, if that makes it a heading of Markdown and not a comment."""
    heading = line.uncommented()
    is_title = not is_game_named and (is_first or has(heading.tokens, "game"))
    is_section = line.comment[:2] == "##" or fits(heading.tokens[:2], "header.game number")
    return heading if is_title or is_section else line


def _find_game(lines: list[SheetLine]) -> tuple[str, SheetLine]:
    """The game's name and the line that gives it. Where none does, the picks show it."""
    title = takewhile(lambda line: not may_be_round(line.tokens), lines)
    for line in [*(line for line in reversed(lines) if line.names_game), *title]:
        if named := only(line.tokens, "game"):
            return named[0].of("game"), line
        if fits(line.tokens[:3], "header.game colon unknown"):
            with blamed(line.number):
                game_named(spelt(line.tokens[1:]).lower())
    is_race = sum(len(only(line.tokens, "crossing")) for line in lines) > 1
    return TrafficLights.name if is_race else Reststrom.name, lines[0]
