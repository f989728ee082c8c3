"""What the lab measures in Traffic Lights."""

from collections.abc import Sequence

from host_sim.core.errors import InputError
from host_sim.core.words.text import Text
from host_sim.games.study import Ending, Loophole, Question, SeatChoice, StudyDesign
from host_sim.games.traffic.reference_bots import Navigator, ParkedBlocker, Racer, Spoiler
from lightboard.chance import Chance
from lightboard.rules import Game, TrafficLights
from lightboard.rules.city import CARS, GARAGE, GARAGES, STREETS, Car
from lightboard.rules.traffic import MOVES, pick_name

_USUAL_CARS = {"2": "blue,red", "3": "blue,green,red", "4": ",".join(CARS)}

DESIGN = StudyDesign(
    question=Text("Does Traffic Lights work with {count} cars?"),
    lead=Text("The lead belongs to the car with the fewest moves to go."),
    bots="hard",
    games=1200,
    versus=("nobody=nearest",),
    reference_bots={
        "racer": Racer,
        "navigator": Navigator,
        "spoiler": Spoiler,
        "parked": ParkedBlocker,
    },
    endings=(
        Ending(
            Text("a car arrives"),
            has_come=lambda game: GARAGE in _race(game).places,
            least=0.5,
            asks=Question(
                Text("Do cars arrive?"),
                Text("a car reaches its garage in {share} of games"),
                Text("in most games no car arrives"),
            ),
            standard=Text("Cars should arrive in {share} of games or more."),
        ),
    ),
    loopholes=(
        Loophole(
            "parking",
            bot="parked",
            rivals=("racer", "navigator", "spoiler", "hard"),
            title=Text("Standing still"),
            caption=Text("A car that only blocks, alone at a table of each kind of bot."),
            asks=Question(
                Text("Must a winner drive?"),
                Text("a car that never moves wins up to {share} (against {rival})"),
                Text("standing still pays"),
            ),
        ),
    ),
    credit=Text("Traffic Lights is a game by Dee."),
)


def read_seats(text: str | None) -> tuple[SeatChoice, ...]:
    """The seats for `3`, `blue,green`, `blue 4AB,red` or `blue 4BC to 1BC,red`."""
    text = "4" if text is None else text.strip()
    items = [item.split() for item in _USUAL_CARS.get(text, text).split(",") if item.strip()]
    if len(items) not in TrafficLights.PLAYERS:
        raise InputError(
            "--cars {text}: give 2, 3 or 4, or as many colours, such as blue,green", text=text
        )
    starts = {colour.lower(): _starts(colour.lower(), words) for colour, *words in items}
    if len(starts) < len(items):
        raise InputError("--cars {text}: a car is listed twice", text=text)
    return tuple(SeatChoice(Text(f"colour.{car}"), starts[car]) for car in CARS if car in starts)


def draw_headers(seats: Sequence[SeatChoice], chance: Chance) -> dict[str, str]:
    """Each car's start garage, and the first player."""
    cars = [chance.choice(seat.starts) for seat in seats]
    return {"cars": ", ".join(cars), "first": chance.choice(cars).split()[0]}


def first_player(game: Game) -> int:
    """Who drives first in round 1."""
    return _race(game).first


def progress(game: Game) -> list[int]:
    """A number for each car that is higher the fewer moves it has to go."""
    return [-_race(game).to_go(player) for player in range(game.players)]


def choice_name(choice: int, is_move: bool) -> str:
    """Such as `B4 green`, `4BC` or `stay`."""
    return MOVES[choice].replace("-", "stay") if is_move else pick_name(choice)


def remark_on(game: Game, bot: str) -> None:
    """None, since the bots play equally well under all house numbers."""


def _starts(colour: str, words: list[str]) -> tuple[str, ...]:
    if colour not in CARS:
        raise InputError(
            "--cars: there is no {word} car: use {cars}", word=repr(colour), cars=", ".join(CARS)
        )
    match [word.upper() for word in words]:
        case []:
            cars = [Car(colour, STREETS[street]) for street in GARAGES[CARS.index(colour)]]
        case [start]:
            cars = [Car(colour, start)]
        case [start, "TO", goal]:
            cars = [Car(colour, start, goal)]
        case _:
            raise InputError(
                "--cars: write 'blue', 'blue 4AB' or 'blue 4BC to 1BC', not {word}",
                word=repr(" ".join([colour, *words])),
            )
    return tuple(map(str, cars))


def _race(game: Game) -> TrafficLights:
    assert isinstance(game, TrafficLights)
    return game
