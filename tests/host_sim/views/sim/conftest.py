"""A way to run `lightboard sim`."""

import json
from pathlib import Path

import pytest

from host_sim.cli import main


@pytest.fixture
def sim(tmp_path, monkeypatch, capsys):
    """Runs the command in an empty folder. Returns the JSON that it prints, or its complaint."""
    monkeypatch.chdir(tmp_path)

    def run(*options, play=None, keys=None, status=0):
        for option, text in (("play", play), ("keys", keys)):
            if text is not None:
                Path(f"{option}.txt").write_text(text)
                options += (f"--{option}", f"{option}.txt")
        assert main(["sim", "--headless", "--json", *options]) == status
        out, err = capsys.readouterr()
        assert bool(err) == bool(status)
        return err if status else json.loads(out)

    return run
