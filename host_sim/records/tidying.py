"""Rewrites a typed record in the plain form, line for line, so that line numbers stay true."""

from collections.abc import Iterator
from itertools import islice

from host_sim.records.spelling import plain_word
from host_sim.records.title import HEADERS, looks_like_round, misspelt_header, without_title
from host_sim.records.typed_line import TypedLine, typed_line
from lightboard.rules import RecordError, RuleError
from lightboard.rules.city import CROSSINGS
from lightboard.rules.games import NAMES
from lightboard.rules.record import MAX_ROUNDS
from lightboard.rules.reststrom import CHIPS

# Far more than the longest record needs. It lets a long file of other text be refused at once.
_MOST_LINES = 2 * MAX_ROUNDS


def plain_lines(lines: list[str]) -> Iterator[str]:
    """The plain form of each line. Raises RecordError for what only the typed form can show."""
    filled = filter(None, (typed_line(number, text) for number, text in enumerate(lines, 1)))
    typed = list(islice(filled, _MOST_LINES + 1))
    if not typed:
        raise RecordError(1, RuleError("the file is empty: a record starts with 'game:'"))
    named = (line.value("game") for line in typed if line.name == "game")
    game = next((name for name in named if name in NAMES), None)
    body = without_title(typed, game)
    headers = {line.number: line for line in body if _is_header(line)}
    for line in headers.values():
        if line.name == "format" and line.value("format") != "1":
            body, headers = [line], {line.number: line}  # the rest may mean anything
            break
    rounds = [line for line in body if line.number not in headers]
    _check_length(typed, rounds)
    _check_headers_come_first(list(headers.values()), rounds)

    written = 0
    numbering = _Numbering()
    for line in body:
        yield from [""] * (line.number - written - 1)
        written = line.number
        if line.number in headers:
            yield f"{line.name}: {line.value(line.name)}"
        else:
            numbering.check(line)
            yield line.as_round(game or "")


class _Numbering:
    """Notices a missing or misplaced round by the numbers, where a record has them."""

    def __init__(self) -> None:
        self._due: int | None = None

    def check(self, line: TypedLine) -> None:
        # People count from 1 again with fresh hands, and in Markdown every item may be `1.`.
        if self._due is not None and line.round_number not in (None, 1, self._due):
            cause = f"this round is numbered {line.round_number}, but round {self._due} is due"
            raise RecordError(line.number, RuleError(cause))
        number = self._due if line.round_number is None else line.round_number
        self._due = None if number is None else number + 1


def _is_header(line: TypedLine) -> bool:
    first = plain_word(line.words[0])
    if first in CHIPS or first in CROSSINGS:
        return False
    return ":" in line.text or first in HEADERS or misspelt_header(line) is not None


def _check_length(typed: list[TypedLine], rounds: list[TypedLine]) -> None:
    if len(rounds) > MAX_ROUNDS:
        cause = f"a record holds at most {MAX_ROUNDS:,} rounds"
        raise RecordError(rounds[MAX_ROUNDS].number, RuleError(cause))
    if len(typed) > _MOST_LINES:
        cause = f"a record holds at most {_MOST_LINES:,} lines of text"
        raise RecordError(typed[-1].number, RuleError(cause))


def _check_headers_come_first(headers: list[TypedLine], rounds: list[TypedLine]) -> None:
    """Blame the line that is out of place; the core would only miss the headers below it."""
    late = [line for line in headers if rounds and line.number > rounds[0].number]
    if late and not looks_like_round(rounds[0]):
        words = " ".join(rounds[0].words[:6])
        cause = f"{words!r} is neither a header nor a round: start a comment with #"
        raise RecordError(rounds[0].number, RuleError(cause))
    given = {line.name for line in headers[: len(headers) - len(late)]}
    for line in late:
        if line.name in HEADERS and line.name not in given:
            cause = f"the header '{line.name}:' must stand above the first round"
            raise RecordError(line.number, RuleError(cause))
