"""`sim --serial`, with the real mpremote at the other end."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import serial

from host_sim.cli import main
from tests.boards import DUEL

SIM = [sys.executable, "-m", "host_sim", "sim", "--headless"]


@contextmanager
def plugged_in(*options):
    command = [*SIM, "--serial", "--runtime", "micropython", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as sim:
        try:
            yield sim.stdout.readline().strip()
        finally:
            sim.terminate()
    assert sim.returncode == 0


def mpremote(port, *words):
    command = [sys.executable, "-m", "mpremote", "connect", port, *words]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


@contextmanager
def at_the_prompt(port):
    """Gives a function that types, and returns all up to the next prompt or another text."""

    def answer(typed, until=">>> "):
        line.write(typed.encode())
        heard = line.read_until(until.encode()).decode()
        assert heard.endswith(until)
        return heard

    with serial.Serial(port, timeout=60) as line:
        yield answer


def test_a_game_goes_on_after_mpremote_deploy_and_pull(tmp_path, firmware):
    flash, game = tmp_path / "flash", tmp_path / "game.txt"
    game.write_text(DUEL + "red red\nblack blue\n")
    assert main(["sim", "--headless", f"--play={game}", f"--flash={flash}"]) == 0
    (firmware / "main.py").write_text("changed = 7\n" + (firmware / "main.py").read_text())
    with plugged_in(f"--flash={flash}") as port:
        assert mpremote(port, "exec", "import sys; print(sys.platform)").split() == ["rp2"]
        mpremote(port, "fs", "cp", game, ":copy.txt")
        listed = mpremote(port, "fs", "ls").split()[3::2]
        assert listed == ["copy.txt", "lightboard/", "main.py", "saves/"]
        assert main(["deploy", f"--port={port}", f"--firmware={firmware}"]) == 0
        with at_the_prompt(port) as answer:
            assert "KeyboardInterrupt" in answer("\x03")
            told = answer("changed, board.status()['game']['result']['overload']\r")
            assert "(7, 3)" in told
            answer("\x04", "soft reboot")
        assert main(["pull", f"--port={port}", str(tmp_path / "games")]) == 0
    (pulled,) = (tmp_path / "games").iterdir()
    assert "black blue" in pulled.read_text()


def test_the_repl_is_a_picos(program):
    folder = program("print(input())", stuck="print('it spins')\nwhile True: pass")
    with (
        plugged_in(f"--firmware={folder}") as port,
        at_the_prompt(port) as answer,
    ):
        answer("é\r")
        assert "\r\n3\r\n" in answer("1 + 5\x7f2\r")
        assert "\r\n3\r\n" in answer("\x1b[A\r")
        assert "\r\n0\r\n1\r\n" in answer("for n in range(2):\rprint(n)\r\r")
        assert 'File "<stdin>", line 1' in answer("import ffi\r")
        answer("\x05from machine import Timer\rt = Timer(period=9, callback=print)\x04")
        answer("", "<Timer")  # it fires while the prompt waits
        answer("while True: pass\r", "pass\r\n")
        answer("", "<Timer")
        assert "KeyboardInterrupt" in answer("\x03")
        answer("t.deinit(); import stuck\r", "it spins")
        assert "KeyboardInterrupt" in answer("\x03")


def test_a_program_that_floods_the_port_still_lets_mpremote_in(program):
    folder = program("for n in range(50_000): print('flood' * 10)\nwhile True: print('more')")
    command = [*SIM, "--serial", f"--firmware={folder}"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, **pipes) as sim, ThreadPoolExecutor() as reader:
        try:
            port = sim.stdout.readline().strip()
            next(line for line in sim.stderr if line == "more\n")
            reader.submit(sim.stderr.read)
            assert mpremote(port, "eval", "6 * 7").split() == ["42"]
        finally:
            sim.terminate()


def test_it_needs_micropython(sim):
    assert "--serial needs --runtime micropython" in sim("--serial", "--runtime=cpython", status=2)
