"""Who plays: people's names, their pieces with the places where those start, and their order."""

import re
from itertools import chain, groupby

from host_sim.analysis.records.lines import clauses, split, without_remarks
from host_sim.analysis.records.tokens import STOP, Token, Tokens, has, only, spelt, without
from host_sim.analysis.records.vocabulary import folded
from host_sim.games.notation import Notation
from lightboard.rules import RuleError

_KEPT = ("colour", "player", "initial", "word.me")  # all else that a name also means is dropped


class Roster:
    """Once it is seated, the players count from 0 as in the game, and `order` is the sheet's."""

    def __init__(self, notation: Notation, players: int) -> None:
        self._garages = notation.garages
        self._colours = [f"colour.{colour}" for colour in notation.garages]
        self._drivers: dict[str, Tokens] = {}  # by colour
        self.names: dict[int, Tokens] = {}
        self.trips: dict[str, list[str]] = {}  # each colour's start, and perhaps its goal
        self.pieces: list[str] = []  # their colours, in seat order
        self.order = list(range(players))

    def read(self, tokens: Tokens) -> None:
        """Take pieces, `Player 1: Anna`, `players: Anna, Ben` or `Anna vs Ben` from a line."""
        numbered = _repeated(only(tokens, "player", "name"), "player")
        if self._garages and has(tokens, "place", *self._colours):
            self._read_pieces(tokens)
        elif numbered and has(tokens, "name"):
            for each in numbered:
                self.names[int(only(each, "player")[0].of("player")) - 1] = only(each, "name")
        elif has(tokens[:1], "header.players"):
            listed = split(without_remarks(tokens)[1:], "mark", "and", "against", "number")
            self.names = dict(enumerate(listed[: len(self._garages or self.order)]))
        elif not (self.names or self._garages):
            joined = [it for it in without(without_remarks(tokens), "symbol") if it is not STOP]
            found = clauses([] if has(tokens, "side") else joined) + clauses(tokens)
            for part in (it for clause in found for it in split(clause, "colon", "game")):
                if len(pair := split(part, "against")) == 2 and not without(chain(*pair), "name"):
                    self.names = dict(enumerate(pair))

    def _read_pieces(self, tokens: Tokens) -> None:
        """All the pieces of a line are written alike, so that no stray word becomes a name."""
        told = (it for it in clauses(tokens) if has(it, "place") or not has(it, "first"))
        parts = [part for clause in told for part in split(clause, "colon")]
        telling = [part for part in parts if has(part, "place", *self._colours)]
        items, fewer = (self._items([*chain(*each)]) for each in (parts, telling))
        pieces = _repeated(items, "colour") or _repeated(fewer, "colour")
        is_stray = only(tokens, "place")[len(pieces) :] and not has(tokens, "to", "arrow", "move")
        if has(tokens, "place") and (not pieces or is_stray or has(items, "not")):
            raise RuleError(
                "{word!r} is not a car with its start garage, such as 'blue 4AB'", word=spelt(fewer)
            )
        for piece in pieces:
            colour = only(piece, "colour")[0].of("colour")
            trip = [token.of("place") for token in only(piece, "place")]
            if trip and self.trips.setdefault(colour, trip) != trip:
                raise RuleError("the {car} car is listed twice", car=colour)
            if has(piece, "name") and (trip or has(tokens, "open", "colon")):
                self._drivers[colour] = only(piece, "name")

    def _items(self, tokens: Tokens) -> Tokens:
        """The words that count. A usual garage with no colour on its line stands for its piece."""
        items = []
        for token in only(tokens, "place", "name", "unknown", "not", *self._colours):
            owners = [it for it, usual in self._garages.items() if token.of("place") in usual]
            items += [Token(it, f"colour.{it}") for it in owners if not has(tokens, "colour")]
            items.append(token)
        return items

    def seat(self) -> dict[str, str]:
        """Put the pieces in seat order, and return their headers. The first listed drives first."""
        if not self.trips:
            return {}
        self.pieces = sorted(self.trips, key=list(self._garages).index)
        self.order = [self.pieces.index(colour) for colour in self.trips]
        self.names = dict(zip(self.order, self.names.values(), strict=False))
        drivers = [self._drivers.get(colour, []) for colour in self.pieces]
        if not self.names or any(map(self.players_in, drivers)):
            self.names = {player: name for player, name in enumerate(drivers) if name}
        cars = ", ".join(f"{piece} {' to '.join(self.trips[piece])}" for piece in self.pieces)
        return {"cars": cars} | ({"first": self.pieces[self.order[0]]} if self.order[0] else {})

    def refuse_other_order(self, tokens: Tokens) -> None:
        """`Ben's chip first` and `Ben vs Anna` may turn round the order of `players: Anna, Ben`."""
        named = self.players_in(without(tokens, "player"))
        is_list = len(named) == len(self.order) and not has(tokens, "place", "initial", "player")
        is_said = has(without(tokens, "first") if self.pieces else tokens, "order", "first")
        if (is_list or is_said) and named != self.order[: len(named)]:
            raise RuleError(
                "{word!r} may change the order of the players: write the names in the order of "
                "the picks, or put # before it",
                word=spelt(tokens),
            )

    def introduce(self, labels: list[Tokens]) -> None:
        """Take the first labels of picks or columns for the names of players who have none."""
        is_each = len(labels) == len(self.order) and all(has(label, "name") for label in labels)
        if is_each and not (self.names or self.pieces or any(map(self.players_in, labels))):
            self.names = dict(enumerate(only(label, "name") for label in labels))

    def name(self, player: int) -> str:
        """What the sheet calls that player, if anything."""
        return spelt(self.names.get(player, []))

    def _find(self, token: Token) -> int | None:
        """The one player whom a piece's colour, a number, a name or its initial stands for."""
        if token.means("colour", "mark", "number", "place", "crossing"):
            colour = token.of("colour")
            return self.pieces.index(colour) if colour in self.pieces else None
        found = {int(each) - 1 for each in token.all("player") if not self.pieces}
        for player, name in self.names.items():
            if _key(token) in map(_key, name) or token.text == name[0].text[0].upper():
                found.add(player)
        return found.pop() if len(found) == 1 and found <= {*self.order} else None

    def players_in(self, tokens: Tokens) -> list[int]:
        """The players whom the tokens name, in order, each once."""
        return list(dict.fromkeys(it for it in map(self._find, tokens) if it is not None))

    def tagged(self, tokens: Tokens) -> Tokens:
        """The tokens, in which whatever names a player or a piece means `who`."""
        return [
            Token(token.text, "who", *(each for each in token.ids if each.startswith(_KEPT)))
            if token.means(*self._colours) or self._find(token) is not None
            else token
            for token in tokens
        ]


def _repeated(items: Tokens, anchor: str) -> list[Tokens]:
    """The items as equal groups with one anchor in each, or nothing if they do not repeat so."""
    kinds = (anchor, "name", "place")
    runs = [[*run] for _, run in groupby(items, lambda it: [*map(it.means, kinds)])]
    shape = [[*map(run[0].means, kinds)] for run in runs]
    count = len(only(items, anchor))
    size = len(runs) // max(count, 1)
    if not count or shape != shape[:size] * count or not all(map(any, shape)) or size > len(kinds):
        return []
    return [[*chain(*runs[at : at + size])] for at in range(0, len(runs), size)]


def _key(token: Token) -> str:
    """What all spellings of a name have in common: `Jürgen`, `JUERGEN` and `Jurgen`."""
    return "me" if token.means("me") else re.sub("(?<=[aou])e", "", folded(token.text))


def nobody(tokens: Tokens) -> RuleError:
    """The error for a name that fits no player."""
    return RuleError(
        "{word!r} names none of the players: use the names that stand above", word=spelt(tokens)
    )
