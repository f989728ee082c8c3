"""The lines of a record, and their parts: comments, round numbers, remarks and clauses."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import groupby, pairwise
from typing import NamedTuple

from host_sim.analysis.records.grammar import cut, find_all, fits
from host_sim.analysis.records.tokens import STOP, Tokens, has, only, spelt, tokenize, words
from host_sim.analysis.records.vocabulary import nearest
from lightboard.rules import RecordError, RuleError

_LONGEST_LINE = 2000  # characters, without a comment

_SKIPPED = re.compile(r"[\s>]*((```|~~~)\w*\s*$|//|sep=.$)")  # a fence, a comment, Excel's hint
_BULLET = re.compile(r"^[ >\xa0]*(?:\s*[-+•]\s+(?=[^\s,;|=-]))?")
_COLUMN_OF_NUMBERS = re.compile(r"^([\s|\"]*)#(?=\"?( *[,;|\t]|  )[,;|\s\"]*\w)")
# In a spreadsheet's error such as `#DIV/0!`, and in `Round #3`, the sign begins no comment.
_NO_COMMENT = re.compile(r"^#(?=([A-ZÄÖÜ/0]{2,9}[!?]|N/A|NV|#{2,20}) *[,;\t])|(?<=\w )#(?=\d)")
RULE = re.compile(r"(?=.*[|+])(?=.*-)[-|:+\s]*$")  # below the column names of a Markdown table

_ROUND_NUMBER = "^ mark* (round mark* number | number (?!section|points) (mark* round)?)"
VOTE_LEGEND = "initial colon small* colour"  # `G = green`, which tells of no car
_DATES = ("number (until|dash number)? stop? calendar", "calendar number (until|dash number)?")
# These marks end no clause: after a label, in `vs.`, in a list, before a bare denial, and after
# what may be a misspelt label.
_INNER_MARKS = (
    "(^ header|rules|win|figure|note | colon) (?P<only>cell|dash)",
    "against (?P<only>stop)",
    "who (?P<only>cell|slash|dash) (?=who (mark|win|and|tally | $))",
    "number (?P<only>cell|slash) (?=number)",
    "(?P<only>mark{1,3}) (?=not+ small* (mark | $))",
    "^ unknown (?P<only>cell) number mark* $",
    "^ unknown header (?P<only>cell) name|colour mark* $",
)


class SheetLine(NamedTuple):
    """A line of a file that is not blank."""

    number: int  # from 1
    text: str
    tokens: Tokens
    comment: str = ""  # from its # on, if no word stands before that

    @property
    def names_game(self) -> bool:
        """Whether it is the header `game:`."""
        return fits(words(self.tokens[:5])[:2], "header.game game")

    def uncommented(self) -> "SheetLine":
        """The line as it would be without a # before it."""
        return read_line(self.number, self.comment.lstrip("#")) if self.comment else self


def read_line(number: int, text: str) -> SheetLine:
    """A line of a file, taken apart."""
    text = "" if _SKIPPED.match(text) else _COLUMN_OF_NUMBERS.sub(r"\1Nr", _BULLET.sub("", text))
    before, sign, _ = text.partition("#")
    if sign and (not before or has(tokenize(before[:_LONGEST_LINE])[-1:], "round")):
        text = _NO_COMMENT.sub("", text, count=1)
    text, sign, comment = text.partition("#")
    if len(text.rstrip(",;\t ")) > _LONGEST_LINE:
        cause = RuleError("a line holds at most {count:,} characters", count=_LONGEST_LINE)
        raise RecordError(number, cause)
    tokens = tokenize(re.sub(r'^[\s,;|"]+', "", text[:_LONGEST_LINE]))
    return SheetLine(number, text, tokens, "" if words(tokens) else sign + comment[:_LONGEST_LINE])


def round_number(tokens: Tokens) -> tuple[int | None, Tokens]:
    """The number that tokens begin with, as `3.`, `Round 3` or `3. Runde`, and what follows it."""
    for found in find_all(tokens, _ROUND_NUMBER):
        if has(found, "round") or spelt(found)[0].isdigit():  # not `Three-way tie`
            return int(only(found, "number")[0].of("number")), tokens[len(found) :]
    return None, tokens


def rounds_in(tokens: Tokens) -> Iterator[tuple[int | None, Tokens]]:
    """Each round's number and what follows it. Numbered rounds may share a line."""
    number, tokens = round_number(tokens)
    start = 0
    for at, (token, mark) in enumerate(pairwise(tokens)):
        if number and token.text == str(number + 1) and mark.means("stop", "close", "colon"):
            is_between_rounds = has(tokens[start:at], "colour") and has(tokens[at:], "colour")
            if is_between_rounds and not tokens[at - 1].means("figure", "open"):
                yield number, tokens[start:at]
                number, start = number + 1, at + 2
    yield number, tokens[start:]


def may_be_round(tokens: Tokens) -> bool:
    """Whether they begin like a round of any game, though perhaps a misspelt one."""
    number, rest = round_number(without_remarks(tokens))
    found = words(rest)
    if has(found[:4], "crossing") or (number and found[2:]):
        return len(only(found, "crossing", "colour")) > 1
    if fits(found[:2], "colour colour"):
        return True
    return len(found) == 2 and all(it.means("all") or nearest(it.text, "colour")[0] for it in found)


def refuse_nonsense(tokens: Tokens) -> None:
    """A line of which no word is understood may be anything, even a round."""
    if fits(words(tokens), "unknown|symbol|initial+"):
        raise RuleError(
            "{word!r} is neither a header nor a round: start a comment with #", word=spelt(tokens)
        )


def is_note(tokens: Tokens) -> bool:
    """Whether they are such as `Date: Friday`, which is a remark as a whole."""
    return fits(tokens[:2], "note colon|cell") and not has(tokens, "game", "round")


def without_remarks(tokens: Tokens) -> Tokens:
    """The tokens outside brackets, with a full stop in the place of each remark."""
    kept: Tokens = []
    opened = []
    for token in () if is_note(tokens) else tokens:
        opened += [len(kept)] if token.means("open") else []
        kept.append(token)
        if token.means("close") and opened:
            kept[opened.pop() :] = [STOP]
    return kept


def split(tokens: Tokens, *between: str) -> list[Tokens]:
    """The runs of words between tokens with such meanings."""
    runs = groupby(tokens, lambda token: token.means(*between))
    return list(filter(words, (list(run) for is_between, run in runs if not is_between)))


def sentences(tokens: Tokens) -> list[list[Tokens]]:
    """Each sentence in its clauses, which end at commas, spaced dashes, slashes and brackets."""
    found = split(cut(tokens, *_DATES, *_INNER_MARKS), "stop")
    return [split(it, "cell", "dash", "slash", "arrow", "open", "close") for it in found]


def clauses(tokens: Tokens) -> list[Tokens]:
    """The clauses of all sentences."""
    return [clause for sentence in sentences(tokens) for clause in sentence]


@contextmanager
def blamed(number: int) -> Iterator[None]:
    """Report what the rules refuse as a fault of that line."""
    try:
        yield
    except RuleError as error:
        raise RecordError(number, error) from None
