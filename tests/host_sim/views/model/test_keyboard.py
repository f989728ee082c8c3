"""Which pad each block of the keyboard drives."""

import pytest

from host_sim.views.model.keyboard import LEFT, QWERTY, QWERTZ, RIGHT, SPARE, Keyboard
from lightboard.keys import OK
from lightboard.status import blank


def picking(people, awaited, bots=()):
    status = blank("pick") | {"turns": awaited, "game": {"name": "traffic-lights"}}
    for seat in (*people, *bots):
        status["seats"][seat - 1]["who"] = "person" if seat in people else "easy"
    return status


@pytest.fixture
def keyboard():
    return Keyboard([1, 2, 3, 4], QWERTY)


@pytest.mark.parametrize(
    ("people", "bots", "seats"),
    [
        ([1], [3], [1, None]),
        ([3], [1], [None, 3]),
        ([1, 2], [], [1, 2]),
        ([2, 4], [1], [2, 4]),
        ([2, 3, 4], [], [2, 3]),
        ([], [2, 4], [1, None]),
    ],
)
def test_the_blocks_go_to_the_people(keyboard, people, bots, seats):
    keyboard.follow(picking(people, [*people, *bots], bots))
    assert keyboard.seats == seats


def test_two_people_keep_their_blocks_whoever_is_awaited(keyboard):
    keyboard.follow(picking([1, 2], [1, 2]))
    keyboard.follow(picking([1, 2], [2]))
    assert keyboard.seats == [1, 2]


def test_a_block_passes_on_and_tab_brings_it_back_for_good(keyboard):
    everyone = [1, 2, 3, 4]
    keyboard.follow(picking(everyone, everyone))
    keyboard.follow(picking(everyone, [1, 2, 4]))
    assert keyboard.seats == [1, 4]
    keyboard.pass_on(RIGHT)
    keyboard.pass_on(RIGHT)
    keyboard.follow(picking(everyone, [2, 4]))
    assert keyboard.seats == [2, 3]


def test_a_board_with_one_pad_has_one_block():
    keyboard = Keyboard([4], QWERTZ)
    keyboard.pass_on(LEFT)
    keyboard.pass_on(RIGHT)
    assert keyboard.seats == [4, None]
    assert keyboard.cap_for("back", [4]) == "Y"


def test_of_two_drivers_on_a_side_the_next_in_turn_gets_the_block(keyboard):
    keyboard.follow(picking([1, 2, 3, 4], [2, 3, 4, 1]))
    assert keyboard.seats == [2, 3]


def test_the_spare_keys_are_ok_at_the_other_pads_only_while_seats_are_taken(keyboard):
    keyboard.follow(blank("seats"))
    assert [keyboard.pad_key(block, SPARE) for block in (LEFT, RIGHT)] == [(2, OK), (4, OK)]
    assert keyboard.caps_at(4) == {OK: "N"}
    keyboard.follow(picking([1, 3], [1, 3]))
    assert keyboard.pad_key(LEFT, SPARE) is None
