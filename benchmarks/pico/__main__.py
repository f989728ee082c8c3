"""Runs scenarios on an emulated Pico and prints the figures. The exit status is 1 for a miss."""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from random import Random

from benchmarks.pico import image
from benchmarks.pico.emulator import EmulatorError, power_on
from benchmarks.pico.figures import figures, table
from benchmarks.pico.install import install
from benchmarks.pico.panel import SEATS
from benchmarks.pico.player import Player
from benchmarks.pico.scenarios import SCENARIOS, Run
from benchmarks.pico.trace import Trace


def main() -> int:
    """Make the UF2, play each run on an emulator of its own, and judge them together."""
    args = _arguments()
    names = [name for name in SCENARIOS if name in args.scenarios or not args.scenarios]
    runs = [run for name in names for run in SCENARIOS[name](args.taps)]
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(args.jobs) as pool:
        folder = Path(scratch)
        flash = image.flashed(image.make_uf2(args.base, folder / "lightboard.uf2"))
        traces = list(pool.map(partial(_play, install(folder), folder, flash, args.seed), runs))
    rows = list(figures(traces))
    print(f"The panel build on rp2040js at 125 MHz, seed {args.seed}. Emulated, not hardware.")
    print(table(rows))
    return int(any(row.missed for row in rows))


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.pico", description=__doc__)
    add = parser.add_argument
    add("base", type=Path, metavar="BASE.uf2", help="MicroPython for the Pico (RPI_PICO)")
    add("scenarios", nargs="*", metavar="scenario", help=f"{', '.join(SCENARIOS)}; all if none")
    add("--taps", type=int, default=1000, metavar="N", help="at least so many in `taps` (1000)")
    add("--seed", type=int, default=1, metavar="N", help="for the fingers and the board's lots")
    add("--jobs", type=int, default=os.cpu_count(), metavar="N", help="emulators at a time")
    args = parser.parse_intermixed_args()
    for name in args.scenarios:
        if name not in SCENARIOS:
            parser.error(f"{name} is no scenario: choose from {', '.join(SCENARIOS)}")
    if args.taps < 1 or args.jobs < 1:
        parser.error("--taps and --jobs must be at least 1")
    if not args.base.is_file() or not image.is_for_a_plain_pico(args.base.read_bytes()):
        parser.error(f"{args.base}: take the UF2 file from micropython.org/download/RPI_PICO")
    if not shutil.which("node") or not shutil.which("npm"):
        parser.error("the emulator needs Node.js, with npm")
    return args


def _play(command: Sequence[str], folder: Path, flash: bytes, seed: int, run: Run) -> Trace:
    path = folder / f"{run.name}.bin"
    path.write_bytes(image.with_saves(flash, run.saves))
    trace = Trace(run.name, woke_in_round_60=run.in_round_60)
    with power_on(command, path, seed, trace) as emulator:
        player = Player(emulator, Random(f"{seed} {run.name}"))
        player.lamps = (run.lamp,)
        player.tap_until_accepted()
        if trace.keys_count_at is not None:
            run.play(player)
            player.settle(*SEATS)
    print(f"{run.name}: {trace.now / 1000:.0f} s emulated", file=sys.stderr, flush=True)
    return trace


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (EmulatorError, subprocess.CalledProcessError) as error:
        print(error, file=sys.stderr)
        sys.exit(2)
