"""How people write Traffic Lights down: each car's pick and move, with its energy."""

from collections.abc import Mapping, Sequence
from itertools import cycle

from lightboard.rules import Game, RuleError, TrafficLights
from lightboard.rules.city import CARS, CROSSINGS, STREETS
from lightboard.rules.errors import UnknownWordError

WORDS: Sequence[tuple[str, str]] = [(f"crossing.{name}", name) for name in CROSSINGS] + [
    (f"move.{name}", spelling)
    for name in STREETS
    for ends in (name[1:], name[:0:-1])
    for spelling in (name[0] + ends, ends + name[0])  # 4AB is also AB4, 4BA and BA4
]
ROLES: Mapping[str, Sequence[str]] = {
    "pick": ["crossing"],
    "piece": [f"colour.{car}" for car in CARS],
    "place": [f"move.{street}" for street in STREETS],
    "step": ["move"],
    "begins": ["header.first", "lead.first", "order"],
}

_Shorthand = list[tuple[str, Sequence[str]]]
_STAY = ["move.-", "step"]
_VOTES: _Shorthand = [(f"(?<=crossing) initial.{c}", [f"colour.{c}"]) for c in ("green", "red")]
_MOVES: _Shorthand = [
    # A dash means `stay`, unless it joins two words.
    ("dash (?=$|(?!dash) mark) | (?<=mark|step) dash (?=step|dash)", _STAY),
    ("(?<=colour|crossing|who) dash (?=number|tally)", _STAY),
    # Of a car's way only the end counts: `from 4AB`, `via B4`, `4AB to B34`, `out onto 4AB`.
    ("from (step|crossing) | (?!move.-) step (to|arrow) (?=step)", []),
    ("move.out (?=on? step) | (?<=move.-) on (step|crossing) move.-?", []),
]


def set_up(trips: Mapping[str, Sequence[str]]) -> dict[str, str]:
    """The cars in seat order. The one that the sheet lists first drives first."""
    listed, seated = list(trips), sorted(trips, key=CARS.index)
    cars = ", ".join(f"{car} {' to '.join(trips[car])}" for car in seated)
    first = {"first": listed[0]} if listed[:1] != seated[:1] else {}
    return {"cars": cars, **first} if cars else {}


def shorthand(game: Game) -> Sequence[tuple[str, Sequence[str]]]:
    """The short forms of votes and of moves, where this game has such."""
    assert isinstance(game, TrafficLights)
    return _VOTES * (game.lights == "vote") + _MOVES * game.has_moves


def unknown(word: str) -> RuleError:
    """The error for a word in a round that means nothing."""
    return UnknownWordError("word", word, [*CARS, *CROSSINGS, *STREETS, "garage", "-"])


def plain_round(game: Game, picks: Sequence[str], moves: Sequence[str]) -> str:
    """The picks, a bar and the moves. `out` leads onto the street of the car's start garage."""
    assert isinstance(game, TrafficLights)
    ends = [move.replace("out", STREETS[car.start]) for move, car in zip(moves, cycle(game.cars))]
    return " | ".join(", ".join(part) for part in (picks, ends) if part)


def figures(game: Game) -> dict[str, list[int]]:
    """Each car's energy, which the rules do not follow when the cars are moved by hand."""
    assert isinstance(game, TrafficLights)
    return {"energy": game.energy[:]} if game.has_moves else {}


def counts_afresh(game: Game) -> bool:  # noqa: ARG001
    """A race's rounds are counted through."""
    return False
