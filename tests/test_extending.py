"""What docs/extending.md promises: how little a variant, option, language or game takes."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pdfplumber
import pytest

from host_sim.core import shipped
from host_sim.core.words import catalogue

_WITH_CATALOGUES = """
import pathlib, sys
from host_sim.core.words import catalogue
catalogue.FOLDER = pathlib.Path("catalogues").resolve()
"""
_COMMAND = "from host_sim.cli import main; sys.exit(main(sys.argv[1:]))"
_MENU = """
from host_sim.core.words.text import said
from tests.tabletop import sound_board
with sound_board() as table:
    table.tap(1, *sys.argv[1:])
    table.run(5000)
    print(*(said([key["name"], key["value"]], "en") for key in table.status()["menu"]))
    print(table.says("rules"))
"""
EXAMPLE = Path(__file__).parents[1] / "examples" / "rock-paper-scissors"
_ON_PADS = """
from host_sim.simulator.micropython.runtime import MicroPythonRuntime
from tests.tabletop import sound_board
with sound_board(runtime=MicroPythonRuntime) as table:
    table.tap(1, "B4")
    print(table.says())
    table.tap(1, "ok", "ok", "ok")
    table.tap(3, "ok", "ok")
    table.tap(1, "ok")
    for one, other in [("red", "blue"), ("red", "red"), ("green", "blue"), ("blue", "green")]:
        table.round(one, other)
    table.undo()
    table.cut_power()
    print(table.phase, table.game.scores, table.lit("A4"), table.lit("B4"), table.says("standing"))
    table.round("green", "red")
    table.round("green", "red")
    print(table.says())
    table.pause()
    pathlib.Path("flash").write_bytes(table.flash.image)
"""
_ON_PHONES = """
from tests.phones import Phone
from tests.tabletop import sound_board
with sound_board("phones") as table:
    one, other = Phone(table, 1), Phone(table, 3)
    one.tap("mode.rps", "do.set-up", "do.seats", "do.join")
    other.tap("do.join", "do.ready")
    one.tap("do.ready", "scissors", "do.confirm")
    print(one.chosen, other.chosen)
    other.tap("rock", "do.confirm")
    table.settle()
    print(other.state["status"]["game"]["result"]["scores"])
"""
_IN_THE_VIEWS = """
import os
os.environ["SDL_VIDEODRIVER"] = "dummy"
from tests.host_sim.views.terminal.test_terminal import Terminal
from tests.host_sim.views.window.conftest import Desk
from tests.tabletop import sound_board
with sound_board() as table:
    table.tap(1, "B4", "go")
    desk = Desk(table)
    desk.settle()
    desk.click(desk.pad_key(1, "green"))
    desk.type("  ")
    print(Terminal(table).text())
"""


class Fork:
    """A copy of the firmware's package and of the catalogues, under the unchanged desktop code."""

    def __init__(self, folder):
        self.folder = folder
        shutil.copytree(shipped.PACKAGE, folder / "lightboard")
        shutil.copytree(catalogue.FOLDER, folder / "catalogues")

    def insert(self, module, before, code):
        path = self.folder / "lightboard" / module
        source = path.read_text()
        assert source.count(before) == 1
        path.write_text(source.replace(before, code + before))

    def add_words(self, lang, words):
        with (self.folder / "catalogues" / f"{lang}.po").open("a", encoding="utf-8") as file:
            file.writelines(f'\nmsgid "{key}"\nmsgstr "{text}"\n' for key, text in words.items())

    def python(self, code, *arguments):
        paths = os.pathsep.join(map(str, (self.folder, shipped.BOARDS.parent)))
        done = subprocess.run(
            [sys.executable, "-c", _WITH_CATALOGUES + code, *arguments],
            cwd=self.folder,
            env=os.environ | {"PYTHONPATH": paths, "LIGHTBOARD_CACHE": str(self.folder / "cache")},
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stderr
        return " ".join(done.stdout.split())

    def run(self, command):
        return self.python(_COMMAND, *command.split())

    def result(self, record):
        """What `replay` and `sim` agree on."""
        (self.folder / "game.txt").write_text(record)
        result = json.loads(self.run("replay game.txt --json"))
        assert (
            json.loads(self.run("sim --headless --play game.txt --json")).items() <= result.items()
        )
        return result

    def kit(self, lang="en"):
        self.run(f"kit --lang {lang} -o kit")
        with pdfplumber.open(self.folder / "kit" / "kit.pdf") as pdf:
            pages = [page.extract_text(use_text_flow=True) for page in pdf.pages]
        return " ".join(" ".join(pages).split())


@pytest.fixture
def fork(tmp_path):
    return Fork(tmp_path)


def test_a_sixth_variant_is_one_row_and_its_name(fork):
    row = '    ("surge", {"black-adds": 4, "overload-cap": 4}),\n'
    fork.insert("rules/reststrom.py", ")\nSTANDARD =", row)
    fork.add_words("en", {"option.variant.surge": "Surge Works"})
    rule = "Black adds 4 to the overload."

    menu = fork.python(_MENU, "ok", *["B2"] * 5)
    assert ("Surge Works" in menu, rule in menu) == (True, True)
    record = "game: reststrom\nvariant: surge\nhands: once\nblack red\ngreen green\n"
    assert fork.result(record)["overload"] == 4
    assert "Surge Works" in fork.run("replay game.txt")
    card = fork.kit()
    assert ("Surge Works" in card, rule in card) == (True, True)
    assert "surge" in fork.run("lab reststrom --rules variant=surge --games 20 --json")

    start = "game: reststrom\nhands: once\n"
    games = (start + "variant: surge\n", start + "black-adds: 4\noverload-cap: 4\n", start)
    (fork.folder / "game.txt").write_text("".join(games))
    named, spelled, standard = fork.run("advise game.txt --json").split('{"value"')[1:]
    assert named.strip() == spelled.strip() != standard.strip()


def test_a_sixth_option_is_one_row_its_rule_and_its_words(fork):
    fork.insert(
        "rules/traffic.py", "    )\n    NUMBERS =", '        ("detours", ("free", "banned")),\n'
    )
    code = """\
        if self.detours == "banned":
            moves = [move for move in moves if car.to_go[move] < car.to_go[place]]
"""
    fork.insert("rules/traffic.py", "        moves.sort(", code)
    rule = "Every move must bring a car nearer."
    words = {"": "Detours", ".free": "free", ".banned": "banned"}
    fork.add_words("en", {f"option.detours{value}": text for value, text in words.items()})
    fork.add_words("en", {"rule.detours.banned": rule})

    menu = fork.python(_MENU, "C2", "ok", "D3")
    assert ("Detours and banned" in menu, rule in menu) == (True, True)
    # Blue's only open way in round 2 leads away from its garage, so the board does not ask it.
    record = (
        "game: traffic-lights\ncars: blue 4AB, red 1AB\ndetours: banned\n"
        "B2 red, B1 green | 4AB, 1AB\nB3 red, B3 red | -, 1BC\n"
    )
    assert fork.result(record)["cars"]["red"]["at"] == "1BC"
    assert rule in fork.run("replay game.txt")
    assert rule in fork.kit()
    lab = "lab --games 20 --json --seed 1 --rules detours="
    assert fork.run(lab + "banned").replace("banned", "free") != fork.run(lab + "free")


def test_a_language_is_one_catalogue(fork):
    fork.add_words("nl", {"colour.red": "rood", "effect.strong-win": "sterke winst"})
    fork.result("game: reststrom\nrood green\n")
    assert "sterke winst" in fork.run("replay game.txt --lang nl")
    assert "sterke winst" in fork.kit("nl").lower()


def test_the_example_is_a_tiny_game():
    files = [*EXAMPLE.rglob("*.py"), EXAMPLE / "en.po"]
    assert sum(len(path.read_text().splitlines()) for path in files) <= 250


def test_a_third_game_is_its_files_and_a_line_in_each_list(fork):
    shutil.copytree(EXAMPLE / "lightboard", fork.folder / "lightboard", dirs_exist_ok=True)
    with (fork.folder / "catalogues" / "en.po").open("a", encoding="utf-8") as file:
        file.write((EXAMPLE / "en.po").read_text())
    fork.insert("rules/games.py", "from .traffic", "from .rps import RockPaperScissors\n")
    fork.insert("rules/games.py", ")\nNAMES", "    RockPaperScissors,\n")
    fork.insert("games/__init__.py", "traffic\n\nMODES", "rps, ")
    fork.insert("games/__init__.py", "    *traffic", "    *rps.MODES,\n")

    assert fork.python(_ON_PADS).startswith(
        "Press [go] to play rock, paper, scissors "
        "pick [1, 1] [0] [] Last round: paper against scissors Seat 1 wins"
    )
    assert fork.python(_ON_PHONES) == "['scissors'] [] [0, 1]"
    views = fork.python(_IN_THE_VIEWS)
    assert ("Your pick: paper." in views, "Q rock W paper E scissors" in views) == (True, True)
    fork.run("pull --flash flash games")
    assert fork.run("replay games/game-0001.txt").endswith(
        "5 paper rock After round 5 the game goes to: Player 1."
    )
    assert fork.result("game: rps\nrock paper\n")["scores"] == [0, 1]
    assert "Rock, paper, scissors" in fork.kit()
    assert "traffic-lights" in fork.run("lab --help")
    fork.run("sim --headless --flash flash --png table.png --lamps lamps.txt")
