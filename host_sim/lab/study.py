"""What a run of the lab is to play: which bots, under which rules, how often."""

import itertools
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from host_sim.errors import InputError
from host_sim.lab.roster import Entrant, find_entrant
from lightboard.rules import Reststrom, TrafficLights
from lightboard.rules.city import CARS, GARAGES, STREETS
from lightboard.rules.games import game_named

Rules = dict[str, str | int]
Seat = tuple[str, tuple[str, ...]]  # its name, and the garages in which its car may start

_USUAL_CARS = {"2": "blue,red", "3": "blue,green,red", "4": ",".join(CARS)}
_LADDER = (("easy", "random"), ("medium", "easy"), ("hard", "medium"))
_PARKING = (("parked", "racer"), ("parked", "navigator"), ("parked", "spoiler"), ("parked", "hard"))
_SIDE_QUESTIONS: dict[str, dict[str, Sequence[tuple[str, str]]]] = {
    Reststrom.name: {"skill": _LADDER},
    TrafficLights.name: {"skill": _LADDER, "parking": _PARKING},
}


@dataclass(frozen=True)
class Series:
    """Games of the same bots under the same rules. Each game deals the bots new seats."""

    game: str
    rules: Rules
    seats: tuple[Seat, ...]
    entrants: tuple[Entrant, ...]
    games: int
    seed: int


@dataclass(frozen=True)
class Study:
    """One series under each of several rule sets, each with its shorter side series."""

    first: Series
    changes: tuple[Rules, ...]  # how each further rule set differs from the first
    side_games: int

    def rule_sets(self) -> dict[str, Series]:
        """The main series, by the name of its rules."""
        defaults = read_rules(self.first.game, [])
        all_rules = [self.first.rules | change for change in ({}, *self.changes)]
        return {_name(rules, defaults): replace(self.first, rules=rules) for rules in all_rules}

    def side_series(self, series: Series) -> list[tuple[str, Series]]:
        """One bot alone at a table of another kind, for each side question, under those rules."""
        others = len(series.seats) - 1
        return [
            (question, replace(series, entrants=(one, *[other] * others), games=self.side_games))
            for question, pairs in _SIDE_QUESTIONS[series.game].items()
            for one, other in (map(Entrant, pair) for pair in pairs)
            if self.side_games
        ]


def read_rules(game: str, texts: Sequence[str]) -> Rules:
    """Every option of the game: as given in texts such as `cards=keep`, or else its default."""
    defaults: Rules = {name: values[0] for name, values in game_named(game).OPTIONS}
    return defaults | read_changes(game, ",".join(texts))


def read_changes(game: str, text: str) -> Rules:
    """The options in a text such as `lights=toggle,cards=keep`."""
    options = {
        name: {str(value): value for value in values} for name, values in game_named(game).OPTIONS
    }
    changes: Rules = {}
    for setting in _items(text.lower()):
        name, _, word = (part.strip() for part in setting.replace(":", "=").partition("="))
        if name not in options:
            raise InputError(f"{game} has no option {name!r}: it has {', '.join(options)}")
        if word not in options[name]:
            choices = " or ".join(f"{name}={value}" for value in options[name])
            raise InputError(f"{setting!r} is not a rule: use {choices}")
        if name in changes:
            raise InputError(f"the option {name!r} is given twice in one rule set")
        changes[name] = options[name][word]
    if changes.get("moves") == "hand":
        raise InputError(
            "the lab cannot judge moves=hand: the board does not follow the cars and names "
            "no winner; moves=board is the same game"
        )
    return changes


def read_seats(game: str, cars: str | None) -> tuple[Seat, ...]:
    """The seats for `3`, `blue,green` or `blue 4AB,red 1AB`, in their order round the table."""
    if game == Reststrom.name:
        if cars is not None:
            raise InputError("--cars is for traffic-lights: Reststrom always has two players")
        return (("player 1", ()), ("player 2", ()))
    text = "4" if cars is None else cars.strip()
    items = _items(_USUAL_CARS.get(text, text))
    if not 2 <= len(items) <= len(CARS):
        raise InputError(f"--cars {text}: give 2, 3 or 4, or as many colours, such as blue,green")
    seats = dict(map(_read_car, items))
    if len(seats) < len(items):
        raise InputError(f"--cars {text}: a car is listed twice")
    return tuple((colour, seats[colour]) for colour in CARS if colour in seats)


def read_entrants(game: str, text: str, seats: int) -> tuple[Entrant, ...]:
    """A bot for each seat, from a text such as `parked,racer`. The last one fills the table."""
    entrants = [find_entrant(game, item) for item in _items(text)]
    if not 1 <= len(entrants) <= seats:
        raise InputError(f"--bots names {len(entrants)} bots for {seats} seats")
    for one, other in itertools.combinations(entrants, 2):
        if one.name == other.name and one != other:
            raise InputError(f"two bots would both be called {one.name}: rename one file")
    return (*entrants, *[entrants[-1]] * (seats - len(entrants)))


def _read_car(text: str) -> Seat:
    colour, _, garage = re.sub(r"\s+", " ", text.lower()).partition(" ")
    if colour not in CARS:
        raise InputError(f"--cars: there is no {colour!r} car: use {', '.join(CARS)}")
    garages = tuple(STREETS[street] for street in GARAGES[CARS.index(colour)])
    if garage and garage.upper() not in garages:
        raise InputError(f"--cars: {colour} starts on {' or '.join(garages)}, not {garage.upper()}")
    return colour, (garage.upper(),) if garage else garages


def _items(text: str) -> list[str]:
    return [item.strip() for item in text.split(",") if item.strip()]


def _name(rules: Rules, defaults: Rules) -> str:
    changed = [f"{name}: {value}" for name, value in rules.items() if value != defaults[name]]
    return ", ".join(changed) or "original rules"
