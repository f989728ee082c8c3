"""Evenings of random keys, power cuts, menus, undo and new games, in which nothing may be lost.

`python -m tests.firmware.table.evenings 500` plays that many. The tests play a few.
"""

import contextlib
import io
import random
import re
import sys
import tempfile
from collections import Counter, defaultdict
from pathlib import Path

from host_sim.cli import main
from lightboard.keys import BACK, GO, OK, STOP
from lightboard.rules import read_record
from tests.boards import BUILDS, DUEL, sound_board

MINUTES = 3
POLL_MS = 40


def progress(game):
    """How far a game has come: its rounds, then a reveal and each move, or the named winners."""
    if game.driver is not None:
        return game.rounds, 1 + game.full_energy * game.players - sum(game.energy)
    return game.rounds, int(game.needs_call and bool(game.winners))


def facts(game):
    return game.last_picks, game.result()


def course(text):
    """The facts at each point through which a pulled game has come."""
    record = read_record(text)
    game = record.new_game()
    rounds = [record.round(index) for index in range(record.game.rounds)]
    points = {}
    for picks, moves in rounds:
        in_turn = moves and moves[game.first :] + moves[: game.first]
        points |= play(game, picks, in_turn)
    for line in re.findall(r"^# open round: (.*)", text, re.MULTILINE):
        points |= play(game, *game.read_round(line))
    return points | {progress(record.game): facts(record.game)}


def play(game, picks, moves_in_turn):
    game.reveal(picks)
    points = {progress(game): facts(game)}
    for move in moves_in_turn:
        game.drive(move)
        points[progress(game)] = facts(game)
    return points


class Evening:
    """Presses keys, and remembers all that the board has shown and nobody has undone."""

    def __init__(self, table, seed):
        self.table, self.chance = table, random.Random(seed)
        self.shown = defaultdict(dict)  # by the game's number, then by its progress
        self.may_undo = False
        self.counts = Counter()

    def play(self):
        actions = {self.offered_keys: 72, self.any_key: 10, self.wait: 12, self.undo: 1}
        actions |= {self.menu: 1.5, self.cut_power: 2.5, self.new_game: 0.4}
        while self.table.now_us < MINUTES * 60_000_000:
            self.chance.choices(list(actions), list(actions.values()))[0]()

    def offered_keys(self):
        """Take one of each kind of thing that a seat is offered, and mostly confirm it."""
        seat = self.chance.choice(self.table.status()["awaited"] * 3 + [1, 2, 3, 4])
        offers = self.table.runtime.modules["lightboard.narrator"].offers_of(self.inside, seat - 1)
        for kind in ("setting", "chip", "crossing", "vote", "move"):
            choices = [each["keys"] for each in offers if each["kind"] == kind and each["keys"]]
            for key in self.chance.choice(choices or [[]]):
                self.press(seat, key, 60)
        self.press(seat, self.chance.choice([OK] * 8 + [GO, BACK]), 60)

    def any_key(self):
        self.press(self.chance.randint(1, 4), self.chance.randrange(16), 60)

    def wait(self):
        self.run(self.chance.expovariate(1 / 800))

    def undo(self):
        self.counts["undos"] += 1
        self.may_undo = True
        self.press(self.chance.randint(1, 4), BACK, 2200)
        self.run(400)
        self.may_undo = False

    def menu(self):
        self.counts["menus"] += 1
        self.press(self.chance.randint(1, 4), STOP, 3200)
        if self.chance.random() < 0.7:
            self.press(self.chance.randint(1, 4), OK, 60)

    def new_game(self):
        """Random keys in the menu start games too, but seldom a race for several people."""
        cars = self.chance.choice(["", "green A12, ", "green D34, "])
        race = f"game: traffic-lights\ncars: blue 4AB, {cars}red 1AB\n"
        self.table.play(self.chance.choice([race, race, race + "lights: toggle\n", DUEL]))

    def cut_power(self):
        """Often straight after a key, while the board saves what that has brought about."""
        self.counts["power cuts"] += 1
        self.run(self.chance.expovariate(1 / 100))
        self.table.cut_power()

    def press(self, seat, key, ms):
        self.table.press(seat, key)
        self.run(ms)
        self.table.release(seat, key)
        self.run(60)

    def run(self, ms):
        while ms > 0:
            self.table.run(min(ms, POLL_MS))
            ms -= POLL_MS
            self.observe()

    @property
    def inside(self):
        return self.table.runtime._main["board"].table

    def observe(self):
        game = getattr(self.inside.flow, "shown", None)
        if game is None or self.inside.is_between_flows:
            return
        shown, now = self.shown[self.inside.saves._game.number], progress(game)
        latest = max(shown, default=now)
        if now < latest:
            assert self.may_undo, f"the game went back from {latest} to {now}"
            assert now[0] >= latest[0] - 1, f"one undo went from {latest} to {now}"
            for point in [point for point in shown if point > now]:
                del shown[point]
        if now > (0, 0):
            assert shown.setdefault(now, facts(game)) == facts(game)

    def check_what_is_pulled(self):
        """The plug is pulled at whatever moment the evening ends."""
        self.table.power_off()
        with tempfile.TemporaryDirectory() as folder, contextlib.redirect_stdout(io.StringIO()):
            Path(folder, "flash").write_bytes(self.table.flash.image)
            assert main(["pull", "--flash", f"{folder}/flash", f"{folder}/games"]) == 0
            pulled = {path.name: path.read_text() for path in Path(folder, "games").iterdir()}
        assert all(name.endswith(".txt") for name in pulled)
        for number, shown in self.shown.items():
            courses = [course(pulled[name]) for name in pulled if f"game-{number:04}" in name]
            assert not shown or any(shown.items() <= each.items() for each in courses)
            self.counts["games"] += bool(shown)
            self.counts["rounds"] += max(shown, default=[0])[0]
            self.counts["reveals and moves"] += sum(step > 0 for _, step in shown)
        self.table.power_cycle()


def play_evening(seed):
    """Returns how often each thing has happened."""
    with sound_board(BUILDS[seed % 2], seed=seed) as table:
        table.leds.watchers.clear()
        evening = Evening(table, seed)
        evening.new_game()
        evening.play()
        evening.check_what_is_pulled()
    return evening.counts


if __name__ == "__main__":
    totals = Counter()
    for seed in range(int(sys.argv[1])):
        print(f"evening {seed + 1}", end="\r", file=sys.stderr)
        totals += play_evening(seed)
    print("Nothing was lost in", ", ".join(f"{count} {name}" for name, count in totals.items()))
