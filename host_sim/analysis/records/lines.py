"""The lines of a record, and their parts: comments, round numbers, remarks and clauses."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from host_sim.analysis.records.patterns import Pattern
from host_sim.analysis.records.tokens import Token, Tokens, has, only, split, tokenize, words
from host_sim.analysis.records.vocabulary import slips
from lightboard.rules import RecordError, RuleError

_LONGEST_LINE = 2000  # characters, without a comment
_DEEPEST_BRACKETS = 4

_SKIPPED = re.compile(r"[\s>]*((```|~~~)\w*\s*$|//|sep=.$)")  # a fence, a comment, Excel's hint
_BULLET = re.compile(r"^[ >\xa0]*(?:\s*[-+•]\s+(?=[^\s,;|-]))?")
_CELL_ERROR = re.compile(r"(#[A-ZÄÖÜ/0]{2,9}[!?]|#N/A|#NV|#{3,20}) *[,;\t]")
_NUMBER_SIGN = re.compile(r"^([\s|\"]*)#(?=\"? *[,;|\t][,;|\s\"]*\w)")  # as a column's name
RULE = re.compile(r"(?=.*\|)(?=.*-)[-|:+\s]*$")  # below the column names of a Markdown table

STOP = Token(".", "mark.stop")

_NUMBER = Pattern("^ ((round|column) number | number round?)", sees="small")
_REMARK = Pattern("open ((?!open|close) any)* close")
_TWO_PICKS = Pattern(
    """^ any{0,3} crossing any*? (crossing|colour) | ^ ((name|who|player)? colour){2} $
     | ^ (round|column)? number any*? colour any*? colour"""
)
_TWO_WORDS = Pattern("^ ((round|column)? number)? one=(name|colour) against? two=(name|colour) $")
NOTE = Pattern("^ note (colon (?!game) any any | (?! colon? (colour|game|header)))")
# A mark does not end a clause after a lone label, after `vs`, or between two numbers.
_GLUE = Pattern(
    """(^ | (?<=cell|colon)) (header|lead|win) (cell|dash) | colon cell | against stop
     | number ((cell|dash) number (?!name|who|piece|figure|occasion|header|date))+""",
    sees="small mark",
)


class Line(NamedTuple):
    """A line that is not blank."""

    number: int  # in the file, from 1
    text: str
    tokens: Tokens
    comment: "Line | None" = None  # what follows a # that begins the line


def read_line(number: int, text: str) -> Line | None:
    """A line of a file taken apart, or None if it holds nothing."""
    text = "" if _SKIPPED.match(text) else _NUMBER_SIGN.sub(r"\1No", _BULLET.sub("", text))
    if fault := _CELL_ERROR.match(text):  # it would pass for a comment
        cause = RuleError("this row begins with a spreadsheet's error, {word!r}", word=fault[1])
        raise RecordError(number, cause)
    text, sign, comment = text.partition("#")
    if len(text.rstrip(",;\t ")) > _LONGEST_LINE:
        cause = RuleError("a line holds at most {count:,} characters", count=_LONGEST_LINE)
        raise RecordError(number, cause)
    line, comment = _line(number, text), comment.lstrip("#").partition("#")[0]
    if sign and not words(line.tokens):
        return Line(number, "", [], _line(number, comment))
    if sign and words(line.tokens) == only(line.tokens, "round"):  # Round #3
        return _line(number, text + comment)
    return line if words(line.tokens) or RULE.match(text) else None


def _line(number: int, text: str) -> Line:
    return Line(number, text[:_LONGEST_LINE], tokenize(text[:_LONGEST_LINE]))


def round_number(tokens: Tokens) -> tuple[int | None, Tokens]:
    """The number that tokens begin with, as `3.`, `Round 3` or `3. Runde`, and what follows it."""
    match = _NUMBER.find(tokens)
    if not match:
        return None, tokens
    return int(only(match["all"], "number")[0].of("number")), match["rest"]


def without_remarks(tokens: Tokens) -> Tokens:
    """The tokens outside brackets. Each pair of brackets leaves the end of a clause."""
    for _ in range(_DEEPEST_BRACKETS):
        tokens = _REMARK.replace(tokens, [STOP]) if has(tokens, "open") else tokens
    return tokens


def clauses(tokens: Tokens) -> list[Tokens]:
    """The parts between commas, spaced dashes, full stops and brackets."""
    glue = Token("", "mark.colon")
    glued = _GLUE.replace(tokens, lambda it: [glue if t.means("mark") else t for t in it["all"]])
    return split(glued, "cell", "dash", "stop", "open", "close")


def may_be_round(tokens: Tokens) -> bool:
    """Whether they are a round of any game, though perhaps a misspelt one."""
    tokens = without_remarks(tokens)
    if pair := _TWO_WORDS.find(tokens):
        found = pair["one"] + pair["two"]
        if has(found, "colour") or not (has(tokens, "against") and found[0].text.istitle()):
            return all(Token("", *slips(token.text)).means("colour") for token in found)
    return bool(_TWO_PICKS.find(tokens))


@contextmanager
def blamed(number: int) -> Iterator[None]:
    """Report what the rules refuse as a fault of that line."""
    try:
        yield
    except RuleError as error:
        raise RecordError(number, error) from None
