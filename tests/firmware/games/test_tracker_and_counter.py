"""The two modes for people who play Reststrom with real chips."""

import pytest

from lightboard.games.reststrom.scene import CHIP_GLYPHS
from lightboard.rules.reststrom import GREEN
from tests.boards import changed


@pytest.fixture
def tracker(table):
    table.choose("tracker")
    table.tap(1, "ok", "ok", "ok")
    return table


def test_a_pad_keys_in_its_own_chip_first(tracker):
    tracker.tap(1, "red", "green", "ok")
    tracker.settle()
    assert tracker.last_round == "red green"
    tracker.tap(3, "orange", "blue", "ok")
    assert (tracker.last_round, tracker.game.scores) == ("blue orange", [1, 1])


def test_a_chip_shows_at_once_and_back_clears_it(tracker):
    lamp, lit = ("glyph 3", list(CHIP_GLYPHS[GREEN]))
    if lamp not in tracker.profile.lamps:
        lamp, lit = "played 3", [GREEN]
    tracker.tap(1, "red", "green")
    assert tracker.lit(lamp) == lit
    tracker.tap(1, "back")
    assert (tracker.lit(lamp), tracker.status()["headline"]["id"]) == ([], "track.0")


def test_a_spent_chip_a_locked_white_and_half_a_round_are_refused(tracker):
    tracker.tap(1, "red", "black", "ok", "ok")
    assert tracker.refuses(1, "red")
    assert tracker.refuses(1, "white")
    assert not tracker.refuses(1, "black")
    assert tracker.refuses(1, "ok")
    assert tracker.refuses(1, "black")


def test_a_third_chip_clears_the_two_before_it(tracker):
    tracker.tap(1, "red", "green", "blue", "ok")
    assert tracker.game.rounds == 0


def test_a_tracked_game_survives_a_power_cut(tracker):
    tracker.tap(1, "black", "black", "ok")
    tracker.restart()
    assert (tracker.phase, tracker.game.overload) == ("track", 2)


def test_one_pad_is_enough_to_track(tabletop):
    table = tabletop(changed("panel", pads={"addresses": [None, None, None, "0x23"]}))
    table.tap(4, "B3", "ok", "ok", "ok", "ok", "red", "green", "ok")
    assert (table.last_round, table.status()["missing"]) == ("green red", [])


def count(table):
    return table.status()["settings"]["count"]


def test_the_counter_goes_up_and_down_and_a_held_back_is_zero(table):
    table.choose("counter")
    assert table.refuses(1, "stop")
    table.tap(2, "go", "go", "go", "stop", "back")
    assert count(table) == 2
    assert len(table.lit("overload")) == len(table.leds.lamp("overload")) // 12 * 2
    table.undo(4)
    assert (count(table), table.lit("overload"), bool(table.lit("signal 2"))) == (0, [], True)


@pytest.mark.parametrize("start", [0, 3])
def test_leaving_the_counter_keeps_its_count(table, start):
    table.choose("counter")
    table.tap(1, *["go"] * start)
    table.leave()
    table.restart()
    table.tap(1, "C3", "ok")
    table.restart()
    assert (table.phase, count(table)) == ("counter", start)


def test_a_second_lap_changes_colour(table):
    table.choose("counter")
    table.tap(1, *["go"] * 13)
    first, *_, last = table.leds.lamp("overload")
    assert (first[2] > first[0], last[2]) == (True, 0)


def test_two_who_leave_the_counter_together_keep_its_count_too(table):
    table.choose("counter")
    table.tap(2, *["go"] * 6, "stop")
    table.down(3, "stop")
    table.leave(1)
    assert (table.phase, count(table)) == ("menu", 5)
