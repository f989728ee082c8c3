"""Takes typed text apart into tokens: known words and phrases, numbers, marks and other words."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from host_sim.analysis.records.vocabulary import folded, meanings, meanings_of

_LONGEST_WORD = 40  # which keeps messages short

_PIECE = re.compile(
    r"""(?P<date>\d+([./])\d+\2\d{4}\b | \d{4}-\d+-\d+\b | \d\d?\.\d\d?\.\d*
               | \d\d?\.\ ?(-|bis)\ ?\d\d?\.)
      | (?P<tally>\d{1,5}(?P<by>[:/-]|\ [:/-]\ )\d{1,5}((?P=by)\d{1,5})*(?!\w|\ ?[:-]\ ?\d))
      | (?P<number>\d{1,5}(\.0+|,00|st|nd|rd|th)?(?!\w|\.\d+\b)) | (?P<gain>\+\d+\b)
      | (?P<word>(?<=[\s:])-\d+\b(?![.:]) | \d+\.\d+\b | \w+)
      | (?P<smiley>[:;]-?[()DP](?!\w)) | (?P<arrow>[-=]*>|[→⇒➜➔⟶➡]\ufe0f?)
      | (?P<cell>\ *[,;\t|][,;|\s]* | (?<=[\w-])\ \ +(?=[\w-])) | (?P<colon>[:=]+) | (?P<stop>[.!]+)
      | (?P<open>(?!\[\ *\])[(\[{【]) | (?P<close>[)\]}】]) | (?P<hyphen>(?<=\w)-(?=\w))
      | (?P<slash>[/&·]) | (?P<plus>\+) | (?P<minus>(?<=\d)-) | (?P<dash>-+)
      | (?P<symbol>\[\ *\] | \S)""",
    re.VERBOSE,
)
_MARKS = {"plus": ("mark.slash", "initial.green"), "minus": ("mark.dash", "initial.red")}  # votes
_ABBREVIATION = re.compile(r"\b([A-Z]|Mrs?|Ms|Dr|Prof|[Mm]ax(?=\. ?\d))\. ?")  # ends no sentence
_JOINED = re.compile(r"(.*\d)(\D+)|(\D+)(\d+)")  # R3, 7pts, B4g

# Quotes, bullets, a spreadsheet's leading ' and Markdown's emphasis only stand between words.
_PLAIN = str.maketrans(
    dict.fromkeys("\"'`´‘’‚“”„«»*_•", "\x1f")
    | dict.fromkeys("‐‑‒–—―−", "-")
    | dict.fromkeys("¦│", "|")
    | dict.fromkeys("\xad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\x1a", "")
)
_SMALL = {"filler", "link", "origin", "and", "to", "moves"}  # they only join the words that count
_NAMESAKES = {"word", "about", "initial", "calendar", "me", "closing"}  # Max, Jan


class Token:
    """A piece of a line as it was typed, and all that it can mean.

    It means its ids and their families, and `word.and` or `mark.dash` is `and` or `dash` for short.
    Besides, it may be `unknown`, a `small` word, or what could be a person's `name`.
    """

    def __init__(self, text: str, *ids: str) -> None:
        self.text, self.ids = text[:_LONGEST_WORD], ids
        meant = {each.partition(".")[0] for each in ids}
        meant |= {each.partition(".")[2] for each in ids if each.startswith(("word.", "mark."))}
        is_name = meant <= _NAMESAKES and self.text.replace("-", "").isalpha()
        kinds = {"unknown": not ids, "small": meant & _SMALL, "name": is_name}
        self.meanings = frozenset((*ids, *meant, *filter(kinds.get, kinds)))

    @property
    def key(self) -> str:
        """What all spellings of a name have in common: `Jürgen`, `JUERGEN` and `Jurgen`."""
        plain = re.sub("(?<=[aou])e", "", folded(self.text))
        return "me" if self.means("me") else self.of("player") or plain

    def means(self, *wanted: str) -> bool:
        """Whether it has one of those meanings."""
        return not self.meanings.isdisjoint(wanted)

    def all(self, *families: str) -> list[str]:
        """What it names of those families, such as `["red"]` of `colour`."""
        return [it[len(f) + 1 :] for f in families for it in self.ids if it.startswith(f + ".")]

    def of(self, *families: str) -> str:
        """The first of those, or nothing."""
        return next(iter(self.all(*families)), "")


Tokens = list[Token]
STOP = Token(".", "mark.stop")


def tokenize(text: str) -> Tokens:
    """The tokens of a line. Of the phrases that begin at a word, the longest is taken."""
    text = re.sub("<([^<>]*)>", r"(\1)", unicodedata.normalize("NFKC", text.translate(_PLAIN)))
    text = _ABBREVIATION.sub(r"\1 ", text)
    pieces = [(str(match.lastgroup), match[0]) for match in _PIECE.finditer(text)]
    tokens: Tokens = []
    start = 0
    while start < len(pieces):
        found, start = _phrase(pieces, start)
        tokens += _tokens(*found)
        if has(tokens[-2:-1], "hyphen") and len(only(tokens[-3:], "name")) == 2:
            tokens[-3:] = [Token("".join(token.text for token in tokens[-3:]))]  # Anna-Lena
    return tokens


def _phrase(pieces: list[tuple[str, str]], start: int) -> tuple[tuple[str, str], int]:
    """The longest known phrase that begins there, or else that piece, and where it ends."""
    known, best, phrase = meanings(), (pieces[start], start + 1), pieces[start][1]
    for at in range(start + 1, len(pieces) if folded(phrase) in known else 0):
        if pieces[at][0] != "hyphen":
            phrase += " " + pieces[at][1]
            if folded(phrase) not in known:
                break
            best = (("word", phrase), at + 1) if known[folded(phrase)] else best
    return best


@lru_cache(maxsize=4096)
def _tokens(kind: str, text: str) -> Tokens:
    if kind == "number":
        return [Token(text, f"number.{int(re.split('[^0-9]', text)[0])}")]
    if kind == "gain":
        return [Token(text, f"gain.{text[1:]}")]
    if kind in ("date", "tally", "symbol"):
        return [Token(text, kind)]
    if kind != "word":
        return [Token(text, *_MARKS.get(kind, [f"mark.{kind}"]), *["beats"] * (text == ">"))]
    ids = meanings_of(text)
    if not ids and (joined := _JOINED.fullmatch(text[:_LONGEST_WORD])):
        parts = tokenize(" ".join(filter(None, joined.groups())))
        if not has(parts, "unknown") and has(parts, "figure", "crossing" if joined[1] else "round"):
            return parts
    return [Token(text, *ids)]


def only(tokens: Iterable[Token], *wanted: str) -> Tokens:
    """Those with one of those meanings."""
    return [token for token in tokens if token.means(*wanted)]


def without(tokens: Iterable[Token], *unwanted: str) -> Tokens:
    """Those with none of those meanings."""
    return [token for token in tokens if not token.means(*unwanted)]


def has(tokens: Iterable[Token], *wanted: str) -> bool:
    """Whether any of them has one of those meanings."""
    return any(token.means(*wanted) for token in tokens)


def words(tokens: Iterable[Token]) -> Tokens:
    """The tokens that are not marks."""
    return without(tokens, "mark")


def spelt(tokens: Iterable[Token]) -> str:
    """The words as they were typed, cut short for a message."""
    return " ".join(token.text for token in words(tokens))[: 2 * _LONGEST_WORD]
