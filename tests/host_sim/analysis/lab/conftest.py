"""Runs the lab as its user does, in a folder of its own."""

import json
import textwrap
from pathlib import Path

import pytest

from host_sim.analysis.lab import roster
from host_sim.cli import main


class Lab:
    def __init__(self, capfd):
        self._capfd = capfd

    def run(self, *words):
        """The exit status, standard output and standard error of a short run."""
        status = main(["lab", "--jobs", "1", "--games", "20", "--side-games", "0", *words])
        return status, *self._capfd.readouterr()

    def figures(self, *words):
        status, out, _ = self.run("--json", "--no-report", *words)
        assert status == 0
        return json.loads(out)["rule_sets"]

    def refusal(self, *words):
        """The one line with which the lab refuses, having changed no file."""
        before = self._files()
        status, out, err = self.run(*words)
        assert (status, out, err.count("\n")) == (2, "", 1)
        assert self._files() == before
        return err

    def write_bot(self, body, file="mine.py", name="Mine"):
        """A designer's file. The body starts on line 4."""
        head = f"from lightboard.bots import Bot\n\nclass {name}(Bot):\n"
        text = head + textwrap.indent(textwrap.dedent(body).strip(), "    ") + "\n"
        Path(file).write_text(text, encoding="utf-8")

    def _files(self):
        return {path: path.read_bytes() for path in Path().iterdir() if path.is_file()}


@pytest.fixture
def lab(capfd, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(Path(__file__).parents[4])  # for spawned workers; undone after
    roster._bots_in.cache_clear()
    return Lab(capfd)
