"""The lab's yardstick bots each stick to their one idea."""

import pytest

from host_sim.games.traffic.reference_bots import Navigator, ParkedBlocker, Racer, Spoiler
from lightboard.bots import decide
from lightboard.chance import Chance
from lightboard.rules import read_record
from lightboard.rules.traffic import MOVES, pick_name

# Blue stands on B12, before B1. Red stands on C23, before C3.
BEFORE_THE_LAST_LIGHTS = """
game: traffic-lights
cars: blue 4AB, red 1AB
B4 green, C1 green | 4AB, 1AB
B3 green, B1 green | B34, 1BC
B2 green, C2 green | B23, C12
B1 red, D2 green | B12, C23
"""


def pick(kind, game):
    return pick_name(decide(kind(Chance(b"a seed")).pick(game.view(0))))


def test_racers_open_their_way_and_blockers_close_the_leaders():
    game = read_record("game: traffic-lights\ncars: blue 4AB, red 1AB").game
    assert pick(Racer, game) == pick(Spoiler, game) == "B4 green"
    assert pick(ParkedBlocker, read_record(BEFORE_THE_LAST_LIGHTS).game) == "C3 red"


def test_a_spoiler_blocks_once_its_own_light_is_green():
    game = read_record(BEFORE_THE_LAST_LIGHTS).game
    assert pick(Spoiler, game) == "C3 red"


@pytest.mark.parametrize(("kind", "move"), [(Racer, "-"), (Navigator, "2BC"), (ParkedBlocker, "-")])
def test_only_a_navigator_drives_round_a_light_that_it_cannot_open(kind, move):
    game = read_record(BEFORE_THE_LAST_LIGHTS).game
    assert MOVES[decide(kind(Chance(b"a seed")).move(game.view(0)))] == move
