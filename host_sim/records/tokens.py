"""Takes a typed line apart into tokens: known words and phrases, numbers, marks and other words."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache
from itertools import groupby, product
from typing import NamedTuple

from host_sim.records.vocabulary import LONGEST_PHRASE, folded, meanings, slips
from lightboard.rules import RecordError, RuleError

# Far more than any record needs. They keep messages short, and time in step with a file's size.
_LONGEST_WORD = 40
_MOST_TOKENS = 1000

_TOKEN = re.compile(
    r"""(?P<number>\d{1,5}(?:\.0+|,00)?(?!\w|[.:/-]\d+\b))
      | (?P<arrow>[-=]*>|[→⇒➜➔⟶➡]\ufe0f?) | (?P<bar>\|) | (?P<cell>[,;\t][,;\s]*)
      | (?P<colon>[:=]+) | (?P<open>[(\[]) | (?P<close>[)\]]) | (?P<stop>[.!?]+)
      | (?P<word>(?<!\w)-\d+\b(?![.:])|\d+(?:[.:/-]\d+)+\b|[^\s,;|:=()\[\].!?/&+·→⇒➜➔⟶➡-]+)
      | (?P<dash>-+) | (?P<slash>[/&+·])""",
    re.VERBOSE,
)
_SKIPPED = re.compile(r"[\s>]*((```|~~~)\w*\s*$|//)")  # a fence, or a programmer's comment
_BULLET = re.compile(r"^[\s>]*(?:[-+•] +(?=[^\s,;|-]))?")
_CELL_ERROR = re.compile(r"(#[A-ZÄÖÜ/0]{2,9}[!?]|#N/A|#NV|#{3,20}) *[,;\t]")
_DATE = re.compile(r"\d+([./-])\d+\1\d+")
_COMMENT = re.compile(r"(?P<before>.*?)#(?P<after>.*)", re.DOTALL)


class _Plain(dict[int, str]):
    """Maps each letter by itself, since normalising a whole run of accents takes quadratic time."""

    def __missing__(self, code: int) -> str:
        letter = chr(code)
        is_invisible = unicodedata.category(letter) == "Cf"
        self[code] = "" if is_invisible else unicodedata.normalize("NFKC", letter)
        return self[code]


# Quotes, a spreadsheet's leading ' and Markdown's emphasis only ever wrap whole words.
_PLAIN = _Plain(
    {ord(mark): " " for mark in "\"'`´‘’‚“”„«»*_"}
    | {ord(mark): "-" for mark in "‐‑‒–—―−"}
    | {ord(mark): "|" for mark in "¦│"}
)


class Token(NamedTuple):
    """A piece of a line as it was typed, and all that it can mean. An unknown word has no ids."""

    text: str
    ids: tuple[str, ...] = ()

    def all(self, family: str) -> list[str]:
        """What it names of a family, such as `["red"]` of `colour`."""
        return [each[len(family) + 1 :] for each in self.ids if each.startswith(family + ".")]

    def of(self, family: str) -> str:
        """The first of those, or nothing."""
        return next(iter(self.all(family)), "")

    def means(self, *wanted: str) -> bool:
        """Whether it has one of those ids, or an id of one of those families."""
        return not _with_families(self.ids).isdisjoint(wanted)

    @property
    def street(self) -> str:
        """The street that it names, or nothing."""
        return self.of("move") if not self.means("move.-", "move.garage") else ""

    @property
    def is_name(self) -> bool:
        """Whether it may be a person's name."""
        return not self.ids and self.text.replace("-", "").isalpha()

    @property
    def is_filler(self) -> bool:
        """Whether it only joins the tokens that count."""
        return self.means("mark", "word.filler", "word.against", "word.and", "word.on", "word.to")


@lru_cache(maxsize=4096)
def _with_families(ids: tuple[str, ...]) -> frozenset[str]:
    return frozenset((*ids, *(each.partition(".")[0] for each in ids)))


class Line(NamedTuple):
    """A line that is not blank."""

    number: int  # in the file, from 1
    tokens: list[Token]
    round_number: int | None
    body: list[Token]  # the tokens after the round's number
    is_rule: bool  # as below the column names of a Markdown table
    comment: "Line | None"  # what follows a # that begins the line

    @property
    def numbered_comment(self) -> "Line | None":
        """The round that a line `#3 ...` may be."""
        tokens = self.comment.tokens if self.comment else []
        return self.comment if tokens and tokens[0].means("number") else None


def read_line(number: int, text: str) -> Line | None:
    """A line of a file taken apart, or None if it holds nothing."""
    text = _BULLET.sub("", "" if _SKIPPED.match(text) else text.translate(_PLAIN))
    if fault := _CELL_ERROR.match(text):  # it would pass for a comment
        cause = RuleError("this row begins with a spreadsheet's error, {word!r}", word=fault[1])
        raise RecordError(number, cause)
    comment = None
    if parts := _COMMENT.match(text):
        text, after = parts["before"], parts["after"].lstrip("#").partition("#")[0]
        before = words(_tokens(text[:_LONGEST_WORD]))
        if len(before) == 1 and before[0].means("word.round"):  # Round #3
            text += after
        elif not before and re.match(r" *[,;|\t][,;|\s]*\w", after):  # the column of numbers
            text = f"No{after}"
        elif not before:
            comment = _line(number, after[:_MOST_TOKENS], None)
    line = _line(number, text, comment)
    return line if words(line.tokens) or line.is_rule or comment else None


def _line(number: int, text: str, comment: Line | None) -> Line:
    with blamed(number):
        tokens = _tokens(text)
    is_rule = "|" in text and "-" in text and not words(tokens)
    start = [(at, token) for at, token in enumerate(tokens[:8]) if not token.means("mark")][:2]
    if start and start[0][1].means("word.round", "word.column"):
        start = start[1:]
    if not start or not (count := start[0][1].of("number") or start[0][1].of("round")):
        return Line(number, tokens, None, tokens, is_rule, comment)
    last = start[-1] if start[-1][1].means("word.round") else start[0]
    return Line(number, tokens, int(count), tokens[last[0] + 1 :], is_rule, comment)


def _tokens(text: str) -> list[Token]:
    found: list[re.Match[str]] = []
    for match in _TOKEN.finditer(text):
        found.append(match)
        if len(found) > _MOST_TOKENS:
            raise RuleError("this line is too long for a record")
    tokens: list[Token] = []
    index = 0
    while index < len(found):
        token, length = _phrase(found[index : index + 2 * LONGEST_PHRASE])
        start = found[index].start()
        is_double = len(tokens) > 1 and not (token.ids or tokens[-2].ids) and tokens[-1].text == "-"
        if is_double and found[index - 2].end() == start - 1:  # a name such as Anna-Lena
            tokens[-2:] = [Token(f"{tokens[-2].text}-{token.text}"[:_LONGEST_WORD])]
        else:
            tokens.append(token)
        index += length
    return tokens


def _phrase(found: list[re.Match[str]]) -> tuple[Token, int]:
    """The longest known phrase at the start, or else the first piece alone, and its length."""
    first = found[0]
    kind, text = first.lastgroup, first[0][:_LONGEST_WORD]
    if kind == "number":
        return Token(text, (f"number.{int(re.split('[.,]', text)[0])}",)), 1
    if _DATE.fullmatch(text):
        return Token(text, ("date",)), 1
    if kind != "word":
        return Token(text, (f"mark.{kind}",)), 1
    short = re.fullmatch(r"[Rr](\d{1,5})", text)
    best, keys = (Token(text, (f"round.{short[1]}",) if short else ()), 1), []
    for length, match in enumerate(found, 1):
        if match.lastgroup in ("word", "number"):
            keys.append(folded(match[0][:_LONGEST_WORD]))
            if ids := meanings().get(" ".join(keys)):
                best = Token(first.string[first.start() : match.end()][:_LONGEST_WORD], ids), length
        elif match[0] != "-" or match.start() > found[length - 2].end():
            break
    return best


def words(tokens: Sequence[Token]) -> list[Token]:
    """The tokens that are not marks."""
    return [token for token in tokens if not token.means("mark")]


def has(tokens: Sequence[Token], *wanted: str) -> bool:
    """Whether any of them has one of those meanings."""
    return any(token.means(*wanted) for token in tokens)


def spelt(tokens: Sequence[Token]) -> str:
    """The words as they were typed, cut short for a message."""
    return " ".join(token.text for token in words(tokens))[: 2 * _LONGEST_WORD]


def split(tokens: Sequence[Token], *between: str) -> list[list[Token]]:
    """The runs of tokens between those with such meanings."""
    runs = groupby(tokens, lambda token: token.means(*between))
    return [list(run) for is_between, run in runs if not is_between]


def misspelt(tokens: Sequence[Token]) -> Token:
    """All that the words may have been meant as, alone or with their neighbours."""
    found, ids = words(tokens), set()
    for start, length in product(range(len(found)), range(1, LONGEST_PHRASE)):
        run = found[start : start + length]
        if len(run) > 1 or not run[0].ids:
            ids |= slips(spelt(run)[:_LONGEST_WORD])
    return Token("", tuple(sorted(ids)))


def without_remark(tokens: list[Token]) -> list[Token]:
    """The tokens before the brackets that end them, or else all."""
    opened = [at for at, token in enumerate(tokens) if token.means("mark.open")]
    closed = [at for at, token in enumerate(tokens) if token.means("mark.close")]
    is_last = opened and closed and opened[-1] < closed[-1] and not words(tokens[closed[-1] :])
    return tokens[: opened[-1]] if is_last else tokens


def kinds(
    tokens: Sequence[Token], alphabet: Mapping[str, Sequence[str]]
) -> tuple[str, list[Token]]:
    """A letter for each token that counts, for patterns to match, and those tokens.

    The alphabet gives its letters' meanings. Besides, N is a name and ? is any other word.
    """
    letters, kept = "", []
    for token in tokens:
        letter = next((each for each, ids in alphabet.items() if token.means(*ids)), "")
        if letter or not token.is_filler:
            letters += letter or ("N" if token.is_name else "?")
            kept.append(token)
    return letters, kept


@contextmanager
def blamed(number: int) -> Iterator[None]:
    """Report what the rules refuse as a fault of that line."""
    try:
        yield
    except RuleError as error:
        raise RecordError(number, error) from None
