"""Plays a record at the board as people would: through the menu, by the pads alone."""

from collections.abc import Iterator
from typing import Any

from host_sim.errors import InputError
from host_sim.pico import VirtualPico
from host_sim.profile import Profile
from host_sim.sitting.steps import TAP_MS, Step
from lightboard.bots import LEVELS
from lightboard.rules import Record, Reststrom, TrafficLights, city, traffic
from lightboard.rules.games import game_named
from lightboard.rules.reststrom import CHIPS
from lightboard.table import legend

_LOOK_MS = 100
_PATIENCE_MS = 20_000


class StalledError(Exception):
    """The board did not come to where the keys should have brought it."""


def seats_of(record: Record) -> list[int]:
    """The pads at which a record is played."""
    return [1, 3] if record.game.name == Reststrom.name else [c.seat + 1 for c in record.game.cars]


def check_playable(record: Record, profile: Profile, source: str) -> None:
    """Refuse a record that needs a pad which this build lacks."""
    for seat in seats_of(record):
        if seat not in profile.seats:
            raise InputError(f"{source}: needs a pad at seat {seat}, and this board has none")


def play(record: Record, pico: VirtualPico) -> Iterator[Step]:
    """The steps that play the record. Each follows from what the board then shows."""
    seats = seats_of(record)
    game = record.new_game()
    yield from set_up(game, seats, pico)
    for index in range(record.game.rounds):
        picks, moves = record.round(index)
        for seat, pick in zip(seats, picks, strict=True):
            yield from taps(seat, *pick_keys(game.name, pick), "ok")
        if isinstance(game, TrafficLights):
            game.reveal(picks)
            yield from _drive(game, moves, seats, pico)
        yield from wait_for(pico, "pick", "over")


def set_up(game: Reststrom | TrafficLights, seats: list[int], pico: VirtualPico) -> Iterator[Step]:
    """The steps that start such a game, with people at those seats."""
    host = seats[0]
    yield from choose_mode(game.name, host, pico)
    for crossing, (name, values) in zip(
        legend.OPTIONS, game_named(game.name).OPTIONS, strict=False
    ):
        presses = values.index(getattr(game, name)) - values.index(pico.status()["settings"][name])
        yield from taps(host, *[crossing] * (presses % len(values)))
    yield from taps(host, "ok")
    for seat in seats:
        yield from taps(seat, "ok")
    if isinstance(game, TrafficLights):
        for car in game.cars:
            if car.start != city.GARAGES[car.seat][0]:
                yield from taps(car.seat + 1, "go")
        yield from taps(host, legend.FIRSTS[game.cars[game.first].seat])
    for seat in seats:
        yield from taps(seat, "ok")
    yield from wait_for(pico, "pick")


def choose_mode(mode: str, seat: int, pico: VirtualPico) -> Iterator[Step]:
    """The steps from wherever the board is, through the menu's first page, giving up any game."""
    crossings = {choice: crossing for crossing, choice in legend.CHOICES}
    if pico.status()["phase"] != "menu":
        yield Step("down", seat, "stop")
        yield from wait_for(pico, "menu")
        yield from (Step("up", seat, "stop"), Step("wait", ms=TAP_MS))
    if legend.GIVE_UP in pico.status()["choices"]:
        yield from taps(seat, crossings[legend.GIVE_UP], "ok")
    yield from taps(seat, crossings[mode], "ok")


def watch_bots(game: str, levels: dict[int, str], pico: VirtualPico) -> Iterator[Step]:
    """The steps that seat bots of those levels, and wait until they have played a game."""
    host = pico.profile.seats[0]
    yield from choose_mode(game, host, pico)
    yield from taps(host, "ok")
    for seat, level in levels.items():
        yield from taps(host, *[legend.BOTS[seat - 1]] * (LEVELS.index(level) + 1))
    yield from taps(host, "go")
    while pico.status()["phase"] in ("pick", "drive"):
        yield Step("wait", ms=500)
    yield from wait_for(pico, "over")


def pick_keys(game: str, pick: int) -> list[str]:
    """The keys that make a pick, without the `ok`."""
    if game == Reststrom.name:
        return [CHIPS[pick]]
    vote = {traffic.RED: ["stop"], traffic.GREEN: ["go"]}.get(traffic.vote_of(pick), [])
    return [city.CROSSINGS[traffic.crossing_of(pick)], *vote]


def wait_for(pico: VirtualPico, *phases: str) -> Iterator[Step]:
    """Wait until the board is in one of those phases, with no animation running."""
    status: dict[str, Any] = {}
    for _ in range(_PATIENCE_MS // _LOOK_MS):
        status = pico.status()
        if status["phase"] in phases and not status["busy"]:
            return
        yield Step("wait", ms=_LOOK_MS)
    raise StalledError(f"the board stays at '{status['phase']}' instead of '{phases[0]}'")


def _drive(
    game: TrafficLights, moves: list[int], seats: list[int], pico: VirtualPico
) -> Iterator[Step]:
    while (player := game.driver) is not None:
        legal, move = game.legal_moves(player), moves[player]
        if legal != [traffic.STAY]:
            yield from wait_for(pico, "drive")
            choose = ["stop"] if move == traffic.STAY else ["go"] * (legal.index(move) + 1)
            yield from taps(seats[player], *choose, "ok")
        game.drive(move)


def taps(seat: int, *names: str) -> Iterator[Step]:
    """One tap after another, at one seat."""
    return (Step("tap", seat, name) for name in names)
