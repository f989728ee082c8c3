"""The simulator in a terminal, in real time."""

import io
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, suppress

from prompt_toolkit.input import Input, create_input
from prompt_toolkit.keys import Keys
from rich.console import Console
from rich.segment import Segment

from host_sim.core.errors import InputError
from host_sim.simulator.scripting.runner import Runner
from host_sim.views.model.keyboard import usual_layout
from host_sim.views.model.table_top import LONGEST_FRAME_MS, TableTop
from host_sim.views.terminal.grid import Line
from host_sim.views.terminal.screen import Screen
from host_sim.views.terminal.typed_keys import TypedKeys, read_keys

_FRAME_SECONDS = 0.03
_QUIT = {Keys.ControlC, Keys.ControlD}
_ASCII = str.maketrans("●○·─│…–−“”„×’", 'Oo.-|.--"""x\'')


def run_terminal(runner: Runner, lang: str, invitation: str | None = None) -> None:
    """Show the lamps and take the keys, until Ctrl-C. An `invitation` is a URL for phones."""
    pico, console = runner.pico, _console()
    top = TableTop(pico, usual_layout(lang), invitation)
    keys, screen = TypedKeys(runner, top), Screen(top, console, lang)
    at_a_breakpoint = threading.Event()

    def show_and_listen(keyboard: Input) -> None:
        shown: list[Line] = []
        before = _now_ms()
        while not _QUIT & set(typed := read_keys(keyboard)) and not keyboard.closed:
            keys.type(typed)
            now = _now_ms()
            top.advance(runner, min(now - before, LONGEST_FRAME_MS))
            if at_a_breakpoint.is_set():
                return
            before = now
            keys.step()
            lines = screen.lines(pico.leds.colours(), console.size, keys.holding)
            _show(console, lines, shown if len(shown) == len(lines) else [])
            shown = lines
            time.sleep(_FRAME_SECONDS)

    with ExitStack() as taken:
        pico.hardware.before_debugger += [taken.close, at_a_breakpoint.set]
        show_and_listen(taken.enter_context(_taken_over(console)))
        while at_a_breakpoint.is_set():
            while sys.gettrace():  # the terminal is the debugger's until it lets the firmware go on
                top.advance(runner, LONGEST_FRAME_MS)
            at_a_breakpoint.clear()
            show_and_listen(taken.enter_context(_taken_over(console)))


def _console() -> Console:
    console = Console()
    if console.is_dumb_terminal or console.legacy_windows:
        raise InputError("this terminal cannot place text: use the window, or --headless")
    # Many terminals that own up to 16 colours have 256, and with 16 the lamps cannot be read.
    return console if console.color_system == "truecolor" else Console(color_system="256")


@contextmanager
def _taken_over(console: Console) -> Iterator[Input]:
    """Within this, the screen is the view's, and keys are neither buffered nor echoed.

    What is written to standard error meanwhile is held back, if it would land on that screen.
    """
    keyboard, stderr, held = create_input(), sys.stderr, io.StringIO()
    with keyboard.raw_mode(), redirect_stderr(held if stderr.isatty() else stderr):
        console.set_alt_screen(True)
        console.show_cursor(False)
        try:
            yield keyboard
        finally:
            with suppress(OSError):  # a terminal that has been closed takes nothing more
                keyboard.read_keys()  # or the shell would show those still unread
                console.set_alt_screen(False)
                console.show_cursor(True)
                stderr.write(held.getvalue())


def _show(console: Console, lines: list[Line], shown: list[Line]) -> None:
    """Write the lines that differ from those on the screen."""
    with console:
        for row, line in enumerate(lines):
            if shown[row : row + 1] != [line]:
                console.update_screen_lines(
                    [_encodable(list(Segment.simplify(line)), console)], 0, row
                )


def _encodable(line: Line, console: Console) -> Line:
    if not console.options.ascii_only:
        return line
    return [
        Segment(text.translate(_ASCII).encode("ascii", "replace").decode(), style)
        for text, style, _ in line
    ]


def _now_ms() -> int:
    return time.monotonic_ns() // 1_000_000
