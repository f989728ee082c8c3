"""Who plays where: from the menu into a new record's headers, and back out of a saved one."""

from ..bots import LEVELS
from ..chance import Chance
from ..rules import Record, Reststrom, TrafficLights
from ..rules.city import CARS, GARAGES, STREETS
from ..rules.games import game_named
from .settings import NOBODY, PERSON, index

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any


def game_of(mode: str) -> str:
    """The game that is played in a mode."""
    return TrafficLights.name if mode == TrafficLights.name else Reststrom.name


def most_players(mode: str) -> int:
    """How many seats a mode has room for."""
    return 4 if mode == TrafficLights.name else 2


def taken_seats(settings: "dict[str, Any]") -> list[int]:
    """The seats with a person or a bot."""
    return [seat for seat in range(4) if settings[f"seat {seat + 1}"] != NOBODY]


def people(settings: "dict[str, Any]") -> list[int]:
    """The seats with a person."""
    return [seat for seat in range(4) if settings[f"seat {seat + 1}"] == PERSON]


def can_start(settings: "dict[str, Any]") -> bool:
    """Whether the seats suit the mode. The tracker needs only one pad."""
    mode = settings["mode"]
    return (1 if mode == "tracker" else 2) <= len(taken_seats(settings)) <= most_players(mode)


def new_record(settings: "dict[str, Any]", chance: Chance) -> Record:
    """The record of a game as the menu has set it up."""
    mode, seats = settings["mode"], taken_seats(settings)
    headers = {name: str(settings[name]) for name, _ in game_named(game_of(mode)).OPTIONS}
    headers["game"] = game_of(mode)
    if mode == "tracker":
        headers["mode"] = mode
        seats = seats if len(seats) == 2 else [seats[0] % 2, seats[0] % 2 + 2]
    else:
        headers["players"] = _joined(settings[f"seat {seat + 1}"] for seat in seats)
    if mode == TrafficLights.name:
        starts = [GARAGES[seat][index(settings, f"garage {seat + 1}")] for seat in seats]
        headers["cars"] = _joined(f"{CARS[s]} {STREETS[start]}" for s, start in zip(seats, starts))
        headers["first"] = _first_car(settings, seats, chance)
    else:
        headers["seats"] = _joined(seat + 1 for seat in seats)
    return Record(headers)


class Lineup:
    """The board's own headers of a record. One that is missing or makes no sense has a default."""

    def __init__(self, record: Record) -> None:
        self._record = record
        game = record.game
        if game.name == TrafficLights.name:
            self.seats = [car.seat for car in game.cars]
        else:
            seats = [int(word) - 1 for word in self._words("seats") if word in ("1", "2", "3", "4")]
            self.seats = seats if len(seats) == 2 and seats[0] < seats[1] else [0, 2]
        self.players = [word if word in LEVELS else PERSON for word in self._words("players")]
        self._tally = [int(word) if word.isdigit() else 0 for word in self._words("tally")]

    def tally(self) -> list[int]:
        """The games of this series that each player has won, this one included."""
        winners = self._record.game.winners
        return [wins + (player in winners) for player, wins in enumerate(self._tally)]

    def rematch(self, settings: "dict[str, Any]", chance: Chance) -> Record:
        """The record of the next game of the series."""
        headers = dict(self._record.headers)
        headers["tally"] = _joined(self.tally())
        if "cars" in headers:
            headers["first"] = _first_car(settings, self.seats, chance)
        return Record(headers)

    def _words(self, header: str) -> list[str]:
        words = [word.strip() for word in self._record.headers.get(header, "").split(",")]
        players: int = self._record.game.players
        return words if len(words) == players else [""] * players


def _first_car(settings: "dict[str, Any]", seats: list[int], chance: Chance) -> str:
    seat: int = settings["first"] - 1
    return CARS[seat if seat in seats else chance.choice(seats)]


def _joined(items: "Iterable[object]") -> str:
    return ", ".join(str(item) for item in items)
