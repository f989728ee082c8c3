"""The lab as its users run it: on one core and on two, and with ten times the games."""

import os
import subprocess
import sys
import tempfile
import time
from typing import NamedTuple

from host_sim.analysis.lab.tournament import usable_cores

# The bots are quick ones, so that enough games are played to show a leak of a few bytes a game.
_QUICK = ("--cars", "2", "--bots", "racer,random", "--side-games", "0")
_FEW_GAMES = 2000


class _Run(NamedTuple):
    figures: bytes
    seconds: float
    cpu_seconds: float
    peak_memory: int  # of its largest process


def main() -> int:
    """Print each figure against its goal. The exit status is 1 if one falls short."""
    if usable_cores() < 2:
        print("The lab's benchmark needs two cores.")
        return 1
    met = {}
    for jobs in ("1", "2"):
        few, many = (
            _lab(*_QUICK, "--jobs", jobs, "--games", str(games))
            for games in (_FEW_GAMES, 10 * _FEW_GAMES)
        )
        growth = many.peak_memory / few.peak_memory
        figure = f"ten times the games take {growth:.3f} times the memory with --jobs {jobs}"
        met[f"{figure} (goal: at most 1.05)"] = growth <= 1.05
    one, two = _lab("--jobs", "1"), _lab("--jobs", "2")
    speed_up, busy = one.seconds / two.seconds, two.cpu_seconds / two.seconds
    met |= {
        f"two cores are {speed_up:.2f} times as fast as one (goal: 1.7); "
        f"the lab had {busy:.1f} of them to itself": speed_up >= 1.7,
        "one core and two give the same figures": one.figures == two.figures,
        f"the default run takes {two.seconds:.0f} s on two cores, and {two.cpu_seconds:.0f} s of "
        "CPU (goal: about a minute)": two.seconds <= 90,
    }
    for figure, reached in met.items():
        print("ok  " if reached else "MISS", figure)
    return 0 if all(met.values()) else 1


def _lab(*options: str) -> _Run:
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile() as output:
        report = os.path.join(folder, "report.html")
        command = [sys.executable, "-m", "host_sim", "lab", "--json", "-o", report, *options]
        start = time.perf_counter()
        with subprocess.Popen(command, stdout=output) as lab:
            _, status, usage = os.wait4(lab.pid, 0)
        seconds = time.perf_counter() - start
        if status:
            raise subprocess.CalledProcessError(os.waitstatus_to_exitcode(status), command)
        output.seek(0)
        return _Run(output.read(), seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss)


if __name__ == "__main__":
    raise SystemExit(main())
