"""The Pico benchmark's judgement, on traces that are written out here. No emulator runs."""

from math import inf

import pytest

from benchmarks.pico import lamps, panel, saves
from benchmarks.pico.figures import figures, table
from benchmarks.pico.trace import Answer, Frame, Press, PressKind, Span, Trace
from lightboard.rules import read_record

BLINK, FLICKER, HELD, BLUE, DARK = (17, 17, 17), (21, 0, 32), (6, 6, 6), (0, 4, 28), (0, 0, 0)


def frames(lamp, *pictures):
    made = []
    for end, (red, green, blue) in pictures:
        data = bytearray(768)
        for offset in panel.offsets(lamp):
            data[offset : offset + 3] = green, red, blue
        made.append(Frame(end, bytes(data)))
    return made


def runner(*presses, unread=(0, 0), write=None):
    """Two seconds in which the pads are read every 10 ms, but for one stretch."""
    reads = [time for time in range(500, 2000, 10) if not unread[0] < time < unread[1]]
    return Trace(
        now=2000,
        frames=frames("seat 1", (100, DARK), (400, BLUE)),
        reads=dict.fromkeys(panel.ADDRESSES, reads),
        writes=[Span(*write)] if write else [],
        presses=list(presses),
        keys_count_at=550,
    )


def tap(at, answered_after=None, kind=PressKind.TAP):
    answer = Answer(at + answered_after, accepted=True) if answered_after else None
    return Press(1, Span(at, at + 80), ("seat 1",), kind, answer)


def misses(trace):
    return {figure.name: figure.value for figure in figures([trace]) if figure.missed}


def test_a_lamp_in_an_odd_row_runs_backwards_on_the_wire():
    assert panel.offsets("A2") == [3 * 99]
    assert panel.offsets("A1") == [3 * 60]


def test_a_crossing_turns_with_the_seat():
    assert [panel.key_at(seat, "B1") for seat in panel.SEATS] == [1, 8, 14, 7]


@pytest.mark.parametrize(
    ("shown", "answer"),
    [(BLINK, Answer(30, True)), (FLICKER, Answer(30, False)), (HELD, None), (BLUE, None)],
)
def test_only_a_blink_or_a_flicker_is_an_answer(shown, answer):
    seen = frames("seat 1", (0, DARK), (30, shown), (60, shown))
    assert lamps.first_answer(seen, ["seat 1"]) == answer
    assert lamps.first_answer(seen, ["seat 2"]) is None


def test_a_blink_that_was_showing_already_answers_nothing():
    assert lamps.first_answer(frames("seat 1", (0, BLINK), (30, BLINK)), ["seat 1"]) is None


def test_keys_count_from_the_first_blink_and_not_from_a_refusal():
    seen = frames("seat 1", (0, BLINK), (30, FLICKER), (60, BLINK))
    assert lamps.first_blink(seen[:2], "seat 1") is None
    assert lamps.first_blink(seen, "seat 1") == 60


def test_a_reveal_ends_when_the_wash_leaves_the_bar():
    seen = frames("overload", (0, DARK), (100, FLICKER), (650, DARK))
    assert lamps.end_of_diversion(seen[:2]) is None
    assert lamps.end_of_diversion(seen) == 650


def test_a_lamp_is_steady_only_when_lit_and_unchanged_for_a_second():
    seen = frames("signal 3", (0, DARK), (100, BLUE), (700, BLUE))
    assert lamps.steady_since(seen[:1], "signal 3", 5000) is None
    assert lamps.steady_since(seen, "signal 3", 700) is None
    assert lamps.steady_since(seen, "signal 3", 1100) == 100


def test_a_prompt_board_meets_every_goal():
    assert misses(runner(tap(600, 35), tap(900, kind=PressKind.STEERING))) == {}


def test_a_stall_and_the_tap_that_it_loses_are_misses():
    assert misses(runner(tap(1010), unread=(1000, 1100))) == {
        "a pad unread, outside flash writes": 100,
        "taps lost outside flash writes": 1,
    }


def test_a_flash_write_excuses_a_tap_but_not_a_press_that_outlasts_it():
    write = {"unread": (1000, 1100), "write": (1040, 1085)}
    assert misses(runner(tap(1010), **write)) == {}
    assert misses(runner(tap(1040, kind=PressKind.IN_WRITE), **write)) == {
        "presses lost that outlast a write": 1
    }


def test_a_short_write_does_not_excuse_a_long_stall():
    assert misses(runner(tap(1300), unread=(1000, 1500), write=(1040, 1085))) == {
        "a pad unread, in a flash write": 500,
        "taps lost outside flash writes": 1,
    }


def test_slow_answers_are_misses():
    assert misses(runner(tap(600, 30), tap(900, 50), tap(1200, 90))) == {
        "contact to answering frame, median": 50,
        "contact to answering frame, worst": 90,
    }


def test_a_board_that_stops_reading_has_a_gap_until_the_end():
    assert misses(runner(unread=(1000, inf))) == {"a pad unread, outside flash writes": 1000}


def test_a_dead_board_misses_its_start():
    trace = Trace(now=10_000)
    assert misses(trace) == {"first light": inf, "keys count, after power-on": inf}
    assert "never" in table(figures([trace]))


@pytest.mark.parametrize("files", [saves.duel_in_round_60(), saves.race_in_round_60()])
def test_the_long_games_wake_in_round_60(files):
    game = read_record(files["game-1.txt"]).game
    assert (game.rounds, game.over) == (59, False)
