"""The simulator in a terminal, in real time."""

import os
import shutil
import sys
import time

from host_sim.sitting.sitting import Sitting
from host_sim.views.keyboard import LAYOUTS
from host_sim.views.raw_terminal import raw_terminal
from host_sim.views.table_top import TableTop
from host_sim.views.terminal_input import TerminalInput
from host_sim.views.terminal_screen import TerminalScreen
from host_sim.views.terminal_text import Line, escaped

_FRAME_SECONDS = 0.03
_LONGEST_FRAME_MS = 200
_QUIT = {"\x03", "\x04"}  # Ctrl-C and Ctrl-D


def run_terminal(sitting: Sitting, lang: str, invitation: str | None = None) -> None:
    """Show the lamps and take the keys, until Ctrl-C."""
    pico = sitting.pico
    top = TableTop(pico, LAYOUTS[lang])
    keys, screen = TerminalInput(sitting, top), TerminalScreen(pico.profile, lang)
    shown: list[Line] = []
    with raw_terminal() as read:
        before = _now_ms()
        while (typed := read(_FRAME_SECONDS)) is not None and not _QUIT & set(typed):
            screen.page += typed.count(" ")
            keys.type(typed)
            now = _now_ms()
            top.advance(sitting, min(now - before, _LONGEST_FRAME_MS))
            before = now
            keys.step()
            columns, rows = shutil.get_terminal_size()
            lines = screen.lines(top, pico.leds.colours(), (columns, rows), keys.holding)
            _show(lines, shown if len(shown) == rows else [])
            shown = lines


def _show(lines: list[Line], shown: list[Line]) -> None:
    """Write the lines that differ from those on the screen."""
    true_colour = os.environ.get("COLORTERM") in ("truecolor", "24bit") or os.name == "nt"
    unicode = sys.stdout.encoding.lower().startswith("utf")
    changes = [
        f"\x1b[{row + 1}H{escaped(line, true_colour, unicode)}"
        for row, line in enumerate(lines)
        if shown[row : row + 1] != [line]
    ]
    print("".join(changes), end="", flush=True)


def _now_ms() -> int:
    return time.monotonic_ns() // 1_000_000
