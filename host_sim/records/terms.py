"""Takes a typed line apart into terms: known words and phrases, numbers, marks and other words."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from host_sim.records.vocabulary import LONGEST_PHRASE, folded, meanings
from lightboard.rules import RecordError, RuleError

# Far more than any record needs. They keep messages short, and time in step with a file's size.
_LONGEST_WORD = 40
_MOST_TERMS = 1000

_TERM = re.compile(
    r"""(?P<score>\d{1,3}(?::|\ :\ |-|\ -\ |\ zu\ |\ to\ )\d{1,3}\b(?![.:-]\d))
      | (?P<number>\d{1,5}(?:\.0+|,00)?(?![\w]|\.\d))
      | (?P<gain>\+\ ?\d+\b)
      | (?P<arrow>[-=]+>|[→⇒➜➔⟶➡]\ufe0f?) | (?P<bar>\|) | (?P<cell>[,;\t][,;\s]*)
      | (?P<colon>[:=]+) | (?P<open>[(\[]) | (?P<close>[)\]]) | (?P<stop>[.!?]+)
      | (?P<word>(?<!\w)-\d+\b(?![.:])|\d+(?:\.\d+)+|[^\s,;|:=()\[\].!?/&+·→⇒➜➔⟶➡-]+)
      | (?P<dash>-+) | (?P<slash>[/&+·])""",
    re.VERBOSE,
)
_SKIPPED = re.compile(r"[\s>]*((```|~~~)\w*\s*$|//)")  # a fence, or a programmer's comment
_BULLET = re.compile(r"^[\s>]*(?:[-+•] +(?=[^\s,;|-]))?")
_CELL_ERROR = re.compile(r"(#[A-ZÄÖÜ/0]{2,9}[!?]|#N/A|#NV|#{3,20}) *[,;\t]")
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


class Term(NamedTuple):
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
    def is_filler(self) -> bool:
        """Whether it only joins the terms that count."""
        return self.means("mark", "word.filler", "word.against", "word.and", "word.on", "word.to")


@lru_cache(maxsize=4096)
def _with_families(ids: tuple[str, ...]) -> frozenset[str]:
    return frozenset((*ids, *(each.partition(".")[0] for each in ids)))


class Line(NamedTuple):
    """A line that is not blank."""

    number: int  # in the file, from 1
    terms: list[Term]
    round_number: int | None
    body: list[Term]  # the terms after the round's number
    is_rule: bool  # as below the column names of a Markdown table
    comment: "Line | None"  # what follows a # that begins the line

    @property
    def numbered_comment(self) -> "Line | None":
        """The round that a line `#3 ...` may be."""
        terms = self.comment.terms if self.comment else []
        return self.comment if terms and terms[0].means("number") else None


def read_line(number: int, text: str) -> Line | None:
    """A line of a file taken apart, or None if it holds nothing."""
    text = _BULLET.sub("", "" if _SKIPPED.match(text) else text.translate(_PLAIN))
    if fault := _CELL_ERROR.match(text):  # it would pass for a comment
        cause = RuleError("this row begins with a spreadsheet's error, {word!r}", word=fault[1])
        raise RecordError(number, cause)
    comment = None
    if parts := _COMMENT.match(text):
        text, after = parts["before"], parts["after"].lstrip("#").partition("#")[0]
        before = words(_terms(text[:_LONGEST_WORD]))
        if len(before) == 1 and before[0].means("word.round"):  # Round #3
            text += after
        elif not before and re.match(r" *[,;|\t][,;|\s]*\w", after):  # the column of numbers
            text = f"No{after}"
        elif not before:
            comment = _line(number, after[:_MOST_TERMS], None)
    line = _line(number, text, comment)
    return line if words(line.terms) or line.is_rule or comment else None


def _line(number: int, text: str, comment: Line | None) -> Line:
    with blamed(number):
        terms = _terms(text)
    is_rule = "|" in text and "-" in text and not words(terms)
    start = [(index, term) for index, term in enumerate(terms[:8]) if not term.means("mark")][:2]
    if start and start[0][1].means("word.round", "word.column"):
        start = start[1:]
    if not start or not (count := start[0][1].of("number") or start[0][1].of("round")):
        return Line(number, terms, None, terms, is_rule, comment)
    last = start[-1] if start[-1][1].means("word.round") else start[0]
    return Line(number, terms, int(count), terms[last[0] + 1 :], is_rule, comment)


def _terms(text: str) -> list[Term]:
    found: list[re.Match[str]] = []
    for match in _TERM.finditer(text):
        found.append(match)
        if len(found) > _MOST_TERMS:
            raise RuleError("this line is too long for a record")
    terms: list[Term] = []
    index = 0
    while index < len(found):
        term, length = _phrase(found[index : index + 2 * LONGEST_PHRASE])
        start = found[index].start()
        is_double = len(terms) > 1 and not (term.ids or terms[-2].ids) and terms[-1].text == "-"
        if is_double and found[index - 2].end() == start - 1:  # a name such as Anna-Lena
            terms[-2:] = [Term(f"{terms[-2].text}-{term.text}"[:_LONGEST_WORD])]
        else:
            terms.append(term)
        index += length
    return terms


def _phrase(found: list[re.Match[str]]) -> tuple[Term, int]:
    """The longest known phrase at the start, or else the first piece alone, and its length."""
    first = found[0]
    kind, text = first.lastgroup, first[0][:_LONGEST_WORD]
    if kind == "number":
        return Term(text, (f"number.{int(re.split('[.,]', text)[0])}",)), 1
    if kind == "score":
        return Term(text, ("score." + ":".join(re.findall(r"\d+", text)),)), 1
    if kind != "word":
        return Term(text, ("word.event" if kind == "gain" else f"mark.{kind}",)), 1
    short = re.fullmatch(r"[Rr](\d{1,5})", text)
    best, keys = (Term(text, (f"round.{short[1]}",) if short else ()), 1), []
    for length, match in enumerate(found, 1):
        if match.lastgroup in ("word", "number"):
            keys.append(folded(match[0][:_LONGEST_WORD]))
            if ids := meanings().get(" ".join(keys)):
                best = Term(first.string[first.start() : match.end()][:_LONGEST_WORD], ids), length
        elif match[0] != "-" or match.start() > found[length - 2].end():
            break
    return best


def words(terms: Sequence[Term]) -> list[Term]:
    """The terms that are not marks."""
    return [term for term in terms if not term.means("mark")]


def has_colon(terms: Sequence[Term]) -> bool:
    """Whether they begin as a header does."""
    return any(term.means("mark.colon") for term in terms[:4])


def spelt(terms: Sequence[Term]) -> str:
    """The words as they were typed, cut short for a message."""
    return " ".join(term.text for term in words(terms))[: 2 * _LONGEST_WORD]


def split(terms: Sequence[Term], *between: str) -> list[list[Term]]:
    """The runs of terms between those with such meanings."""
    runs = groupby(terms, lambda term: term.means(*between))
    return [list(run) for is_between, run in runs if not is_between]


def clauses(terms: Sequence[Term]) -> list[list[Term]]:
    """The runs of words between all marks but the colon."""
    marks = ("cell", "bar", "arrow", "dash", "slash", "stop", "open", "close")
    runs = split(terms, *(f"mark.{name}" for name in marks))
    return [words(run) for run in runs if words(run)]


def bracketed(terms: Sequence[Term]) -> Iterator[tuple[bool, list[Term]]]:
    """The line in pieces, each with whether it stands in brackets, which it includes."""
    start, depth = 0, 0
    for index, term in enumerate(terms):
        if term.means("mark.open") and (depth := depth + 1) == 1:
            yield False, list(terms[start:index])
            start = index
        elif term.means("mark.close") and depth and (depth := depth - 1) == 0:
            yield True, list(terms[start : index + 1])
            start = index + 1
    yield False, list(terms[start:])


def outside_brackets(terms: Sequence[Term]) -> list[Term]:
    """The terms that do not stand in brackets."""
    return [term for inside, piece in bracketed(terms) if not inside for term in piece]


@contextmanager
def blamed(number: int) -> Iterator[None]:
    """Report what the rules refuse as a fault of that line."""
    try:
        yield
    except RuleError as error:
        raise RecordError(number, error) from None
