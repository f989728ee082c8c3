"""Traffic Lights in the simulator: the race in brief, and what a click on the city does."""

from typing import TYPE_CHECKING, cast

from host_sim.artwork.lamp_plan import LampPlan
from host_sim.core.words.names import COLOURS
from host_sim.core.words.text import Text
from host_sim.games.guide import Pick, Spot
from host_sim.games.traffic.wooden_cars import WoodenCars, places_in, spot_of
from lightboard.keys import crossing_at
from lightboard.rules import Game, TrafficLights
from lightboard.rules.city import CROSSINGS, LIGHTS, PLACES
from lightboard.table.legend import BOTS

if TYPE_CHECKING:
    from lightboard.status import Status

MODES = ()

_VOTES = {"stop": "red", "go": "green"}

_VOTE = Text("Pick a crossing and a colour: stop is red, go is green. The majority sets the light.")
_ONCE = Text("You can pick each crossing once.")
_DRIVING = Text(
    "Then each car may pass one green crossing, for 1 energy. The first into its goal garage wins."
)
_MOST_ENERGY = Text("If none gets there, the most energy wins.")
_CLICK_VOTE = Text("Click a crossing to change its light, and again for the other colour.")
_CLICK_TOGGLE = Text("Click a crossing to pick it.")
_CLICK_MOVE = Text("Click a street to drive there, or your car to stay.")

pieces = WoodenCars


def in_brief(game: Game, lang: str) -> list[str]:
    """The standard rules, less those that an option replaces."""
    race = cast(TrafficLights, game)
    lines = (
        _has_votes(game) and _VOTE,
        race.cards == "discard" and _ONCE,
        _DRIVING,
        race.nobody == "energy" and _MOST_ENERGY,
    )
    return [line.say(lang) for line in lines if line]


def mouse_help(game: Game, lang: str) -> list[str]:
    """For crossings and for streets."""
    picking = (_CLICK_VOTE if _has_votes(game) else _CLICK_TOGGLE).say(lang)
    return [picking, _CLICK_MOVE.say(lang)] if game.has_moves else [picking]


def key_name(seat: int, key: int) -> str:
    """The crossing under a key."""
    return CROSSINGS[crossing_at(seat - 1, key)]


def pick_after(game: Game, pick: Pick, name: str) -> Pick:
    """A crossing or a vote takes the place of the one before. The crossing stands first."""
    if name not in _VOTES:
        return (name, *(part for part in pick if part in _VOTES))
    return (*(part for part in pick if part not in _VOTES), name) if _has_votes(game) else ()


def pick_words(pick: Pick, lang: str) -> str:
    """Such as `B3 <green> green`."""
    return " ".join(_vote_words(part, lang) if part in _VOTES else part for part in pick)


def spots(
    plan: LampPlan, status: "Status", game: Game, seat: int, pick: Pick, lang: str
) -> list[Spot]:
    """The streets that the seat's car can drive to, or the crossings that it can pick or mark."""
    if status["seats"][seat - 1]["moves"]:
        return _streets(plan, status, cast(TrafficLights, game), seat)
    if status["phase"] == "call" and status["game"]:
        return _winners(plan, status["game"]["winners"], cast(TrafficLights, game), lang)
    if status["phase"] != "pick" or status["busy"] or not status["game"]:
        return []
    green = cast(list[str], status["game"]["result"]["green"])
    spent = [key_name(seat, key) for key in status["seats"][seat - 1]["spent"]]
    votes = list(_VOTES) if _has_votes(game) else []
    buttons = (*((_vote_words(vote, lang), vote) for vote in votes), ("ok", "ok"))
    found = []
    for name in (CROSSINGS[light] for light in LIGHTS if CROSSINGS[light] not in spent):
        # A vote is nearly always meant to change the light.
        is_green = "go" in pick if name in pick else name in green
        keys = (name, "stop" if is_green else "go") if votes else (name,)
        found.append(Spot(plan.centre(name), keys, name in pick, buttons if name in pick else ()))
    return found


def _streets(plan: LampPlan, status: "Status", race: TrafficLights, seat: int) -> list[Spot]:
    car = next(car for car in race.cars if car.seat == seat - 1)
    found = [Spot(spot_of(plan, car, places_in(status, race)[seat])[0], ("stop", "ok"))]
    for presses, move in enumerate(status["seats"][seat - 1]["moves"], 1):
        at, _ = spot_of(plan, car, PLACES.index(move))
        # After `back`, `go` steps through the moves from the first.
        found.append(Spot(at, ("back", *["go"] * presses, "ok"), ringed=True))
    return found


def _winners(plan: LampPlan, marked: list[int], race: TrafficLights, lang: str) -> list[Spot]:
    found = []
    for car in race.cars:
        key, name = BOTS[car.seat], f"<{car.colour}> {COLOURS[car.colour].say(lang)}"
        found.append(Spot(plan.centre(key), (key,), car.seat + 1 in marked, ((name, key),)))
    return found


def _has_votes(game: Game) -> bool:
    return game.options["lights"] == "vote"


def _vote_words(key: str, lang: str) -> str:
    return f"<{_VOTES[key]}> {COLOURS[_VOTES[key]].say(lang)}"
