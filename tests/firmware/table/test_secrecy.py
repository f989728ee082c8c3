"""Until the reveal, nothing that can be seen or read depends on which legal pick was made."""

import pytest

from host_sim.sitting.key_names import NAMES
from lightboard.rules.reststrom import CHIPS
from tests.tabletop import BUILDS, DUEL, RACE, sound_board

CROSSINGS = [name for name in NAMES if name[0].isupper() and name != "B4"]
GAMES = {
    "duel": (DUEL + "black red\n", [(chip,) for chip in CHIPS[:6]]),
    "race": (
        RACE + "B4 green, B1 green | 4AB, 1AB\n",
        [(crossing, vote) for crossing in CROSSINGS[::3] for vote in ("stop", "go")]
        + [("go", "C3"), ("stop", "B2")],
    ),
    "toggle": (RACE + "lights: toggle\n", [(crossing,) for crossing in CROSSINGS[::3]]),
}


@pytest.mark.parametrize("build", BUILDS)
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("ms", [60, 1500])
def test_frames_their_times_status_console_and_flash_are_the_same(build, game, ms):
    record, picks = GAMES[game]
    observations = []
    for keys in picks if ms == 60 else picks[:2]:
        with sound_board(build) as table:
            table.play(record)
            statuses = []
            for key in (*keys, "ok", "back", *keys, "ok"):
                table.hold(1, key, ms)
                statuses.append(table.status())
            table.run(1000)
            assert table.status()["awaited"] == [3]
            observations.append((table.frames, statuses, bytes(table.flash.image)))
    assert all(observation == observations[0] for observation in observations)


def test_no_bounce_lets_the_row_of_a_key_show_in_the_timing():
    runs = []
    for key in ("B1", "C2", "A3", "C4"):
        with sound_board("markers") as table:
            table.play(RACE)
            for ms in range(300):
                table.run(ms % 17 / 3)
                table.tap(1, key)
            runs.append(table.frames)
    assert all(frames == runs[0] for frames in runs)


@pytest.mark.parametrize(("gap_ms", "then"), [(-40, "go"), (15, "B1")])
def test_nor_do_keys_that_overlap_or_follow_too_closely(gap_ms, then):
    runs = []
    for key in ("B1", "C2", "A3", "C4"):
        with sound_board("markers") as table:
            table.play(RACE)
            for ms in range(40):
                table.down(1, key)
                table.run(100 + ms % 7)
                for move, name in [(table.up, key), (table.down, then)][:: 1 if gap_ms > 0 else -1]:
                    move(1, name)
                    table.run(abs(gap_ms))
                table.run(60)
                table.up(1, then)
                table.run(100)
            runs.append(table.frames)
    assert all(frames == runs[0] for frames in runs)


@pytest.mark.parametrize("level", [1, 2, 3])
@pytest.mark.parametrize(
    ("mode", "picks"),
    [
        ("reststrom", [("red",), ("orange",), ("black",)]),
        ("traffic-lights", [("B1", "stop"), ("C4", "go"), ("B4", "go")]),
    ],
)
def test_a_bots_pick_never_depends_on_a_pending_one(level, mode, picks):
    for seed in range(3):
        answers = set()
        for keys in picks:
            with sound_board(seed=seed) as table:
                table.choose(mode)
                table.tap(1, "ok", *["C1"] * level, "ok", "ok", *keys, "ok")
                while not table.status()["busy"]:
                    table.run(100)
                answers.add((table.status().get("revealed") or table.last_round.split())[1])
        assert len(answers) == 1
