"""Whole games and evenings as key steps, for the firmware's benchmark and its tests."""

from collections.abc import Callable, Iterator
from pathlib import Path

from host_sim.simulator.pico import Flash, VirtualPico
from host_sim.simulator.scripting import autoplay
from host_sim.simulator.scripting.autoplay import choose_mode, taps, wait_for
from host_sim.simulator.scripting.script import load_script
from host_sim.simulator.scripting.steps import ScriptStep
from lightboard.bots import decide, make_bot
from lightboard.chance import Chance
from lightboard.rules import Record, read_record
from lightboard.rules.reststrom import CHIPS
from lightboard.table import legend
from lightboard.table.match import MOST_ROUNDS

Scenario = Callable[[VirtualPico], Iterator[ScriptStep]]

_EVENING_KEYS = Path(__file__).parents[1] / "tests/host_sim/views/sim/keys/evening.keys"
_CARS = "blue 4AB, green D34, red 1AB, yellow D12"


def race_record(moves: str = "board") -> Record:
    """A whole game of four cars, by bots."""
    record = Record({"game": "traffic-lights", "cars": _CARS, "nobody": "nearest", "moves": moves})
    bot = make_bot(record.game.name, "medium", Chance(b"a race"))
    while not record.game.over:
        game = record.game.copy()
        picks = [decide(bot.pick(game.view(player))) for player in range(4)]
        game.reveal(picks)
        driven = {}
        while (driver := game.driver) is not None:
            driven[driver] = decide(bot.move(game.view(driver)))
            game.drive(driven[driver])
        record.play(picks, [driven[player] for player in sorted(driven)])
    return record


def duel_record() -> Record:
    """A game in which the overload climbs to 5 and is then cashed."""
    rounds = ("black black", "red red", "green green", "blue blue", "orange yellow")
    return read_record(["game: reststrom", *rounds])


def stand_off(rounds: int) -> Record:
    """A game of Reststrom in which both always pick the same chip, so that nobody scores."""
    record = Record({"game": "reststrom"})
    for number in range(rounds):
        record.play([number % 8] * 2)
    return record


def flash_with(record: Record) -> Flash:
    """A board that was switched off in the middle of that game."""
    flash = Flash()
    flash.put({"/saves/game-1.txt": "".join(record.lines()).encode()})
    return flash


def duel(pico: VirtualPico) -> Iterator[ScriptStep]:
    """Two people play Reststrom."""
    return autoplay.play(duel_record(), pico)


def race(pico: VirtualPico) -> Iterator[ScriptStep]:
    """Four people play Traffic Lights."""
    return autoplay.play(race_record(), pico)


def wooden_race(pico: VirtualPico) -> Iterator[ScriptStep]:
    """Four people play with `moves: hand`."""
    return autoplay.play(race_record("hand"), pico)


def bot_duel(pico: VirtualPico) -> Iterator[ScriptStep]:
    """Two hard bots play Reststrom."""
    return autoplay.watch_bots("reststrom", {1: "hard", 3: "hard"}, pico)


def bot_race(pico: VirtualPico) -> Iterator[ScriptStep]:
    """Four hard bots play Traffic Lights, and the board moves their cars."""
    yield from choose_mode("traffic-lights", 1, pico)
    if pico.status()["settings"]["moves"] != "board":
        yield from taps(1, legend.OPTIONS[4])
    yield from autoplay.watch_bots("traffic-lights", dict.fromkeys((1, 2, 3, 4), "hard"), pico)


def tracker(pico: VirtualPico) -> Iterator[ScriptStep]:
    """One pad keys in a game with real chips."""
    yield from choose_mode("tracker", 1, pico)
    yield from taps(1, "ok", "ok", "ok")
    record = duel_record()
    for index in range(record.game.rounds):
        yield from wait_for(pico, "track")
        yield from taps(1, *(CHIPS[chip] for chip in record.round(index)[0]), "ok")
    yield from wait_for(pico, "over")


def counter(pico: VirtualPico) -> Iterator[ScriptStep]:
    """The counter goes into its second lap, and back to 0."""
    yield from choose_mode("counter", 1, pico)
    yield from taps(1, *["go"] * 14, "stop")
    yield ScriptStep("hold", 1, "back", 2200)
    yield from wait_for(pico, "counter")


def self_test(pico: VirtualPico) -> Iterator[ScriptStep]:
    """The colours, the whole walk, and some keys."""
    yield from choose_mode(legend.SELF_TEST, 1, pico)
    yield ScriptStep("wait", ms=18_000)
    yield from taps(1, "B2", "go")
    yield from wait_for(pico, "self-test")


def long_duel(pico: VirtualPico) -> Iterator[ScriptStep]:
    """The stand-off that the board woke in goes on to its last round, which is played twice."""
    yield from wait_for(pico, "pick")
    game = pico.status()["game"]
    assert game
    for number in range(game["rounds"], MOST_ROUNDS):
        yield from _same_chip(number)
    yield ScriptStep("hold", 1, "back", 2200)
    yield from _same_chip(MOST_ROUNDS - 1)
    yield from wait_for(pico, "over")


def _same_chip(number: int) -> Iterator[ScriptStep]:
    yield from taps(1, CHIPS[number % 8], "ok")
    yield from taps(3, CHIPS[number % 8], "ok", "ok")


MODES: dict[str, Scenario] = {
    "Reststrom": duel,
    "Traffic Lights": race,
    "Reststrom, hard bots": bot_duel,
    "Traffic Lights, 4 hard bots": bot_race,
    "wooden cars": wooden_race,
    "tracker": tracker,
    "counter": counter,
    "self-test": self_test,
}


def evening(pico: VirtualPico) -> Iterator[ScriptStep]:
    """Every mode, one after the other, without switching off."""
    for scenario in MODES.values():
        yield from scenario(pico)


def scripted_evening(pico: VirtualPico) -> Iterator[ScriptStep]:
    """Every mode, then four hard bots and their rematches, by a fixed script of keys."""
    return iter(load_script(str(_EVENING_KEYS), pico.profile))
