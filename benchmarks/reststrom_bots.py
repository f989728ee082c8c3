"""The Reststrom bots: what `hard` gives away, each level's strength, and their time and memory."""

import json
import os
import random
import statistics
import subprocess
import tempfile
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.measuring import YARDSTICKS, say
from host_sim import shipped
from host_sim.image import bundle
from host_sim.lab.estimates import share
from host_sim.lab.study import Series, read_entrants, read_rules, read_seats
from host_sim.lab.tally import PARTS_OF_A_WIN
from host_sim.lab.tournament import play_all, usable_cores
from host_sim.micropython.interpreter import find_micropython
from host_sim.solver.advice import bot_weights
from host_sim.solver.space import Space
from lightboard.bots import LEVELS
from lightboard.bots.reststrom.table_file import SMALLEST_HAND, file_name
from lightboard.rules import Reststrom
from tools.reststrom.best_reply import given_away
from tools.reststrom.hard_policy import hard_policy
from tools.reststrom.rule_sets import VARIANTS, all_rule_sets

_GAMES = 800
_CHECKED = 100  # positions of each rule set in which the bot itself is asked

# Runs on MicroPython, on the games of its input. Each thought is timed several times, and each
# slice keeps its shortest time, so that other work on the machine drops out.
_PROBE = """
import gc, json, sys, time
from array import array
from lightboard.bots import LEVELS, make_bot
from lightboard.chance import Chance
from lightboard.rules import Reststrom

def open_table(name):
    return open(name, "rb")

def think(level, game):
    return make_bot("reststrom", level, Chance(b"timed!"), open_table).pick(game.view(0))

def timed(level, game):
    times = array("H", b"\\xff\\xff" * 4000)
    unit = 1000000
    for _ in range(9):
        count = 0
        unit = min(unit, min(bare_loop() for _ in range(5)))
        gc.collect()
        start = time.ticks_us()
        for _ in think(level, game):
            times[count] = min(times[count], time.ticks_diff(time.ticks_us(), start))
            count += 1
            if count % 16 == 0:
                gc.collect()
            start = time.ticks_us()
    times = times[:count]
    long = sum(1 for took in times if took > 2 * unit)
    return {"slices": count, "pick": sum(times) / unit, "slice": max(times) / unit, "long": long}

code = -live()
make_bot("reststrom", "hard", None)
code += live()
for line in sys.stdin:
    rules, state = json.loads(line)
    game = Reststrom(*rules)
    game.held, game.scores, game.overload, game.locked = state
    for level in LEVELS:
        row = dict(timed(level, game), level=level)
        before = live()
        row["heap"] = code + max(live() - before for _ in think(level, game))
        print(json.dumps(row))
"""


def main() -> int:
    """Print each figure against its goal. The exit status is 1 if one falls short."""
    size = sum(path.stat().st_size for path in shipped.TABLES.iterdir()) / 1000
    met = [say(f"the tables take {size:.0f} KB", "900 KB", size <= 900)]
    met += [*_cost(), *map(_exploit, all_rule_sets()), *_strength()]
    return 0 if all(met) else 1


def _exploit(rules: Reststrom) -> bool:
    space = Space(rules, rotated=False)
    policy = hard_policy(space, (shipped.TABLES / file_name(rules.variant)).read_bytes())
    open_choices = np.argwhere(space.reached & (space.deals.choices[:, :1] > 1))
    differ = sum(
        bot_weights("hard", space.game_at(deal, standing)) != policy[deal, standing].tolist()
        for deal, standing in np.random.default_rng(1).choice(open_choices, _CHECKED)
    )
    loss = given_away(space, policy)
    figure = f"{rules}: hard gives away {loss:.4f}; the bot itself differs in {differ} positions"
    if (rules.hands, rules.tie) == ("refill", "draw"):  # played from the table for play-on
        return say(figure, f"0 of {_CHECKED}", not differ)
    return say(figure, f"0.03, 0 of {_CHECKED}", loss <= 0.03 and not differ)


def _cost() -> list[bool]:
    played = _positions_in_play()
    rows = _on_micropython(played + _deepest_searches())
    met = []
    for level in LEVELS:
        thoughts = [row for row in rows if row["level"] == level]
        median = statistics.median(row["pick"] for row in thoughts[: len(played)])
        worst, slices, longest = (
            max(row[key] for row in thoughts) for key in ("pick", "slices", "slice")
        )
        long = sum(row["long"] for row in thoughts) / sum(row["slices"] for row in thoughts)
        figure = (
            f"{level}, in bare loops: a pick takes {median:.0f} at the median and {worst:.0f} at "
            f"worst, in up to {slices} slices; {long:.2%} of slices take over 2, the longest "
            f"{longest:.1f}"
        )
        met.append(say(figure, "600, 2000, 1%", median <= 600 and worst <= 2000 and long <= 0.01))
    heap = max(row["heap"] for row in rows) / 1024
    figure = f"64-bit heap, with the code and one bot thinking: {heap:.1f} KB"
    return [*met, say(figure, "38 KB, a fifth of the cap", heap <= 38)]


def _positions_in_play() -> list[Reststrom]:
    """Every round of a game of `hard` against itself, in each rule set."""
    chance, games = random.Random(1), []
    for rules in all_rule_sets():
        game = rules.copy()
        while not game.over:
            games.append(game.copy())
            mixes = [bot_weights("hard", game, player) for player in (0, 1)]
            game.play([chance.choices(range(8), weights)[0] for weights in mixes])
    return games


def _deepest_searches() -> list[Reststrom]:
    """The largest hands that are searched, at 0:0 of 7, where few lines end the game early."""
    chance, games = random.Random(1), []
    for variant in ("standard", "nord", "feu", "dust") * 15:
        game = Reststrom(variant, 7)
        hands = (chance.sample(range(8), SMALLEST_HAND) for _ in (0, 1))
        game.held = [sum(1 << chip for chip in hand) for hand in hands]
        game.overload = chance.randrange(3)
        games.append(game)
    return games


def _on_micropython(games: list[Reststrom]) -> list[dict[str, Any]]:
    states = ([RuleSet.of(g), [g.held, g.scores, g.overload, g.locked]] for g in games)
    with tempfile.TemporaryDirectory() as folder:
        for source in shipped.PACKAGE.rglob("*.py"):  # as bytecode, as on the board
            name = source.relative_to(shipped.PACKAGE.parent)
            module = Path(folder, name).with_suffix(".mpy")
            module.parent.mkdir(parents=True, exist_ok=True)
            module.write_bytes(bundle.compiled(source, name.as_posix()))
        run = subprocess.run(
            [find_micropython(), "-X", "heapsize=192K", "-c", YARDSTICKS + _PROBE],
            input="".join(json.dumps(state) + "\n" for state in states),
            cwd=shipped.TABLES,
            env={**os.environ, "MICROPYPATH": folder},
            stdout=subprocess.PIPE,
            text=True,
            check=True,
        )
    return [json.loads(line) for line in run.stdout.splitlines()]


def _strength() -> list[bool]:
    game, met = Reststrom.name, []
    for variant in VARIANTS:
        rules, seats = read_rules(game, [f"variant={variant}"]), read_seats(game, None)
        for lower, upper in zip(("random", *LEVELS), LEVELS, strict=False):
            series = Series(
                game, rules, seats, read_entrants(game, f"{upper},{lower}", 2), _GAMES, 1
            )
            (tally,) = play_all([series], usable_cores(), lambda _: None)
            wins = share(tally.wins_by_bot[upper] / PARTS_OF_A_WIN, tally.games)
            interval = f"{100 * wins.low:.0f}–{100 * wins.high:.0f}"
            figure = f"{variant}, {upper} against {lower}: {wins.value:.0%} ({interval})"
            met.append(say(figure, "above 50%", wins.low > 0.5))
    return met


if __name__ == "__main__":
    raise SystemExit(main())
