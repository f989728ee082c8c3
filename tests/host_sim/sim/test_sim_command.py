"""`lightboard sim`, as a user's scripts see it."""

import json
import re
import shlex
from pathlib import Path

import pytest

from host_sim.cli import main
from host_sim.pico import cpython_runtime
from tests.random_games import random_record
from tests.tabletop import BUILDS, DUEL, DUEL_WON, RACE

RECORDS = sorted((Path(__file__).parents[2] / "records").glob("*.txt"))


@pytest.fixture
def sim(tmp_path, monkeypatch, capsys):
    """Runs the command in an empty folder. Returns the JSON that it prints, or its complaint."""
    monkeypatch.chdir(tmp_path)

    def run(*options, play=None, keys=None, status=0):
        for option, text in (("play", play), ("keys", keys)):
            if text is not None:
                Path(f"{option}.txt").write_text(text)
                options += (f"--{option}", f"{option}.txt")
        assert main(["sim", "--headless", "--json", *options]) == status
        out, err = capsys.readouterr()
        assert bool(err) == bool(status)
        return err if status else json.loads(out)

    return run


@pytest.mark.parametrize("build", BUILDS)
@pytest.mark.parametrize("record", RECORDS, ids=lambda path: path.stem)
def test_each_example_gives_its_result(sim, build, record):
    expected = json.loads(record.with_suffix(".json").read_text())
    assert sim("--board", build, "--play", str(record)) == expected


@pytest.mark.parametrize("build", BUILDS)
@pytest.mark.parametrize("game", ["reststrom", "traffic-lights"])
def test_random_games_one_after_another_on_one_flash(sim, build, game):
    for seed in range(20):
        record = random_record(seed + 100 * BUILDS.index(build), game)
        result = sim("--board", build, "--flash", "flash", play="".join(record.lines()))
        assert result == record.game.result()


def test_with_no_game_the_result_is_null(sim):
    assert sim() is None


def test_keys_follow_the_record_and_a_crossing_is_the_same_at_every_seat(sim):
    cars = "game: traffic-lights\ncars: green A12, yellow D12\nmoves: hand\n"
    keys = "# both want B1\n2 b1\n2 GO\n2 ok\n\ndown 4 B1\nwait 50\nup 4 B1\nwait 50\n"
    assert sim(play=cars, keys=keys + "hold 4 go 300\n4 ok\n")["green"] == ["B1"]


@pytest.mark.parametrize("runtimes", [("cpython", "micropython"), ("micropython", "cpython")])
def test_the_flash_keeps_a_game_between_runs_and_runtimes(sim, runtimes):
    sim("--flash", "flash", "--runtime", runtimes[0], play=DUEL + "red green\n")
    keys = "1 blue\n1 ok\npower-cycle\n1 orange\n1 ok\n3 red\n3 ok\n"
    assert sim("--flash", "flash", "--runtime", runtimes[1], keys=keys)["scores"] == [2, 0]


def test_play_gives_up_a_saved_game_that_bots_are_playing(sim):
    bots = "1 C2\n1 ok\n1 ok\n1 B4\n1 C1\n1 go\nwait 9000\n"
    assert not sim("--flash", "flash", keys=bots)["over"]
    assert sim("--flash", "flash", play=DUEL_WON)["winners"] == [1]


def test_the_same_seed_gives_the_same_frames(sim):
    keys = "1 go\n" + "".join(f"1 {chip}\n1 ok\nwait 6000\n" for chip in ("red", "blue", "green"))
    for name, seed in (("a", "1"), ("b", "1"), ("c", "2")):
        sim("--seed", seed, "--frames", name, keys=keys)
    assert Path("a").read_text() == Path("b").read_text() != Path("c").read_text()
    assert re.fullmatch(r"(\d+ [0-9a-f]{1536}\n)+", Path("a").read_text())


@pytest.mark.parametrize("build", BUILDS)
@pytest.mark.parametrize(
    ("game", "picks"), [(DUEL, ["red", "black"]), (RACE, ["B1\n1 go", "C3\n1 stop"])]
)
def test_frames_picture_and_flash_do_not_tell_a_pending_pick(sim, build, game, picks):
    seen = []
    for run, pick in enumerate(picks):
        files = {option: f"{option}{run}" for option in ("frames", "png", "flash", "lamps")}
        options = [word for option, name in files.items() for word in (f"--{option}", name)]
        result = sim("--board", build, *options, play=game, keys=f"1 {pick}\n1 ok\n")
        seen.append([result, *(Path(name).read_bytes() for name in files.values())])
    assert seen[0] == seen[1]


def test_recorded_keys_repeat_the_run(sim, capsys):
    sim("--seed", "5", "--frames", "a", "--record-keys", "my keys", play=DUEL_WON, keys="1 ok\n")
    command = shlex.split(Path("my keys").read_text().splitlines()[0])
    assert main([*command[2:], "--headless", "--frames", "b"]) == 0
    assert Path("a").read_text() == Path("b").read_text()


def test_the_lamp_dump_names_what_is_lit(sim):
    sim("--lamps", "end", play=RACE, keys="lamps start\nhold 1 stop 3100\n")
    assert "B3: 140000\n" in Path("start").read_text()
    assert "garage 4AB: " in Path("start").read_text()
    assert "garage" not in Path("end").read_text()


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("3 purpel", "unknown key 'purpel': did you mean 'purple'?"),
        ("5 ok", "there is no pad at seat 5"),
        ("hold 1 back", "write this step as: hold SEAT KEY MS"),
        ("wait -5", "not a whole number of milliseconds"),
        ("1 A1", "A1 is a corner"),
        ("powercycle", "did you mean 'power-cycle'?"),
        ("png nowhere/x.png", "its folder is missing"),
    ],
)
def test_a_bad_script_is_refused_before_anything_is_written(sim, line, cause):
    complaint = sim("--flash", "flash", "--frames", "frames", keys=f"1 ok\n{line}\n", status=2)
    assert re.fullmatch(r"lightboard: keys\.txt: line 2: .*\n", complaint)
    assert cause in complaint
    assert [path.name for path in Path().iterdir()] == ["keys.txt"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--flash", "notes.txt"], "not a whole flash file"),
        (["--flash", "cut"], "not a whole flash file"),
        (["--keys", "over.txt"], "this command reads it"),
        (["--frames", "play.txt"], "this command reads it"),
        (["--frames", "twice", "--lamps", "./twice"], "would be written over"),
        (["--png", "nowhere/x.png"], "its folder is missing"),
        (["--board", "two.json"], "needs a pad at seat 3"),
        (["--seed", "x"], "invalid int value"),
    ],
)
def test_bad_options_change_no_file(sim, options, cause):
    Path("notes.txt").write_text("mine")
    Path("over.txt").write_text("png play.txt")
    sim("--flash", "cut", play=DUEL)
    Path("cut").write_bytes(Path("cut").read_bytes()[:65536])
    pads = {"addresses": ["0x20", "0x21", None, None]}
    Path("two.json").write_text(json.dumps({"extends": "panel", "pads": pads}))
    assert cause in sim(*options, play=DUEL, status=2)
    assert (Path("notes.txt").read_text(), Path("play.txt").read_text()) == ("mine", DUEL)


def test_an_exception_that_the_board_recovers_from_still_fails_the_run(sim, monkeypatch):
    sound = cpython_runtime._code
    faulty = compile("1 / 0", "counter.py", "exec")
    monkeypatch.setattr(
        cpython_runtime, "_code", lambda path: faulty if path.stem == "counter" else sound(path)
    )
    assert "ZeroDivisionError" in sim(keys="1 C3\n1 ok\nwait 4000\n", status=1)


def test_with_neither_display_nor_terminal_two_bots_play(monkeypatch, capsys):
    monkeypatch.setattr("host_sim.window.window.has_display", lambda: False)
    assert main([]) == 0
    assert re.search(r"two bots.*\n.*Player [12] wins.*\n.*make play", capsys.readouterr().out)
