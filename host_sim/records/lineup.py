"""Reads who plays: people's names, cars with their garages, and who begins."""

import re
from collections.abc import Sequence
from itertools import groupby, pairwise

from host_sim.records.players import Players
from host_sim.records.terms import Term, bracketed, spelt, words
from host_sim.records.vocabulary import nearest
from host_sim.words.text import printable
from lightboard.bots import LEVELS
from lightboard.rules import Game, RuleError
from lightboard.rules.city import CARS, STREETS
from lightboard.rules.errors import UnknownWordError

_CARS = [f"colour.{colour}" for colour in CARS]


class Lineup:
    """Collects it from any number of lines."""

    def __init__(self) -> None:
        self.cars: list[list[str]] = []  # each as its colour and garages, in the order given
        self.first: Term | None = None
        self._names: dict[str, str] = {}  # by colour, or by the player's number
        self._listed: list[str] = []  # names without either

    def read_first(self, terms: list[Term]) -> list[Term]:
        """Note a `first: red` or a `red begins`, and return the other terms."""
        kept = [term for term in terms if not term.is_filler or term.means("lead.first")]
        for index, term in enumerate(kept):
            after = [each for each in kept[index + 1 :] if not each.means("move.garage")][:2]
            if not term.means("header.first", "lead.first") or any(each.street for each in after):
                continue
            place = next(at for at, each in enumerate(terms) if each is term)
            before = [each for each in terms[:place] if each.means("colour")] or kept[:index]
            if after and (not before or terms[place + 1].means("mark.colon")):
                self.first = after[0]
                return [each for each in terms if each is not term and each is not after[0]]
            if before:
                self.first = before[-1]
                return [each for each in terms if each is not term]
        return terms

    def read_cars(self, terms: list[Term]) -> None:
        """Note cars with their garages, and their drivers if each has a name beside it."""
        kinds, counted = "", []
        for term in terms:
            if term.means("colour") or term.street:
                kinds += "S" if term.street else "C"
                counted.append(term.street or term.of("colour"))
            elif term.means("word.to", "mark.arrow", "mark.dash", "mark.slash", "header.target"):
                kinds += ">"
            elif not term.ids:
                kinds += "?"
        kinds = re.sub("S>+S", "SG", kinds).replace(">", "").replace("?", "")
        if re.fullmatch("(SC)+", kinds):
            kinds, counted = kinds[::-1], [counted[at ^ 1] for at in range(len(counted))]
        elif re.fullmatch("S+", kinds) and len(kinds) == len(self._names):
            counted = [word for pair in zip(self._names, counted, strict=True) for word in pair]
            kinds = "CS" * len(kinds)
        names = _names(terms)
        cars = [counted[slice(*car.span())] for car in re.finditer("CS?G?", kinds)]
        for name in names:
            if re.search(r"\d", name) or (len(names) != len(cars) and nearest(name, _CARS)):
                raise UnknownWordError("word", name, [*CARS, *STREETS])
        if not re.fullmatch("(C(SG?)?)+", kinds):
            raise RuleError(
                "{word!r} is not a car with its start garage, such as 'blue 4AB'", word=spelt(terms)
            )
        if len(names) == len(cars):
            self._names |= {car[0]: name for car, name in zip(cars, names, strict=True)}
        # A colour may be named again without its garage, as in `red begins`.
        known = {car[0] for car in [*self.cars, *cars] if car[1:]}
        self.cars = [car for car in [*self.cars, *cars] if car[1:] or car[0] not in known]
        if len(self.cars) > len(CARS):
            raise RuleError("a game needs 2 to 4 cars, not {given}", given=len(self.cars))

    def read_names(self, terms: list[Term]) -> None:
        """Note people's names, each perhaps with its car's colour or its player's number."""
        names = _names(terms)
        tags = [tag for term in terms if (tag := term.of("player") or term.of("colour"))]
        if tags and len(tags) == len(names):
            self._names |= dict(zip(tags, names, strict=True))
        elif names:
            self._listed = names

    def is_known(self, term: Term) -> bool:
        """Whether it is the colour of a car so far, or part of a name."""
        names = " ".join([*self._names.values(), *self._listed]).lower().split()
        return term.text.lower() in names or any(term.of("colour") == car[0] for car in self.cars)

    def is_listed_by(self, terms: list[Term]) -> bool:
        """Whether a line has only known colours and names, as above their columns."""
        is_list = not any(term.means("mark.colon", "mark.open") for term in terms)
        return is_list and len(words(terms)) > 1 and all(map(self.is_known, words(terms)))

    def headers(self) -> dict[str, str]:
        """`cars:` in seat order, and `first:` if it is given or is not the first of those."""
        seated = sorted(self.cars, key=lambda car: CARS.index(car[0]) if car[0] in CARS else 0)
        cars = ", ".join(f"{car[0]} {' to '.join(car[1:])}" for car in seated)
        headers = {"cars": cars} if cars else {}
        if self.first:
            headers["first"] = self.first.of("colour") or self._colour_of(self.first)
        elif seated != self.cars:
            headers["first"] = self.cars[0][0]
        return headers

    def players(self, game: Game) -> Players:
        """The game's players, with all that is known of them."""
        known = game.player_names()
        order = [known.index(car[0]) for car in self.cars] or list(range(game.players))
        players = Players(game, order)
        if len(self._listed) == game.players:
            players.names = dict(zip(order, self._listed, strict=True))
        for number, player in enumerate(order, 1):
            if name := self._names.get(known[player]) or self._names.get(str(number)):
                players.names[player] = name
        return players

    def note(self, players: Players) -> str:
        """The header `players:`."""
        names = [players.names.get(player, "person") for player in range(len(players.colours))]
        return ", ".join(
            name.lower() if name.lower() in ("person", *LEVELS) else printable(name)
            for name in (names if players.names else self._listed)
        )

    def _colour_of(self, term: Term) -> str:
        listed = dict(zip((car[0] for car in self.cars), self._listed, strict=False))
        for colour, name in (listed | self._names).items():
            if term.text.lower() in name.lower().split():
                return colour
        return term.text.lower()


def opponents(terms: Sequence[Term]) -> list[Term]:
    """The names on both sides of a `vs` or an `and`, if the line has such."""
    kept = [term for term in terms if not term.means("mark.stop")]
    for (one, between), (_, other) in pairwise(pairwise(kept)):
        joins = between.means("word.against", "word.and") or between.text == "&"
        if joins and all(not term.ids and term.text[0].isupper() for term in (one, other)):
            return [one, between, other]
    return []


def _names(terms: Sequence[Term]) -> list[str]:
    """Each run of unknown words. In brackets, one counts only if there is none outside."""
    found: dict[bool, list[str]] = {False: [], True: []}
    for inside, piece in bracketed(terms):
        runs = groupby(piece, lambda term: bool(term.ids))
        found[inside] += [spelt(list(run)) for is_known, run in runs if not is_known]
    return found[False] or found[True]
