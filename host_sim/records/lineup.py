"""Who plays: people's names, the cars with their garages, and who begins.

In the patterns C is a colour, S a street, T `to`, F `first`, P `player 1`, V `vs` and N a name.
"""

import re

from host_sim.records.settings import Settings
from host_sim.records.tokens import Token, has, kinds, spelt, split, words
from host_sim.records.vocabulary import folded
from host_sim.words.text import printable
from lightboard.bots import LEVELS
from lightboard.rules import Game, RecordError, RuleError
from lightboard.rules.city import CARS, STREETS
from lightboard.rules.errors import UnknownWordError

_CARS = re.compile("N*(CN*T?S(TS)?N*)+")  # blue 4AB to 1CD, red (Ben) 1AB
_DRIVERS = re.compile("N*(CN*){2,}")  # Anna (blue), Ben (red)
_FIRST = re.compile("N*F+N*(CN*)?|N*(CN*)?(SN*)?T?F+N*S?")  # first: red    red begins
_PEOPLE = re.compile("N+VN+|(PN+V?)+|(N+PV?)+")  # Anna vs Ben    player 1: Anna

_CAR_LETTERS = {
    "C": ["colour"],
    "S": [f"move.{name}" for name in STREETS],
    "T": ["word.to", "mark.arrow", "header.target"],
    "F": ["header.first", "lead.first"],
}
_PEOPLE_LETTERS = {"P": ["player"], "V": ["word.against", "word.and", "mark.slash"]}
_BETWEEN_PEOPLE = ("mark.cell", "mark.bar", "mark.slash", "mark.stop", "word.and", "word.against")


class Lineup:
    """The players count from 0 in the order in which the record lists them."""

    def __init__(self, game: type[Game], settings: Settings) -> None:
        self.has_cars = "cars" in game.SET_UP
        self._settings = settings
        self._cars: list[tuple[str, str]] = []  # each colour with its garages
        self._drivers: dict[str, str] = {}  # by colour
        self._names: dict[int, str] = {}  # by the number that the record gives, or else by place
        self._firsts: list[tuple[int, list[Token]]] = []
        self._is_noted = False

    @property
    def names(self) -> list[str]:
        """The people's names, as far as they are known."""
        if self._drivers:
            return [self._drivers.get(colour, "") for colour, _ in self._cars]
        return [name for _, name in sorted(self._names.items())]

    def read(self, tokens: list[Token], line: int) -> bool:
        """Read a line that fits one of the patterns, and tell whether it does."""
        is_list = has(words(tokens)[:1], "header.players")
        self._is_noted |= is_list
        if self.has_cars and has(tokens, "colour", *_CAR_LETTERS["S"], *_CAR_LETTERS["F"]):
            return self._read_cars(tokens, line, is_list)
        tokens = [token for token in tokens if not token.means("header.players")]
        letters, kept = kinds(tokens, _PEOPLE_LETTERS)
        if not (is_list or _PEOPLE.fullmatch(letters)):
            return False
        if numbers := [int(token.of("player")) for token in kept if token.means("player")]:
            names = map(spelt, split(kept, "player", *_BETWEEN_PEOPLE))
            self._names |= zip(numbers, names, strict=False)
        elif is_list or not self._names:
            pieces = split(tokens, *_BETWEEN_PEOPLE, "mark.dash", "number")
            self._names = dict(enumerate(filter(None, map(spelt, pieces)), 1))
        return True

    def _read_cars(self, tokens: list[Token], line: int, is_list: bool) -> bool:
        ignored = ("header.cars", "header.players", "player", "number", "move.garage")
        tokens = [t for t in tokens if t.means("header.target") or not t.means(*ignored)]
        letters, kept = kinds(tokens, _CAR_LETTERS)
        # In `start: blue 4AB` and `blue starts at 4AB`, nobody begins.
        starts = {id(kept[match.start()]) for match in re.finditer("^F(?=.*S)|F(?=S)", letters)}
        tokens = [t for t in tokens if not (id(t) in starts and t.means("lead.first"))]
        clauses = split(tokens, *_BETWEEN_PEOPLE)
        if kinds(tokens, _CAR_LETTERS)[0].startswith("F") and "S" not in letters:
            clauses = [tokens]  # a spreadsheet has the header and the car in a cell each
        rest: list[Token] = []
        for clause in clauses:
            letters, kept = kinds(clause, _CAR_LETTERS)
            if is_first := _FIRST.fullmatch(letters):
                who = [token for token in kept if token.means("colour") or token.is_name]
                self._firsts.append((line, who or [t for t in rest if t.means("colour")][-1:]))
            if "S" in letters or not is_first:
                rest += [t for t in kept if not (is_first and t.means(*_CAR_LETTERS["F"]))]
            if letters.count("C") == 1 and "N" in letters and ("S" in letters or not is_first):
                colour = kept[letters.index("C")].of("colour")
                self._drivers[colour] = spelt([token for token in kept if token.is_name])
        letters, kept = kinds(rest, _CAR_LETTERS)
        if _CARS.fullmatch(letters):
            self._settings.lines.setdefault("cars", line)
            for match in re.finditer("C[^C]*", letters):
                car, *others = kept[match.start() : match.end()]
                streets = [token.street for token in others if token.street]
                self._cars.append((car.of("colour"), " to ".join(streets)))
            if len(self._cars) > len(CARS):
                raise RuleError("a game needs 2 to 4 cars, not {given}", given=len(self._cars))
        elif "S" in letters:
            raise _no_car(kept, letters)
        elif letters and not is_list:
            self._settings.doubt(["first"], tokens, line)
            return bool(_DRIVERS.fullmatch(letters))
        return True

    def headers(self) -> dict[str, str]:
        """The headers for all this, with the players in seat order."""
        for line, who in self._firsts:
            player = self.find(who)
            if player is not None and player < len(self._cars):
                self._settings.set("first", self._cars[player][0], line)
        for line, who in self._firsts:  # `our first game` names nobody, and needs another line
            if self._cars and "first" not in self._settings.lines:
                raise RecordError(line, UnknownWordError("first car", spelt(who), self._colours()))
        found, names = {}, self.names
        if self._cars:
            seated = sorted(self._cars, key=lambda car: (*CARS, car[0]).index(car[0]))
            found["cars"] = ", ".join(map(" ".join, seated))
            if seated[0] != self._cars[0] and not self._firsts:
                found["first"] = self._cars[0][0]
            if len(names) == len(seated):
                names = [names[self._cars.index(car)] for car in seated]
        if self._is_noted and any(names):
            kept = (name.lower() if name.lower() in ("person", *LEVELS) else name for name in names)
            found["players"] = printable(", ".join(kept))
        return found

    def seated(self, game: Game) -> list[int]:
        """For each of the game's players, the record's."""
        listed = self._colours() or game.player_names()
        return [listed.index(name) for name in game.player_names()]

    def find(self, label: list[Token]) -> int | None:
        """The player whom a colour, a number, a name or its initial stands for."""
        for token in label if self.has_cars else ():
            if token.means("colour"):
                colours = self._colours()
                return colours.index(token.of("colour")) if token.of("colour") in colours else None
        found = set()
        for token in label:
            word = folded(token.text)
            for player, name in enumerate(map(folded, self.names)):
                if word in (name, name[:1], *name.split()):
                    found.add(player)
            if token.means("player") and not (found or self.has_cars):
                found.add(int(token.of("player")) - 1)
        return found.pop() if len(found) == 1 else None

    def order(self, labels: list[list[Token]], is_first: bool) -> list[int]:
        """The players of those labels. The first that a record has may introduce new names."""
        found = [self.find(label) for label in labels]
        known = {at: player for at, player in enumerate(found) if player in range(len(labels))}
        is_in_place = all(at == player for at, player in known.items())
        if is_first and is_in_place and len(known) < len(labels) and not self.has_cars:
            self._names = dict(enumerate(map(spelt, labels)))
            found = [self.find(label) for label in labels]
        for label, player in zip(labels, found, strict=True):
            if player is None:
                raise RuleError("{word!r} names none of the players", word=spelt(label))
        return [player for player in found if player is not None]

    def _colours(self) -> list[str]:
        return [colour for colour, _ in self._cars]


def _no_car(tokens: list[Token], letters: str) -> RuleError:
    if strange := [token for token in tokens if not token.ids]:
        return UnknownWordError("word", strange[-1].text, [*CARS, *STREETS])
    lone = re.search("C(?!S)", letters)
    return RuleError(
        "{word!r} is not a car with its start garage, such as 'blue 4AB'",
        word=tokens[lone.start()].text if lone else spelt(tokens),
    )
