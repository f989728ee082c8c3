"""The grammar of a round's line: picks, then moves, each perhaps with its player, then a remark.

The terms that count become letters, and the layouts are regular expressions over those:
C a colour, X a crossing, M a move, N a name, R any other word.
"""

import re
from collections.abc import Iterator
from itertools import permutations, product
from typing import NamedTuple

from host_sim.records.players import Players
from host_sim.records.terms import Term, bracketed, words
from host_sim.records.vocabulary import colours_beginning
from lightboard.rules import Game

_STAY = Term("-", ("move.-",))


class Entry(NamedTuple):
    """A pick, a move or both, and the words for the player if there are any."""

    label: list[Term]
    pick: str  # as the plain form has it
    move: str
    origin: str  # where the car is said to have been


class Reading(NamedTuple):
    """A line's entries, the terms after them, and those in brackets."""

    entries: list[Entry]
    rest: list[Term]
    asides: list[Term]


class _Letter(NamedTuple):
    kind: str
    terms: list[Term]
    end: int  # among the line's terms


class Grammar:
    """The layouts for one game, which follow from how its plain form writes a pick."""

    def __init__(self, game: Game, players: Players) -> None:
        self._players = players
        self._count = game.players
        self._has_moves = game.has_moves or game.is_called
        self.example = game.write_round(game.legal_picks(0)[:1], [])
        self._shape = "".join("C" if word.isalpha() else "X" for word in self.example.split())
        self.family = (
            "crossing" if "X" in self._shape else "colour"
        )  # of the word that makes a pick
        pick = f"(?P<pick>{'|'.join(map(''.join, permutations(self._shape)))})"
        who, move = "(?P<who>N)" if self.family == "colour" else "(?P<who>NC?|CN?)", "(?P<move>M)"
        picks = (who + pick + move, who + pick, pick + move, pick, pick + "(?P<who>N)")
        self._layouts = list(product(map(re.compile, picks), map(re.compile, (move, who + move))))

    def read(self, body: list[Term]) -> Reading:
        """The line in the layout that accounts for most of it."""
        terms, asides = self._without_asides(body)
        letters = list(self._letters(terms))
        kinds = "".join(letter.kind for letter in letters)
        found = max(
            (self._matches(kinds, layout) for layout in self._layouts),
            key=lambda matches: (
                sum(len(match.groupdict().keys() - {"who"}) for match in matches),
                matches[-1].end() if matches else 0,
            ),
        )
        end = letters[found[-1].end() - 1].end if found else 0
        return Reading([self._entry(match, letters) for match in found], terms[end:], asides)

    def _matches(self, kinds: str, layout: tuple[re.Pattern[str], ...]) -> list[re.Match[str]]:
        found: list[re.Match[str]] = []
        for pattern in layout[:1] if "move" in layout[0].groupindex else layout:
            for _ in range(self._count):
                if match := pattern.match(kinds, found[-1].end() if found else 0):
                    found.append(match)
        return found

    def _entry(self, match: re.Match[str], letters: list[_Letter]) -> Entry:
        label, pick, move = (
            [term for letter in letters[slice(*match.span(name))] for term in letter.terms]
            if name in match.groupdict()
            else []
            for name in ("who", "pick", "move")
        )
        pick.sort(key=lambda term: term.means("colour"))
        places = [term.of("move") for term in move] or [""]
        return Entry(
            label,
            " ".join(term.of("crossing") or term.of("colour") for term in pick),
            places[-1],
            "".join(places[:-1]),
        )

    def _without_asides(self, body: list[Term]) -> tuple[list[Term], list[Term]]:
        """Brackets hold a remark, unless they hold just a vote, a move or whose entry it is."""
        pieces = list(bracketed(body))
        lone = [words(piece)[0] for inside, piece in pieces if inside and len(words(piece)) == 1]
        are_names = sum(not term.ids and term.text[0].isupper() for term in lone) == self._count
        terms: list[Term] = []
        asides: list[Term] = []
        for inside, piece in pieces:
            first = words(piece)[:1]
            is_lone = len(words(piece)) == 1
            counts = is_lone and (
                first[0].means("colour", "move", "player")
                or self._players.find(first) is not None
                or (are_names and not first[0].ids)
            )
            (asides if inside and not counts else terms).extend(piece)
        return terms, asides

    def _letters(self, terms: list[Term]) -> Iterator[_Letter]:
        last, after_bar = _Letter("", [], 0), False
        for end, term in enumerate(terms, 1):
            if self._has_moves and term.means("mark.dash") and _is_stay(terms[end:], after_bar):
                term = _STAY
            if last.kind == "X" and "C" in self._shape and not term.ids:
                votes = colours_beginning(term.text, ("red", "green"))  # B4 g
                term = Term(term.text, tuple(f"colour.{vote}" for vote in votes))
            kind = self._kind(term)
            after_bar = term.means("mark.bar", "mark.arrow") or (after_bar and kind in ("", "M"))
            if not kind:
                continue
            between = terms[last.end : end - 1]
            if kind == last.kind == "N" and not between:
                last = _Letter("N", [*last.terms, term], end)
            elif kind == last.kind == "M" and (trip := _trip(last.terms, between, term)):
                last = _Letter("M", trip, end)
            else:
                yield from [last] if last.kind else []
                last = _Letter(kind, [term], end)
        yield from [last] if last.kind else []

    def _kind(self, term: Term) -> str:
        if term.means("colour"):
            return "C"
        if self._has_moves and term.means("crossing", "move"):
            return "X" if term.means("crossing") else "M"
        if not term.ids or term.means("player", "word.all"):
            return "N"
        return "" if term.is_filler or term.means("lead.first") else "R"


def _is_stay(after: list[Term], after_bar: bool) -> bool:
    """A dash before a word parts two terms, except among moves that only spaces part."""
    if not after or after[0].means("mark.cell", "mark.bar", "mark.open", "mark.stop", "mark.slash"):
        return True
    return after_bar and after[0].means("move", "mark.dash")


def _trip(before: list[Term], between: list[Term], term: Term) -> list[Term]:
    """The origin and the move, for `4AB to B34` and `stays on 4AB`."""
    if len(before) > 1 or term.means("move.-"):
        return []
    if any(each.means("mark") and not each.means("mark.arrow", "mark.open") for each in between):
        return []
    if before[0].means("move.-"):
        is_place = before[0] is not _STAY and any(t.means("word.on", "mark.open") for t in between)
        return [term, before[0]] if is_place else []
    is_trip = any(each.means("word.to", "word.on", "mark.arrow") for each in between)
    return [before[0], term] if is_trip else []
