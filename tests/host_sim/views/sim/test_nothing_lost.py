"""Whatever is played on the simulator's flash can be pulled, or the simulator says otherwise."""

from pathlib import Path

import pytest

from benchmarks.scenarios import stand_off
from host_sim.cli import main
from host_sim.device.image.flash import Flash
from tests.boards import DUEL, DUEL_WON, RACE
from tests.firmware.drivers.test_store import fill

THREE_ROUNDS = "black black\nred red\ngreen green\n"
OTHER_GAME = "hold 1 stop 3200\n1 C2\n1 go\nwait 1500\n"


def pulled():
    assert main(["pull", "--flash", "flash", "games"]) == 0
    return {path.name: path.read_text() for path in Path("games").iterdir()}


@pytest.mark.parametrize(
    ("first", "then"),
    [
        (DUEL + THREE_ROUNDS, {"keys": OTHER_GAME}),
        (DUEL + THREE_ROUNDS, {"play": RACE}),
        (DUEL_WON, {"keys": "hold 1 back 2200\n" + OTHER_GAME}),
    ],
    ids=["by keys", "by a record", "after undo"],
)
def test_a_game_that_is_replaced_is_pulled_as_unfinished(sim, first, then):
    sim("--flash", "flash", play=first)
    sim("--flash", "flash", **then)
    assert pulled()["game-0001-unfinished.txt"].endswith("\n" + THREE_ROUNDS)


def test_a_race_that_is_pulled_before_and_after_it_is_filed_comes_once(sim, capsys):
    race = (Path(__file__).parents[3] / "records/traffic-2-cars.txt").read_text()
    sim("--flash", "flash", play=race)
    before = pulled()
    capsys.readouterr()
    sim("--flash", "flash", keys="hold 1 stop 3200\n1 B2\n1 go\n")
    assert pulled().keys() - before.keys() == {"game-0002-unfinished.txt"}


def test_a_power_cut_while_the_cars_drive_keeps_the_reveal(sim):
    picks = "1 B4\n1 go\n1 ok\n3 C2\n3 go\n3 ok\nwait 7000\n"
    moves = "1 go\n1 ok\n3 stop\n3 ok\nwait 5000\n"
    result = sim(play=RACE, keys=picks + "power-cycle\nwait 5000\n" + moves)
    assert (result["rounds"], result["green"]) == (1, ["B4", "C2"])


@pytest.mark.parametrize("runtime", ["cpython", "micropython"])
def test_a_board_that_could_not_save_fails_the_run(sim, runtime):
    flash = Flash()
    fill(flash)
    Path("flash").write_bytes(flash.image)
    options = ("--flash", "flash", "--runtime", runtime)
    assert "could not save" in sim(*options, play=DUEL_WON, keys="power-cycle\n", status=1)


def test_a_record_that_is_too_long_for_the_board_is_refused(sim):
    refusal = sim(play="".join(stand_off(1001).lines()), status=2)
    assert "has 1001 rounds, and a game on the board ends after 1000" in refusal
