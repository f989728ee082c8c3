"""The pick that a view shows to the only person is the one that the board has."""

import random

import pytest

from host_sim.simulator.scripting.key_names import NAMES, key_named
from host_sim.simulator.scripting.runner import Runner
from host_sim.views.model.keyboard import QWERTY
from host_sim.views.model.table_top import TableTop

# The keys that start each game against a bot, and how many keys make a pick in it.
GAMES = {
    "reststrom": (["go"], 1),
    "vote": (["C2", "go"], 2),
    "toggle": (["C2", "ok", "B2", "back", "go"], 1),
}


class Player:
    def __init__(self, table):
        self.table, self.runner, self.top = table, Runner(table), TableTop(table, QWERTY)
        self.wait(40)

    def wait(self, ms):
        for _ in range(ms // 40):
            self.top.advance(self.runner, 40)

    def tap(self, *names):
        for name in names:
            self.runner.press(1, key_named(1, name))
            self.runner.release(1, key_named(1, name))
            self.wait(160)

    @property
    def pick(self):
        return [offer["name"] for offer in self.top.shown_pick()]

    def wait_for_picks(self):
        while self.top.status["busy"] or self.top.status["phase"] == "drive":
            self.tap(*(["stop", "ok"] if self.top.status["seats"][0]["moves"] else []))
            self.wait(120)


@pytest.mark.parametrize("game", GAMES)
def test_after_random_keys_ok_plays_the_pick_that_shows(tabletop, game):
    (start, whole), chance, played = GAMES[game], random.Random(3), 0
    names = [*NAMES, "go", "stop", "back"]
    names.remove("ok")
    table = tabletop()
    player = Player(table)
    player.tap(*start)
    player.wait_for_picks()
    while played < 5 and table.phase == "pick":
        player.tap(*chance.choices(names, k=3))
        pick, rounds = player.pick, table.game.rounds
        player.tap("ok")
        status = player.top.status
        assert (status["busy"] or 1 not in status["awaited"]) == (len(pick) == whole)
        if len(pick) == whole:
            while table.game.rounds == rounds:
                player.wait(120)
                player.wait_for_picks()
            assert table.last_round.startswith(" ".join(pick))
            player.wait_for_picks()
            played += 1
    assert played >= 3


@pytest.mark.parametrize(("early", "shown"), [("blue", ["blue"]), ("purple", [])])
def test_a_chip_keyed_during_a_reveal_shows_afterwards_unless_it_is_spent(tabletop, early, shown):
    table = tabletop()
    player = Player(table)
    player.tap("go")
    player.wait(2000)
    player.tap("purple", "ok", early)
    assert player.top.status["busy"]
    player.wait_for_picks()
    assert player.pick == shown


@pytest.mark.parametrize("delay", [0, 200])
def test_a_light_keyed_during_the_last_moves_shows_afterwards_and_is_played(tabletop, delay):
    table = tabletop()
    player = Player(table)
    player.tap("C2", "go")
    player.wait(2000)
    player.tap("B4", "go", "ok")
    while not player.top.status["seats"][0]["moves"]:
        player.wait(120)
    player.tap("go", "ok")
    player.wait(delay)
    assert player.top.status["phase"] == "drive"
    player.tap("B3")
    player.wait_for_picks()
    player.tap("go")
    assert player.pick == ["B3", "green"]
    player.tap("ok")
    player.wait_for_picks()
    assert table.last_round.startswith("B3 green")
