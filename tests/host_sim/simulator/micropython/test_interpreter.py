"""Finding and fetching MicroPython."""

import os
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
import rattler

from host_sim.core.errors import InputError
from host_sim.simulator.micropython.interpreter import find_micropython


@pytest.fixture
def nothing_installed(tmp_path, monkeypatch):
    async def offline(*_, **__):
        raise OSError("no network")

    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("LIGHTBOARD_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(rattler, "solve", offline)


def test_what_is_found_is_a_micropython():
    code = "import sys; print(sys.implementation.name)"
    assert subprocess.check_output([find_micropython(), "-c", code]) == b"micropython\n"


def pretender(folder, answer):
    folder.mkdir()
    program = folder / "micropython"
    program.write_text(f"#!/bin/sh\necho {answer}\n")
    program.chmod(0o755)
    return program


@pytest.mark.parametrize("answer", ["774 1 24 1", "773 1 29 0", "ImportError: no module named vfs"])
def test_one_on_the_path_wins_unless_it_is_too_old(
    nothing_installed, tmp_path, monkeypatch, answer
):
    old, new = pretender(tmp_path / "old", answer), pretender(tmp_path / "new", "774 1 25 0")
    monkeypatch.setenv("PATH", f"{old.parent}{os.pathsep}{new.parent}")
    assert find_micropython() == new


def test_of_several_that_need_it_at_once_one_fetches_it(nothing_installed, monkeypatch):
    fetches, all_there = [], threading.Barrier(4)

    async def solve(*_, **__):
        return []

    async def install(_records, prefix, *_, **__):
        fetches.append(prefix)
        prefix.mkdir()
        pretender(prefix / "bin", "")

    def find(_):
        all_there.wait()
        return find_micropython().exists()

    monkeypatch.setattr(rattler, "solve", solve)
    monkeypatch.setattr(rattler, "install", install)
    with ThreadPoolExecutor(4) as pool:
        assert all(pool.map(find, range(4)))
    assert len(fetches) == 1


def test_a_failed_fetch_says_what_to_do_and_leaves_nothing(nothing_installed, tmp_path):
    with pytest.raises(InputError, match=r"no network.*put a `micropython` on PATH"):
        find_micropython()
    assert not any(path.is_dir() for path in (tmp_path / "cache").iterdir())
