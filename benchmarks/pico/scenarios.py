"""What is played: each scenario is some runs, and each run begins at power-on."""

from collections.abc import Callable, Mapping
from functools import partial
from math import ceil, inf
from typing import NamedTuple

from benchmarks.pico import lamps, saves
from benchmarks.pico.panel import BLUE, GREEN, OK, PURPLE, RED, YELLOW
from benchmarks.pico.player import Player
from benchmarks.pico.tapping import (
    Action,
    leave,
    play_chip,
    play_light,
    repeat,
    start_duel,
    start_race,
    turn_pages,
    undo,
)
from benchmarks.pico.trace import PressKind

_LONGEST_REVEAL_MS = 6000
_LONGEST_THOUGHT_MS = 20_000
_PAST_A_WRITE_MS = 300

# The hard bot thinks longest before its fourth chip, and these are among its slowest openings.
# It has spent white and black, so purple against it is a diversion whatever it plays.
_SLOW_OPENINGS = (
    ("standard", ("orange white", "white black")),
    ("nord", ("white white", "orange black")),
)


class Run(NamedTuple):
    """What is saved on the board, and what is played once it answers."""

    name: str
    saves: Mapping[str, str]
    play: Action
    lamp: str = "seat"
    in_round_60: bool = False


def _start(_taps: int) -> list[Run]:
    def watch(player: Player) -> None:
        player.wait(500)

    return [
        Run("new board", {}, watch),
        Run("waking in a duel", saves.duel_in_round_60(), watch, "signal", in_round_60=True),
        Run("waking in a race", saves.race_in_round_60(), watch, in_round_60=True),
    ]


def _taps(taps: int) -> list[Run]:
    def share(percent: int, *steps: Action) -> Action:
        return partial(repeat, steps=steps, taps=ceil(taps * percent / 100))

    race = share(30, start_race, *[play_light] * 4, undo, *[play_light] * 6, leave)
    duel = share(20, start_duel, *[play_chip] * 3, undo, *[play_chip] * 4, leave)
    long_race = share(10, play_light, undo, *[play_light] * 3)
    long_duel = share(10, play_chip, undo, *[play_chip] * 2)
    return [
        Run("race", saves.menu("traffic-lights", saves.RACE_SEATS), race),
        Run("duel", saves.menu("reststrom", saves.DUEL_SEATS), duel),
        Run("menu", {}, share(30, turn_pages)),
        Run("long race", saves.race_in_round_60(), long_race, in_round_60=True),
        Run("long duel", saves.duel_in_round_60(), long_duel, "signal", in_round_60=True),
    ]


def _write(_taps: int) -> list[Run]:
    return [Run("writes", saves.duel((), rival="person"), _press_in_writes, "signal")]


def _bot(_taps: int) -> list[Run]:
    return [
        Run(f"bot in {variant}", saves.duel(rounds, variant), _wait_for_bot, "signal")
        for variant, rounds in _SLOW_OPENINGS
    ]


def _press_in_writes(player: Player) -> None:
    """Two people play three rounds. Seat 1 presses as each round begins to be saved."""
    for chip in (RED, GREEN, BLUE):
        _press_in_write(player, chip)
        player.wait(_LONGEST_REVEAL_MS / 2)


def _press_in_write(player: Player, chip: int) -> None:
    writes = player.trace.writes
    for seat, key in ((1, chip), (3, chip), (1, OK)):
        player.press(seat, key)
    player.settle(1, 3)
    before = len(writes)
    player.press(3, OK)
    player.wait_until(lambda: len(writes) > before, _LONGEST_REVEAL_MS)
    if len(writes) > before:
        player.press_at(writes[before].start, 1, YELLOW, PressKind.IN_WRITE, _PAST_A_WRITE_MS)


def _wait_for_bot(player: Player) -> None:
    """Play the third round, let its reveal run, and time the bot's next pick."""
    trace = player.trace

    def ready_since(time: float) -> float | None:
        player.wait_until(
            lambda: lamps.steady_since(trace.frames_from(time), "signal 3", trace.now),
            _LONGEST_THOUGHT_MS,
        )
        return lamps.steady_since(trace.frames_from(time), "signal 3", trace.now)

    ready_since(trace.now)
    player.press(1, PURPLE)
    confirmed = player.press(1, OK).contact.start
    player.wait_until(
        lambda: lamps.end_of_diversion(trace.frames_from(confirmed)), _LONGEST_REVEAL_MS
    )
    revealed = lamps.end_of_diversion(trace.frames_from(confirmed))
    ready = ready_since(revealed) if revealed else None
    trace.bot_waits.append(ready - revealed if ready and revealed else inf)


SCENARIOS: dict[str, Callable[[int], list[Run]]] = {
    "taps": _taps,
    "bot": _bot,
    "write": _write,
    "start": _start,
}
