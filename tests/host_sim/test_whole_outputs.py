"""A command that is killed in mid-write, or whose disk is full, leaves whole what was there."""

import signal
import subprocess
import sys
from pathlib import Path

import pytest

from host_sim.cli import main
from tests.boards import DUEL_WON
from tests.host_sim.device.bench import image_of
from tests.host_sim.device.test_uf2 import PICO, base

# From the time that the command opens its nth file in `out`, no file can grow past 40 bytes. The
# write that tries either fails, as on a full disk, or has the system kill the process on the spot.
CRAMPED = """
import os, resource, signal, sys
from host_sim.cli import main

fate, nth, *words = sys.argv[1:]
opened = []
FATES = {"killed": signal.SIG_DFL, "full": signal.SIG_IGN}

def watch(event, args):
    if event == "open" and args[2] & os.O_WRONLY and not str(args[0]).endswith(".lock"):
        if os.path.abspath(str(args[0])).startswith(os.path.abspath("out") + "/"):
            opened.append(args[0])
            if len(opened) == int(nth):
                signal.signal(signal.SIGXFSZ, FATES[fate])
                resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
                resource.setrlimit(resource.RLIMIT_FSIZE, (40, 40))

sys.addaudithook(watch)
sys.exit(main(words))
"""

SIM = "sim --headless --play game.txt "
LAB = "lab reststrom --bots easy --games 4 --jobs 1 "
# The command, the files that it replaces, and the number of the file in which it is struck.
CASES = {
    "sim --flash": (SIM + "--flash out/flash", [], 1),
    "sim --frames": (SIM + "--frames out/frames", ["frames"], 1),
    "sim --png": (SIM + "--png out/a.png --lamps out/lamps", ["a.png", "lamps"], 2),
    "sim --record-keys": (SIM + "--record-keys out/keys", ["keys"], 1),
    "uf2": ("uf2 --base base.uf2 --board panel -o out/a.uf2", ["a.uf2"], 1),
    "pull": ("pull --flash out/flash out", ["game-0001.txt"], 1),
    "kit": ("kit --board markers -o out", ["kit.pdf", "parts.csv", "wiring.svg"], 3),
    "lab": (LAB + "-o out/a.html --csv out/a.csv", ["a.html", "a.csv"], 2),
    "web": ("web -o out/a.html", ["a.html"], 1),
}


def visible(folder):
    return {path.name: path.read_bytes() for path in folder.glob("[!.]*")}


@pytest.mark.parametrize("fate", ["killed", "full"])
@pytest.mark.parametrize(("command", "earlier", "nth"), CASES.values(), ids=CASES)
def test_what_was_there_is_whole(tmp_path, fate, command, earlier, nth):
    out = tmp_path / "out"
    out.mkdir()
    (tmp_path / "game.txt").write_text(DUEL_WON)
    (tmp_path / "base.uf2").write_bytes(base(**PICO))
    (out / "flash").write_bytes(image_of({"/saves/game-1.txt": DUEL_WON.encode()}))
    for name in earlier:
        (out / name).write_text(f"the earlier {name}")
    before = visible(out)

    program = [sys.executable, "-B", "-c", CRAMPED, fate, str(nth), *command.split()]
    run = subprocess.run(program, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert visible(out) == before
    if fate == "killed":
        assert run.returncode == -signal.SIGXFSZ
    else:
        assert (run.returncode, run.stderr.count("\n")) == (2, 1)
        assert run.stderr.startswith("lightboard: out/")
        assert run.stderr.endswith(": File too large\n")
        assert not list(out.glob("*.part"))


@pytest.mark.parametrize(
    "command",
    [
        "uf2 --base base.uf2 --board mine.json -o mine.json",
        "uf2 --base base.uf2 --board mine.json -o link",
        "sim --headless --board mine.json --png twin",
        "sim --headless --board mi*.json --record-keys ./mine.json",
        "sim --headless --board mine.json --flash link",
        "kit --board parts.csv -o .",
    ],
)
def test_no_command_writes_over_its_input(command, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("base.uf2").write_bytes(base(**PICO))
    Path("mine.json").write_text('{"extends": "markers"}')
    Path("link").symlink_to("mine.json")
    for name in ("twin", "parts.csv"):
        Path(name).hardlink_to("mine.json")
    before = visible(tmp_path)
    assert main(command.split()) == 2
    assert "this command reads it" in capsys.readouterr().err
    assert visible(tmp_path) == before
