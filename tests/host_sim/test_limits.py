"""Each input is taken at the limit that docs/limits.md gives it, and refused just past it."""

import json
from pathlib import Path

import pytest

from host_sim.core.errors import InputError
from host_sim.core.profile import load_profile
from host_sim.device.image.flash import BLOCK_SIZE, Flash
from host_sim.device.image.flash_file import FlashFile, read_flash
from host_sim.simulator.micropython.runtime import MicroPythonRuntime
from host_sim.simulator.scripting.script import load_script
from tests.boards import DUEL_WON, sound_board

DAY_MS = 24 * 3_600_000
LARGE = Path(__file__).parent / "core" / "profile" / "cases" / "32-by-32.json"


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def script(text):
    Path("keys").write_text(text)
    return load_script("keys", load_profile("simple"))


@pytest.mark.parametrize(
    ("most", "more", "cause"),
    [
        ("1 ok\n" * 200_000, "\n", "larger than 1 MB"),
        (f"wait {DAY_MS}\n", "wait 1\n", "line 2: .* limit of 24 hours"),
        (f"wait {DAY_MS - 120}\n1 ok\n", "3 ok\n", "line 3: .* limit of 24 hours"),
        (f"hold 1 ok {DAY_MS - 60}\n", "wait 1\n", "line 2: .* limit of 24 hours"),
        ("", "wait 9999999999\n", "line 1: .* limit of 24 hours"),
        ("power-cut\nlamps a\n" * 1000, "png b\n", "line 2001: .* limit of 2000 restarts"),
    ],
    ids=["size", "waits", "taps", "holds", "one wait", "slow steps"],
)
def test_a_key_script(most, more, cause):
    assert len(script(most)) == most.count("\n")
    with pytest.raises(InputError, match=cause):
        script(most + more)


def profile_listing(count):
    """The most pixels, in lamps that list that many in all."""
    data = json.loads(LARGE.read_text())
    data["lamps"] = lamps = dict(load_profile(str(LARGE)).lamps)
    for name in ("alert", "seat 1", "signal 1"):
        lamps[name] = []
        lamps[name] = list(range(min(1024, count - sum(map(len, lamps.values())))))
    Path("mine.json").write_text(json.dumps(data))
    return load_profile("mine.json")


def test_the_largest_profile_plays_in_a_picos_heap():
    profile = profile_listing(4096)
    assert (len(profile.places), sum(map(len, profile.lamps.values()))) == (1024, 4096)
    with sound_board(profile, runtime=MicroPythonRuntime) as table:
        table.play(DUEL_WON)
        assert table.game.over
    with pytest.raises(InputError, match="4097 pixels in all, and the limit is 4096"):
        profile_listing(4097)


def test_a_flash_file():
    flash = Flash(b"\xff" * (16 << 20))
    flash.put({"/saves/game-1.txt": DUEL_WON.encode()})
    Path("flash").write_bytes(flash.image)
    assert read_flash(Path("flash")).files() == {"/saves/game-1.txt": DUEL_WON.encode()}
    Path("flash").write_bytes(flash.image + bytes(BLOCK_SIZE))
    with pytest.raises(InputError, match="larger than 16 MB"):
        FlashFile(Path("flash"))
