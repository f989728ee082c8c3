"""The wooden cars that would stand on a real board, and the hand that moves them."""

import math
from itertools import pairwise
from typing import TYPE_CHECKING, cast

from host_sim.artwork.lamp_plan import LampPlan
from host_sim.artwork.shapes import Point
from host_sim.core.words.text import Text
from host_sim.games.guide import Parked, Pieces
from lightboard.rules import Game, TrafficLights
from lightboard.rules.city import GARAGE, PLACES, START, STREETS, Car

if TYPE_CHECKING:
    from lightboard.status import Status

# In lengths of a street: from its middle to that of a garage that has no lamp.
_DRIVEWAY = 0.27
_ENERGY = Text("{count} energy", "standing")


class WoodenCars(Pieces):
    """Follows the board under `moves: board`, and remembers the players' moves under `hand`."""

    def __init__(self, plan: LampPlan) -> None:
        super().__init__()
        self._plan = plan
        self._cars: dict[int, Car] = {}
        self._full_energy = 0

    def follow(self, status: "Status", game: Game) -> None:
        """An undo or a new game puts the cars back."""
        race, rounds = cast(TrafficLights, game), status["game"]["rounds"] if status["game"] else 0
        self._cars = {car.seat + 1: car for car in race.cars}
        self._full_energy, self.by_hand = race.full_energy, not race.has_moves
        if not self.by_hand:
            self.places = [{} if "street 1AB" in self._plan.lamps else places_in(status, race)]
            return
        if not rounds or self.places[0].keys() != self._cars.keys():
            self.places = [dict.fromkeys(self._cars, START)]
        del self.places[rounds + 1 :]
        while len(self.places) <= rounds:
            self.places.append(dict(self.places[-1]))

    def parked(self) -> list[Parked]:
        """Cars on one street queue in its two lanes."""
        spots = {seat: self._spot(seat, place) for seat, place in self.places[-1].items()}
        parked = []
        for seat, (at, upright) in spots.items():
            here = [other for other in spots if spots[other][0] == at]
            along, lane = divmod(here.index(seat), 2)
            across = (lane - 0.5) * 0.17 * (len(here) > 1)
            ahead = (along - 0.5) * 0.3 * (len(here) > 2)
            x, y = (across, ahead) if upright else (ahead, across)
            shifted = at[0] + x * self._plan.block, at[1] + y * self._plan.block
            parked.append(Parked(seat, shifted, upright, 0.8 if len(here) > 1 else 1))
        return parked

    def near(self, point: Point) -> int | None:
        """No car leaves its garage before the first lights are set."""
        if len(self.places) == 1:
            return None
        distance, seat = min((math.dist(car.at, point), car.seat) for car in self.parked())
        return seat if distance < 0.3 * self._plan.block else None

    def put_down(self, seat: int, point: Point) -> None:
        """On a street, or in a garage of its own. The players see to the rules."""
        if len(self.places) > 1 and seat in self._cars:
            distance, place = min(
                (math.dist(self._spot(seat, place)[0], point), place)
                for place in range(len(PLACES))
            )
            if distance < 0.6 * self._plan.block:
                self.places[-1][seat] = place

    def facts(self, seat: int, lang: str) -> list[str]:
        """By hand, each round in which a car changes its place costs 1 energy."""
        if not self.by_hand or seat not in self._cars:
            return []
        moves = sum(one[seat] != other[seat] for one, other in pairwise(self.places))
        return [_ENERGY.say(lang, count=max(0, self._full_energy - moves))]

    def _spot(self, seat: int, place: int) -> tuple[Point, bool]:
        return spot_of(self._plan, self._cars[seat], place)


def places_in(status: "Status", race: TrafficLights) -> dict[int, int]:
    """Where the board has each seat's car."""
    told = cast(dict[str, dict[str, str]], status["game"] and status["game"]["result"]["cars"])
    return {car.seat + 1: PLACES.index(told[car.colour]["at"]) for car in race.cars}


def spot_of(plan: LampPlan, car: Car, place: int) -> tuple[Point, bool]:
    """The middle of a car's place in mm, and whether its street runs north–south."""
    street = {START: car.start, GARAGE: car.goal}.get(place, place)
    x, y = plan.street_middle(street)
    upright = STREETS[street][0].isalpha()
    if street == place:
        return (x, y), upright
    if (garage := f"garage {STREETS[street]}") in plan.lamps:
        return plan.centre(garage), upright
    outwards = _DRIVEWAY * plan.block * (-1 if STREETS[street][0] in "A1" else 1)
    return ((x + outwards, y) if upright else (x, y + outwards)), upright
