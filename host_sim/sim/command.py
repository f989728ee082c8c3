"""`lightboard sim`."""

import argparse
import json
import os
import random
import shlex
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from host_sim.errors import InputError, report
from host_sim.micropython.runtime import MicroPythonRuntime
from host_sim.pico import Flash, VirtualPico
from host_sim.pico.cpython_runtime import CPythonRuntime
from host_sim.pico.virtual_pico import BOOT_MS
from host_sim.profile import add_board_option, load_profile
from host_sim.profile.loading import shipped_names
from host_sim.records.reader import load_record
from host_sim.replay.story import ending
from host_sim.sitting import autoplay, demonstration
from host_sim.sitting.lamp_dump import dump_lamps
from host_sim.sitting.script import load_script
from host_sim.sitting.sitting import Sitting
from host_sim.sitting.steps import Step
from host_sim.words.catalogue import add_language_option
from lightboard.rules import Record

EXAMPLE = """lightboard sim --board markers
lightboard sim --headless --play game.txt --json --png table.png"""

_RUNTIMES = {"cpython": CPythonRuntime, "micropython": MicroPythonRuntime}
_OUTPUTS = ("flash", "frames", "png", "lamps", "record_keys")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """The command's options."""
    add_board_option(parser)
    add_language_option(parser)
    add = parser.add_argument
    add("--runtime", choices=_RUNTIMES, default="cpython", help="the Python that runs the firmware")
    add("--seed", type=int, metavar="N", help="fixes bots and lots (default: 0 when headless)")
    add("--flash", type=Path, metavar="FILE", help="keep saves and settings here between runs")
    view = parser.add_mutually_exclusive_group().add_argument
    view("--headless", action="store_true", help="no view: a virtual clock, as fast as it goes")
    view("--terminal", action="store_true", help="play in the terminal even if there is a display")
    add("--play", metavar="RECORD", help="press the keys that play this record")
    add("--keys", metavar="SCRIPT", help="then do these steps, one a line, such as '3 purple'")
    add("--json", action="store_true", help="print the game's result at the end, as replay does")
    add("--frames", type=Path, metavar="FILE", help="write each frame on the LED wire")
    add("--png", type=Path, metavar="FILE", help="save a picture of the table at the end")
    add("--lamps", type=Path, metavar="FILE", help="write the lit lamps at the end, by name")
    add("--record-keys", type=Path, metavar="FILE", help="write all keys as a script for --keys")


def run(args: argparse.Namespace) -> int:
    """Check every input, and only then switch the board on."""
    profile = load_profile(args.board)
    record = load_record(args.play) if args.play is not None else None
    if record:
        autoplay.check_playable(record, profile, args.play)
    script = load_script(args.keys, profile.seats) if args.keys is not None else []
    _check_outputs(args, script)
    flash = Flash.load(args.flash) if args.flash else Flash()
    view = None if args.headless else _choose_view(args)
    demonstrate = not (args.headless or view or record or script)
    if demonstrate:
        flash, args.flash = Flash(), None  # the user's saved game is not the bots' to give up
    if args.seed is None:
        args.seed = random.randrange(1_000_000) if view else 0
    with VirtualPico(profile, seed=args.seed, flash=flash, runtime=_RUNTIMES[args.runtime]) as pico:
        steps = demonstration.demonstration(pico) if demonstrate else _steps(record, script, pico)
        sitting = Sitting(pico, steps, partial(_save, pico, args.lang))
        faults = _play(sitting, view, args)
        _tell_result(pico, args, demonstrate)
        console = pico.console()
    print(console, end="", file=sys.stderr)
    for fault in faults:
        report(fault)
    return 1 if faults or "Traceback" in console else 0


def _check_outputs(args: argparse.Namespace, script: list[Step]) -> None:
    inputs = (args.board not in shipped_names() and args.board, args.play, args.keys)
    taken = [os.path.realpath(name) for name in inputs if name]
    for path in filter(None, (getattr(args, option) for option in _OUTPUTS)):
        _check_output(path, taken)
        taken.append(os.path.realpath(path))
    for step in script:
        if step.verb in ("png", "lamps"):
            _check_output(Path(step.word), taken)


def _check_output(path: Path, taken: list[str]) -> None:
    if path.is_dir() or not path.parent.is_dir():
        raise InputError(f"{path}: cannot write it: it is a folder, or its folder is missing")
    if os.path.realpath(path) in taken and not path.is_char_device():
        raise InputError(f"{path}: is named twice, and would be written over")


def _choose_view(args: argparse.Namespace) -> Callable[[Sitting, str], None] | None:
    if not args.terminal:
        from host_sim.views.window import has_display, run_window

        if has_display():
            return run_window
    if sys.stdin.isatty() and sys.stdout.isatty():
        from host_sim.views.terminal import run_terminal

        return run_terminal
    if args.terminal:
        raise InputError("--terminal needs a terminal for both input and output")
    return None


def _steps(record: Record | None, script: list[Step], pico: VirtualPico) -> Iterator[Step]:
    if record:
        yield from autoplay.play(record, pico)
    yield from script


def _play(
    sitting: Sitting, view: Callable[[Sitting, str], None] | None, args: argparse.Namespace
) -> list[str]:
    """Run the sitting and write its files. Returns what went wrong on the board."""
    pico, faults = sitting.pico, []
    with ExitStack() as at_the_end:
        if args.frames:
            frames = at_the_end.enter_context(args.frames.open("w"))
            pico.leds.watchers.append(lambda us, data: frames.write(f"{us // 1000} {data.hex()}\n"))
        if args.flash:
            keep = _FlashKeeper(pico, args.flash)
            at_the_end.callback(keep.save)
            sitting.watchers.append(keep.now_and_then)
        if args.record_keys:
            at_the_end.callback(_write_keys, sitting, args)
        pico.run(BOOT_MS)
        try:
            view(sitting, args.lang) if view else sitting.finish_script()
        except autoplay.StalledError as error:
            faults.append(str(error))
    for kind in ("png", "lamps"):
        if path := getattr(args, kind):
            _save(pico, args.lang, kind, path)
    return faults + sorted(pico.leds.faults)


class _FlashKeeper:
    """Writes the flash to its file, also during play, so that a killed window loses nothing."""

    def __init__(self, pico: VirtualPico, path: Path) -> None:
        self._pico, self._path = pico, path
        self._saved = b""
        self._due_us = 0

    def now_and_then(self) -> None:
        if self._pico.now_us >= self._due_us:
            self._due_us = self._pico.now_us + 1_000_000
            self.save()

    def save(self) -> None:
        self._pico.runtime.sync()
        if self._pico.flash.image != self._saved:
            self._pico.flash.save(self._path)
            self._saved = bytes(self._pico.flash.image)


def _write_keys(sitting: Sitting, args: argparse.Namespace) -> None:
    options = ["--board", args.board, "--seed", str(args.seed), "--keys", str(args.record_keys)]
    heading = " ".join(f"# lightboard sim {shlex.join(options)}".splitlines())
    lines = [heading, *map(str, sitting.log)]
    args.record_keys.write_text("\n".join(lines) + "\n", encoding="utf-8")


def _save(pico: VirtualPico, lang: str, kind: str, path: Path) -> None:
    if kind == "lamps":
        path.write_text(dump_lamps(pico), encoding="utf-8")
    else:
        from host_sim.views.picture import save_picture

        save_picture(pico, path, lang)


def _tell_result(pico: VirtualPico, args: argparse.Namespace, demonstrated: bool) -> None:
    record = pico.record()
    words = [ending(record.game, args.lang)] if record else []
    if demonstrated:
        words = [demonstration.INTRODUCTION.say(args.lang), *words]
        words.append(demonstration.HOW_TO_PLAY.say(args.lang))
    if args.json:
        print(json.dumps(record.game.result() if record else None))
    if words and (demonstrated or not args.json):
        print("\n".join(words), file=sys.stderr if args.json else sys.stdout)
