"""What the benchmarks of both games' bots share: their cost on MicroPython, and their wins."""

import json
import os
import statistics
import subprocess
from collections.abc import Iterable

from benchmarks.measuring import YARDSTICKS, say
from host_sim.analysis.lab.estimates import Estimate, share
from host_sim.analysis.lab.plan import read_series, read_settings
from host_sim.analysis.lab.tournament import PARTS_OF_A_WIN, play_all, usable_cores
from host_sim.core import shipped
from host_sim.simulator.micropython.interpreter import find_micropython
from lightboard.bots import LEVELS

LADDER = list(zip(LEVELS, ("random", *LEVELS), strict=False))  # each level, and the one below

_MOST_HEAP_KB = 16  # about 8 KB on a Pico, whose words are half as wide

# Runs on MicroPython, on the records of its input. Each thought is timed several times, and each
# slice keeps its shortest time, so that other work on the machine drops out.
_PROBE = """
import json, sys
from lightboard.bots import LEVELS, make_bot
from lightboard.chance import Chance
from lightboard.rules import read_record

def think(level, view):
    return make_bot(view.game.name, level, Chance(b"timed!"), lambda n: open(n, "rb")).pick(view)

def timed(level, view):
    times, thought = [], think(level, view)
    gc.collect()
    start = time.ticks_us()
    for _ in thought:
        times.append(time.ticks_diff(time.ticks_us(), start))
        start = time.ticks_us()
    return times

for line in sys.stdin:
    view = read_record(json.loads(line)).game.view(1)
    for level in LEVELS:
        runs = [timed(level, view) for _ in range(7)]
        unit = min(bare_loop() for _ in range(30))
        slices = [min(times) / unit for times in zip(*runs)]
        before = live()
        heap = max(live() - before for _ in think(level, view))
        print(json.dumps({"level": level, "slices": slices, "heap": heap}))
"""


def cost(records: Iterable[str], longest_pick: int) -> list[bool]:
    """Time the second player's pick after each record, in bare loops, and weigh its memory."""
    run = subprocess.run(
        [find_micropython(), "-X", "heapsize=4M", "-c", YARDSTICKS + _PROBE],
        input="".join(json.dumps(record) + "\n" for record in records),
        cwd=shipped.TABLES,
        env={**os.environ, "MICROPYPATH": str(shipped.PACKAGE.parent)},
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    )
    rows = [json.loads(line) for line in run.stdout.splitlines()]
    met = []
    for level in LEVELS:
        picks = [row["slices"] for row in rows if row["level"] == level]
        median, worst = statistics.median(map(sum, picks)), max(map(sum, picks))
        slices = [took for pick in picks for took in pick]
        long = sum(took > 2 for took in slices) / len(slices)
        figure = (
            f"{level}, in bare loops: a pick takes {median:.0f} at the median and {worst:.0f} at "
            f"worst, in up to {max(map(len, picks))} slices; {long:.1%} of slices take over 2, "
            f"the longest {max(slices):.1f}"
        )
        met.append(say(figure, f"{longest_pick}, 1%", worst <= longest_pick and long <= 0.01))
    heap = max(row["heap"] for row in rows) / 1024
    figure = f"a thought holds at most {heap:.1f} KB of a 64-bit heap"
    return [*met, say(figure, f"{_MOST_HEAP_KB} KB", heap <= _MOST_HEAP_KB)]


def wins(game: str, rules: str, bot: str, others: str, games: int) -> Estimate:
    """The share that one bot wins at a table of another kind, under rules as `--rules` has them."""
    series = read_series(game, read_settings(game, rules), f"{bot},{others}", games, 1)
    (tally,) = play_all([series], usable_cores(), lambda _: None)
    return share(tally.wins_by_bot[bot] / PARTS_OF_A_WIN, tally.games)


def percent(estimate: Estimate) -> str:
    """Such as `52% (47–57)`."""
    return f"{estimate.value:.0%} ({100 * estimate.low:.0f}–{100 * estimate.high:.0f})"
