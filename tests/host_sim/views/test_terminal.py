"""The terminal view: its cells, its keys, and that it gives the terminal back."""

import json
import os
import select
import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest

from host_sim.profile import load_profile
from host_sim.sitting.sitting import Sitting
from host_sim.views.keyboard import LAYOUTS
from host_sim.views.table_top import TableTop
from host_sim.views.terminal_grid import TerminalGrid
from host_sim.views.terminal_input import TerminalInput
from host_sim.views.terminal_screen import TerminalScreen
from host_sim.views.terminal_text import Span, escaped
from tests.tabletop import BUILDS, DUEL, changed, sound_board

termios = pytest.importorskip("termios")


@pytest.fixture
def table():
    with sound_board() as table:
        yield table


def typing(table, text, ms=800):
    sitting, top = Sitting(table), TableTop(table, LAYOUTS["en"])
    keys = TerminalInput(sitting, top)
    top.advance(sitting, 30)
    keys.type(text)
    for _ in range(ms // 30):
        top.advance(sitting, 30)
        keys.step()
    assert keys.holding == ""


@pytest.mark.parametrize("build", BUILDS)
def test_each_pixel_has_a_cell_of_its_own(build):
    profile = load_profile(build)
    grid = TerminalGrid(profile)
    assert len(set(grid.cells)) == len(profile.places)
    pixel = profile.lamps["C2"][0]
    leds = [(0, 0, 9) if at == pixel else (0, 0, 0) for at in range(len(profile.places))]
    rows = grid.draw(leds, True, [])
    lit = [(x, y) for y, row in enumerate(rows) for x, span in enumerate(row) if "●" in span.text]
    assert lit == [grid.cells[pixel]]
    (left, top), (right, bottom) = (grid.cells[profile.lamps[name][0]] for name in ("B1", "D3"))
    assert left < lit[0][0] < right
    assert top < lit[0][1] < bottom


@pytest.mark.parametrize(
    "typed", ["Qv;/", "qvö-", "wvyqviiii;/", "\x1b[A\x1b[15~\x1bOSqv\x1b[1;5D;/"]
)
def test_both_layouts_pick_and_function_keys_do_nothing(table, typed):
    table.play(DUEL)
    typing(table, typed)
    assert table.last_round == "red black"


def test_backspace_undoes_even_during_a_reveal_and_escape_leaves(table):
    table.play(DUEL + "red red\n")
    table.tap(1, "black", "ok")
    table.tap(3, "blue", "ok")
    typing(table, "\x7f", 4500)
    assert table.game.rounds == 1
    typing(table, "\x1b", 3400)
    assert table.phase == "menu"


def test_space_turns_the_pages_of_the_help(table):
    table.play(DUEL)
    top, screen = TableTop(table, LAYOUTS["en"]), TerminalScreen(table.profile, "en")

    def shown(size=(80, 24)):
        lines = screen.lines(top, table.leds.colours(), size)
        return "".join(span.text for line in lines for span in line)

    assert "round 1" in shown()
    assert "undo a round" not in shown()
    assert "undo a round" in shown((120, 50))
    screen.page += 2
    assert "undo a round" in shown()
    assert "at least 80 × 24" in shown((60, 20))


def test_a_plain_terminal_gets_ascii_and_a_faint_lamp_is_not_black():
    assert escaped([Span("● ─", (0, 0, 40))], False, False) == "\x1b[0;38;5;17;48;5;16mO -"


@contextmanager
def in_a_terminal(*options, term="xterm"):
    ours, theirs = os.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    before = termios.tcgetattr(theirs)
    command = [sys.executable, "-m", "host_sim", "sim", "--terminal", *options]
    env = {**os.environ, "TERM": term, "COLUMNS": "80", "LINES": "24"}
    process = subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, env=env)
    output = bytearray()

    def read_until(text):
        while text not in output:
            assert select.select([ours], [], [], 30)[0], f"no {text} in {output[-500:]}"
            output.extend(os.read(ours, 65536))
        return bytes(output)

    try:
        yield process, ours, read_until
        assert termios.tcgetattr(theirs) == before
    finally:
        process.kill()
        process.wait()
        os.close(ours)
        os.close(theirs)


def test_keys_are_not_echoed_and_a_profiles_name_is_no_escape_code(tmp_path):
    board = tmp_path / "board.json"
    board.write_text(json.dumps(changed("panel", name="\x1b]0;owned\x07").model_dump()))
    with in_a_terminal("--board", str(board)) as (process, keys, read_until):
        read_until(b"to play Reststrom")
        os.write(keys, b"%%%4")
        read_until(b"pick a chip")
        os.write(keys, b"\x03")
        output = read_until(b"\x1b[?1049l")
        assert process.wait(30) == 0
    assert b"\x1b[?25h\x1b[?1049l" in output
    assert b"%%%" not in output
    assert b"\x1b]" not in output


def test_a_signal_gives_the_terminal_back():
    with in_a_terminal() as (process, _, read_until):
        read_until(b"to play Reststrom")
        process.terminate()
        read_until(b"\x1b[?25h\x1b[?1049l")
        assert process.wait(30) == 128 + signal.SIGTERM


def test_a_dumb_terminal_is_told_what_to_use():
    with in_a_terminal(term="dumb") as (process, _, read_until):
        assert b"\x1b" not in read_until(b"--headless")
        assert process.wait(30) == 2
