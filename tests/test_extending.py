"""What docs/extending.md promises: a variant, an option or a language is a row and its words."""

import json
import os
import shutil
import subprocess
import sys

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
