"""Who plays: people's names, their pieces with the places where those start, and who begins."""

import re
from functools import lru_cache
from itertools import chain, product

from host_sim.analysis.records.patterns import Match, Pattern
from host_sim.analysis.records.settings import Settings
from host_sim.analysis.records.tokens import Token, Tokens, has, only, spelt, words
from host_sim.analysis.records.vocabulary import folded
from host_sim.games.notation import Notation
from lightboard.bots import LEVELS
from lightboard.rules import Game, RecordError, RuleError
from lightboard.rules.errors import UnknownWordError

_NUMBERED = (Pattern("player name+"), Pattern("name+ player"))  # Player 1: Anna
_PAIR = Pattern(
    """^ (any* (colon|game|occasion))? one=(name{1,3}) link=(against|and|slash|cell|dash) colon?
         two=(name{1,3}) (small|occasion|date)* $"""
)
# All the pieces of a line are written alike, so that no stray word becomes a name.
_TRIP = "(place (header.target? place)?)?"
_PIECES = (
    Pattern(f"piece {_TRIP}"),
    Pattern(f"name{{1,3}} piece {_TRIP}"),
    Pattern(f"piece name{{1,3}} {_TRIP}"),
    Pattern(f"piece {_TRIP} name{{1,3}}"),
)
_LABELS = ("header.cars", "header.players", "player", "move.garage", "all", "begins", "small")
# But not `blue starts at 4AB` or `the lights start red`.
_BEGINS = Pattern("header.first | ^ (?! any*? (place|all|on|header.lights)) any*? begins")
_KEPT = ("player", "initial", "word.me")  # all else that a name also means is dropped
_SURNAME = Pattern("who pick (?=colon|pick)")  # Jürgen Schwarz: rot


class Lineup:
    """The players count from 0 in the order in which the sheet lists them."""

    def __init__(self, settings: Settings, notation: Notation) -> None:
        self._settings, self._notation = settings, notation
        self._trips: dict[str, list[str]] = {}  # by colour
        self._drivers: dict[str, Tokens] = {}  # by colour
        self._people: dict[int, Tokens] = {}  # by player
        self._firsts: list[tuple[int, Tokens]] = []
        self.seated: list[int] = []
        self._is_listed = False  # by a header, which no title overrules
        self.is_sure = False  # that the names are the players', unlike `Pizza and Beer`

    def list_people(self, names: dict[int, Tokens]) -> None:
        """Take the names that a header gives."""
        self._people = self._people | names if self._is_listed else names
        self._is_listed = self.is_sure = bool(self._people)

    def read_people(self, tokens: Tokens) -> bool:
        """Read `Player 1: Anna` or `Anna vs Ben`, and tell whether the tokens are such."""
        for people in filter(None, (_tiles(pattern, tokens) for pattern in _NUMBERED)):
            for found in people:
                number = int(only(found, "player")[0].of("player"))
                self.list_people({number - 1: only(found, "name")})
            return True
        if not (pair := _PAIR.find(tokens)) or has(tokens, "value", "number", "colour"):
            return False
        if self.is_sure and self.players_in(pair["one"] + pair["two"]) == [1, 0]:
            raise unclear_order(tokens)
        is_fixture = has(pair["link"], "against")
        if not self._is_listed and (is_fixture or not self.is_sure):
            self._people = {0: pair["one"], 1: pair["two"]}
            self.is_sure = is_fixture and not self.is_sure  # of two fixtures, either may be a title
        return True

    def read_pieces(self, clauses: list[Tokens], line: int) -> list[Tokens]:
        """Read pieces, their players and who begins from a line. Returns the other clauses."""
        unread: list[Tokens] = []
        for clause in clauses:
            found = _without_labels([clause])
            if _BEGINS.find(clause) and found == only(found, "piece", "place", "name"):
                who = only(found, "piece", "name") or only([*chain(*unread)], "piece")[-1:]
                self._firsts += [(line, who)] if who else []
                if not has(found, "place"):
                    continue
            unread.append(clause)
        plain = [clause for clause in unread if has(clause, "piece", "place")]
        for taken, pattern in product((unread, plain), _PIECES):
            pieces = _tiles(pattern, _without_labels(taken))
            is_marked = has([*chain(*taken)], "place", "colon") or taken[1:] or pieces[1:]
            if pieces and is_marked:  # unlike `Red Lion`
                self._add_pieces(pieces, line)
                return [clause for clause in unread if clause not in taken]
        if has(found := _without_labels(plain), "place"):
            strange = only(found, "unknown")
            raise self._notation.unknown(strange[-1].text) if strange else _no_piece(found)
        return unread

    def _add_pieces(self, pieces: list[Tokens], line: int) -> None:
        for piece in pieces:
            colour = only(piece, "piece")[0].of("colour")
            if trip := [place.of("move") for place in only(piece, "place")]:
                self._settings.lines.setdefault("cars", line)
                if self._trips.setdefault(colour, trip) != trip:
                    raise RuleError("the {car} car is listed twice", car=colour)
            elif has([*chain(*pieces)], "place"):
                raise _no_piece(piece)
            self._drivers[colour] = only(piece, "name") or self._drivers.get(colour, [])

    def set_up(self) -> None:
        """Add the headers for the pieces, once the whole heading is read."""
        colours, settings = list(self._trips), self._settings
        for line, who in self._firsts if colours else ():
            if len(players := self.players_in(who)) == 1:
                settings.add("first", colours[players[0] % len(colours)], line)
                settings.named.add("first")
        if colours and self._firsts and "first" not in settings.named:
            line, who = self._firsts[0]
            raise RecordError(line, UnknownWordError("first car", spelt(who), colours))
        settings.values = self._notation.set_up(self._trips) | settings.values

    def seat(self, game: Game) -> None:
        """Note which of the sheet's players each of the game's is."""
        listed = list(self._trips) or game.player_names()
        self.seated = [listed.index(name) for name in game.player_names()]

    def seats(self, tokens: Tokens) -> list[int]:
        """The game's players whom the tokens name."""
        named = self.players_in(only(tokens, "who", "piece"))
        return [self.seated.index(player) for player in named if player in self.seated]

    def names(self) -> list[str]:
        """The names of the game's players, where they are sure."""
        names = self._names() if self.is_sure or any(self._drivers.values()) else {}
        names = names if len(names) == len(self.seated) else {}
        texts = (spelt(names.get(player, ())) for player in self.seated)
        return [text.lower() if text.lower() in ("person", *LEVELS) else text for text in texts]

    def _names(self) -> dict[int, Tokens]:
        drivers = dict(enumerate(self._drivers[colour] for colour in self._trips))
        return drivers if any(drivers.values()) else self._people

    def find(self, token: Token) -> int | None:
        """The one player whom a piece's colour, a number, a name or its initial stands for."""
        colours = [token.of("colour")] if token.means("piece") else token.all("initial")
        found = {at for at, colour in enumerate(self._trips) if colour in colours}
        if token.means("player") and not self._trips:
            found.add(int(token.of("player")) - 1)
        for player, name in self._names().items() if not token.means("piece") else ():
            if _key(token) in map(_key, name) or (name and token.text == name[0].text[0].upper()):
                found.add(player)
        return found.pop() if len(found) == 1 else None

    def players_in(self, tokens: Tokens) -> list[int]:
        """The players whom the tokens name, in order, each once."""
        found = map(self.find, words(tokens))
        return list(dict.fromkeys(player for player in found if player is not None))

    def tagged(self, tokens: Tokens) -> Tokens:
        """The tokens, in which each name of a player means `who`."""
        tokens = [
            Token(token.text, "who", *(each for each in token.ids if each.startswith(_KEPT)))
            if not token.means("mark", "number", "colour", "move") and self.find(token) is not None
            else token
            for token in tokens
        ]
        return _SURNAME.replace(tokens, self._without_surname)

    def _without_surname(self, match: Match) -> Tokens:
        name, colour = match["all"][0], match["all"][-1]
        return [name] if self.find(name) == self.find(colour) else match["all"]

    def introduce(self, labels: list[Tokens]) -> None:
        """Take a sheet's first labels for the names of players who have no name and no piece."""
        if not (self.is_sure or self._trips or any(map(self.players_in, labels))):
            self._people = dict(enumerate(labels))
        self.is_sure |= not has([*chain(*labels)], "player", "piece")


def _without_labels(clauses: list[Tokens]) -> Tokens:
    return [
        it
        for it in words([*chain(*clauses)])
        if it.means("header.target") or not it.means(*_LABELS)
    ]


def _no_piece(tokens: Tokens) -> RuleError:
    return RuleError(
        "{word!r} is not a car with its start garage, such as 'blue 4AB'", word=spelt(tokens)
    )


def _tiles(pattern: Pattern, tokens: Tokens) -> list[Tokens]:
    """The pattern's matches, if they take up all the words."""
    found = pattern.run(tokens)
    return [match["all"] for match in found] if found and not words(found[-1]["rest"]) else []


@lru_cache(maxsize=4096)
def _key(token: Token) -> str:
    """What all spellings of a name have in common: `Jürgen`, `JUERGEN` and `Jurgen`."""
    return "me" if token.means("me") else re.sub("(?<=[aou])e", "", folded(token.text))


def unclear_order(tokens: Tokens) -> RuleError:
    """The error for words that may change whose pick is written first."""
    return RuleError(
        "{word!r} may change the order of the players: name them beside their picks, "
        "or start the line with #",
        word=spelt(tokens),
    )


def nobody(tokens: Tokens) -> RuleError:
    """The error for a name that fits no player."""
    return RuleError(
        "{word!r} names none of the players: use the names that stand above", word=spelt(tokens)
    )
