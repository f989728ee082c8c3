"""`lightboard sim`: switches a virtual Pico on, and has a script, a person or two bots play."""

import argparse
import itertools
import json
import random
import signal
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, nullcontext, suppress
from functools import partial
from pathlib import Path

from host_sim.analysis.records.reader import load_record
from host_sim.analysis.replay.story import ending
from host_sim.core.errors import InputError, report
from host_sim.core.failures import user_message
from host_sim.core.files.data_folder import data_folder
from host_sim.core.profile import Profile, add_board_option, load_profile
from host_sim.core.words.catalogue import add_language_option
from host_sim.core.words.text import Text, said
from host_sim.device.image.flash_file import FlashFile, InUseError
from host_sim.simulator.micropython.runtime import MicroPythonRuntime
from host_sim.simulator.pico import VirtualPico
from host_sim.simulator.pico.cpython_runtime import CPythonRuntime
from host_sim.simulator.scripting import autoplay
from host_sim.simulator.scripting.runner import Runner
from host_sim.simulator.scripting.script import load_script
from host_sim.simulator.scripting.steps import ScriptStep, saving, starting
from host_sim.views.phones.address import listen
from host_sim.views.phones.bridge import Bridge
from host_sim.views.phones.real_time import run_in_real_time
from host_sim.views.sim.outputs import Snapshots, check_outputs, write_keys, writing_frames
from lightboard.rules import Record
from lightboard.rules.games import GAMES

EXAMPLE = """lightboard sim --board markers
lightboard sim --board phones --phones
lightboard sim --headless --play game.txt --json --png table.png"""

_RUNTIMES = {"cpython": CPythonRuntime, "micropython": MicroPythonRuntime}
_STOP_SIGNALS = [each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGHUP")]

_BOTS_PLAY = Text(
    "There is no display and no terminal here, so two bots play Reststrom on the firmware."
)
_HOW_TO_PLAY = Text(
    "To play yourself, run `make play` or `lightboard` on a desktop or in a terminal.\n"
    "To play a record without either, run `lightboard sim --headless --play FILE`."
)
_RESCUED = Text("{file}: it is damaged, and is kept as {copy}; the board starts with no games")
_NOT_KEPT = Text("{cause}; the games of this run are not kept")
_NOT_SAVED = Text("the board could not save everything: its flash is full or damaged")
_OTHER_FILE = Text("another simulator is running, so this one keeps its games in {file}")
_NO_WINDOW = Text("there is no window: {cause}")

View = Callable[..., None]  # given the runner, the language and any `invitation`


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """The command's options."""
    add_board_option(parser)
    add_language_option(parser)
    add = parser.add_argument
    add("--runtime", choices=_RUNTIMES, default="cpython", help="the Python that runs the firmware")
    add("--seed", type=int, metavar="N", help="fixes bots and lots (default: 0 when headless)")
    own = str(_own_flash()).replace("%", "%%")
    add(
        "--flash",
        type=Path,
        metavar="FILE",
        help=f"keep saves and settings here between runs (default, when you play: {own})",
    )
    view = parser.add_mutually_exclusive_group().add_argument
    view("--headless", action="store_true", help="no view: a virtual clock, as fast as it goes")
    view("--terminal", action="store_true", help="play in the terminal even if there is a display")
    add("--bare", action="store_true", help="show only what a real table has: lamps and print")
    add(
        "--phones",
        nargs="?",
        const="",
        metavar="ADDRESS:PORT",
        help="let phones in your network take seats (default: this computer's address, port 8080)",
    )
    add("--play", metavar="RECORD", help="press the keys that play this record")
    add("--keys", metavar="SCRIPT", help="then do these steps, one a line, such as '3 purple'")
    add("--json", action="store_true", help="print the game's result at the end, as replay does")
    add("--frames", type=Path, metavar="FILE", help="write each frame on the LED wire")
    add("--png", type=Path, metavar="FILE", help="save a picture of the table at the end")
    add("--lamps", type=Path, metavar="FILE", help="write the lit lamps at the end, by name")
    add("--record-keys", type=Path, metavar="FILE", help="write all keys as a script for --keys")


def run(args: argparse.Namespace) -> int:
    """Check every input, and only then switch the board on."""
    profile, invites = _profile(args), args.phones is not None
    record = load_record(args.play) if args.play is not None else None
    if record:
        autoplay.check_playable(record, profile, args.play)
    script = load_script(args.keys, profile.pad_seats) if args.keys is not None else []
    check_outputs(args, script)
    view = None if args.headless else _choose_view(args)
    demonstrate = not (args.headless or view or record or script or invites)
    if args.seed is None:
        args.seed = random.randrange(1_000_000) if view else 0
    with ExitStack() as stack:
        if invites:
            listener, url = listen(args.phones)
            stack.enter_context(listener)
        # Bots that demonstrate get a blank flash, so that they do not give up the user's saved
        # game.
        file = None if demonstrate else _open_flash(args, view)
        flash = stack.enter_context(file).flash if file else None
        runtime = _RUNTIMES[args.runtime]
        pico = stack.enter_context(
            VirtualPico(profile, seed=args.seed, flash=flash, runtime=runtime)
        )
        steps: Iterable[ScriptStep] = itertools.chain(
            autoplay.play(record, pico) if record else (), script
        )
        if demonstrate:
            steps = autoplay.watch_bots(GAMES[0].name, {1: "hard", 3: "medium"}, pico)
        snapshots = Snapshots(pico, args, script)
        runner = Runner(pico, steps, snapshots.save)
        # The flash file is saved first, so that no view or output shows a round that it lacks.
        if file:
            runner.watchers += [lambda: pico.runtime.sync(), file.write]
            runner.pieces_file = file.path.with_name(file.path.name + ".pieces")
        runner.watchers.append(snapshots.follow)
        if invites:
            stack.enter_context(Bridge(pico, listener))
            print(json.dumps(url) if args.json else url, flush=True)
            view = partial(view, invitation=url) if view else run_in_real_time
        played, faults = _run_to_the_end(runner, view, snapshots, args)
        console = pico.console() + "".join(pico.swallowed)
    _tell_result(played, args, demonstrate)
    print(console, end="", file=sys.stderr)
    for fault in faults:
        report(said(fault, args.lang))
    return 1 if faults or console else 0  # the firmware prints nothing but its errors


def _profile(args: argparse.Namespace) -> Profile:
    """The profile to simulate. `--phones` adds phones to any build."""
    profile = load_profile(args.board)
    if args.phones is None:
        if not (profile.pad_seats or args.headless):
            raise InputError("{file}: this build has no pads: add --phones", file=args.board)
        return profile
    if args.record_keys:
        raise InputError("--record-keys cannot record what is tapped on phones")
    return profile.model_copy(update={"phones": True})


def _choose_view(args: argparse.Namespace) -> View | None:
    if not args.terminal:
        try:
            from host_sim.views.window.window import has_display, run_window
        except ModuleNotFoundError as error:
            report(_NO_WINDOW.say(args.lang, cause=user_message(error)))
        else:
            if has_display():
                return partial(run_window, bare=args.bare)
    if sys.stdin.isatty() and sys.stdout.isatty():
        if args.bare:
            raise InputError("--bare needs the window or --headless: a terminal has no print")
        from host_sim.views.terminal.terminal import run_terminal

        return run_terminal
    if args.terminal:
        raise InputError("--terminal needs a terminal for both input and output")
    return None


def _own_flash(number: int = 1) -> Path:
    return data_folder() / ("flash.bin" if number == 1 else f"flash-{number}.bin")


def _free_flash(lang: str, number: int = 1) -> FlashFile:
    """The first of the simulator's own files that no other window has."""
    try:
        file = FlashFile(_own_flash(number), own=True)
    except InUseError:
        return _free_flash(lang, number + 1)
    if number > 1:
        report(_OTHER_FILE.say(lang, file=file.path))
    return file


def _open_flash(args: argparse.Namespace, view: View | None) -> FlashFile | None:
    """The named flash file, or the simulator's own. A run that is to be repeated starts blank."""
    if args.flash:
        file = FlashFile(args.flash)
    elif view and args.play is None and args.keys is None and not args.record_keys:
        try:
            data_folder().mkdir(parents=True, exist_ok=True)
            file = _free_flash(args.lang)
        except (InputError, OSError) as error:
            report(_NOT_KEPT.say(args.lang, cause=user_message(error)))
            return None
    else:
        return None
    if file.rescued:
        report(_RESCUED.say(args.lang, file=file.path, copy=file.rescued))
    return file


def _run_to_the_end(
    runner: Runner, view: View | None, snapshots: Snapshots, args: argparse.Namespace
) -> tuple[Record | None, list[object]]:
    """Run the board and write the files. Returns the last game, and what went wrong."""
    pico = runner.pico
    faults: list[object] = []
    with ExitStack() as at_the_end:
        if args.record_keys:
            at_the_end.callback(write_keys, runner, args)
        at_the_end.enter_context(_ending_in_order(runner))
        if args.frames:
            at_the_end.enter_context(writing_frames(runner, args.frames))
        try:
            # For a person, a signal is one more way to leave.
            with suppress(SystemExit) if view else nullcontext():
                runner.let_pass(starting(pico))
                view(runner, args.lang) if view else runner.finish_script()
        except autoplay.StalledError as error:
            faults.append(error)
        snapshots.save_last()
        played = pico.record()
    if pico.hardware.flash_failed:
        faults.append(_NOT_SAVED)
    return played, [*faults, *sorted(pico.leds.faults)]


@contextmanager
def _ending_in_order(runner: Runner) -> Iterator[None]:
    """Let the board save at the end, also after a signal. A second signal ends the run at once."""
    heard: list[int] = []

    def hear(number: int, _frame: object) -> None:
        heard.append(number)
        signal.signal(number, signal.SIG_DFL)

    def stop() -> None:
        if heard:
            raise SystemExit(128 + heard.pop())

    # A signal that is already ignored, as under `nohup`, stays ignored.
    numbers = [each for each in _STOP_SIGNALS if signal.getsignal(each) != signal.SIG_IGN]
    earlier = {number: signal.signal(number, hear) for number in numbers}
    runner.watchers.append(stop)
    try:
        yield
    finally:
        runner.watchers.remove(stop)
        try:
            runner.let_pass(saving(runner.pico))
        finally:
            for number, handler in earlier.items():
                signal.signal(number, handler)


def _tell_result(played: Record | None, args: argparse.Namespace, demonstrated: bool) -> None:
    words = [ending(played.game, args.lang)] if played else []
    if demonstrated:
        words = [_BOTS_PLAY.say(args.lang), *words, _HOW_TO_PLAY.say(args.lang)]
    if args.json:
        print(json.dumps(played.game.result() if played else None))
    if words and (demonstrated or not args.json):
        print("\n".join(words), file=sys.stderr if args.json else sys.stdout)
