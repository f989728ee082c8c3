"""How people write Traffic Lights down: each car's pick and move, with its energy."""

from host_sim.games.notation import Notation
from lightboard.rules.city import CARS, CROSSINGS, GARAGES, STREETS

_WORDS = {name: f"crossing.{name}" for name in CROSSINGS} | {car: f"colour.{car}" for car in CARS}
for _street in STREETS:  # 4AB is also AB4, 4BA and BA4
    for _ends in (_street[1:], _street[:0:-1]):
        _WORDS[_street[0] + _ends] = _WORDS[_ends + _street[0]] = f"place.{_street}"

NOTATION = Notation(
    pick="crossing",
    words=_WORDS,
    separator=", ",
    garages={car: [STREETS[each] for each in GARAGES[seat]] for seat, car in enumerate(CARS)},
    shown=("lights", "moves"),
    figures=lambda game: {"energy": game.energy[:]} if game.has_moves else {},
)
