"""The Traffic Lights bots choose alike on CPython and on a real MicroPython."""

import os
import subprocess
import sys

from host_sim.core.shipped import PACKAGE
from host_sim.simulator.micropython.interpreter import find_micropython

GAMES = """
from lightboard.bots import decide, make_bot
from lightboard.chance import Chance
from lightboard.rules import TrafficLights

CARS = [("blue", "4AB"), ("green", "A12"), ("red", "4CD"), ("yellow", "D12")]
LEVELS = ("hard", "medium", "hard", "easy")
for options in ({}, {"nobody": "nearest"}, {"lights": "toggle"}, {"cards": "keep"},
                {"streets": "exclusive"}, {"moves": "hand"}):
    for cars in (2, 3, 4):
        game = TrafficLights(CARS[:cars], **options)
        bots = [make_bot(game.name, LEVELS[n], Chance(bytes([n, cars] * 3))) for n in range(cars)]
        while not game.over:
            game.reveal([decide(bot.pick(game.view(n))) for n, bot in enumerate(bots)])
            while game.driver is not None:
                game.drive(decide(bots[game.driver].move(game.view(game.driver))))
            print(game.last_picks, game.places)
"""


def rounds_on(*interpreter):
    environment = {**os.environ, "MICROPYPATH": str(PACKAGE.parent)}
    run = subprocess.run([*interpreter, "-c", GAMES], env=environment, capture_output=True)
    assert (run.returncode, run.stderr) == (0, b"")
    return run.stdout.splitlines()


def test_the_same_seeds_give_the_same_games():
    rounds = rounds_on(find_micropython())
    assert len(rounds) >= 18 * 7
    assert rounds == rounds_on(sys.executable)
