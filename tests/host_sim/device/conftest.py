"""Boards on the bench, and a way to run a command."""

import random
from typing import NamedTuple

import pytest

from host_sim import cli
from host_sim.core.firmware import Firmware
from host_sim.device import deploy_command, ports
from tests.host_sim.device.bench import Bench, image_of


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def refusal(self):
        assert self.status == 2
        assert self.err.count("\n") == 1
        return self.err


@pytest.fixture(autouse=True)
def usb(monkeypatch):
    """The serial ports that the computer seems to have. No test may find a real board."""
    listed = []
    monkeypatch.setattr(ports.list_ports, "comports", lambda: listed)
    monkeypatch.setattr(deploy_command, "_WATCH_S", 0)
    return listed


@pytest.fixture
def small_tables(monkeypatch, tmp_path):
    """Stand-ins for the bot's tables, which are most of a deploy's bytes."""
    folder = tmp_path / "tables"
    folder.mkdir()
    for name in ("standard", "dust"):
        (folder / f"{name}.bin").write_bytes(random.Random(name).randbytes(5000))
    monkeypatch.setattr(Firmware, "tables", folder)


@pytest.fixture
def board():
    """Plugs in a board that holds those files, or that flash image."""
    benches = []

    def plug_in(content=None, **setup):
        image = content if isinstance(content, bytes) else image_of(content or {})
        benches.append(Bench(image, **setup))
        return benches[-1]

    yield plug_in
    for bench in benches:
        bench.close()


@pytest.fixture
def lightboard(capsys):
    def run(*arguments):
        capsys.readouterr()
        status = cli.main([str(argument) for argument in arguments])
        return Outcome(status, *capsys.readouterr())

    return run
