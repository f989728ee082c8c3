"""tools/install.py, with the real pip and a folder of wheels for its index."""

import shutil
import subprocess
import sys
import zipfile

import pytest

from tools import install

# A build backend that needs nothing from an index.
BACKEND = """
import shutil

def build_editable(folder, *more, **named):
    return shutil.copy("lightboard-1-py3-none-any.whl", folder).rpartition("/")[2]
"""
PROJECT = """
[build-system]
requires = []
build-backend = "backend"
backend-path = ["."]

[project]
name = "lightboard"
version = "1"
dependencies = ["greenlet>=1", "pygame-ce>=1"]
"""


def wheel(folder, name, tag="py3-none-any", needs=()):
    stem = name.replace("-", "_")
    with zipfile.ZipFile(folder / f"{stem}-1-{tag}.whl", "w") as file:
        needed = "".join(f"Requires-Dist: {each}\n" for each in needs)
        about = f"Metadata-Version: 2.1\nName: {name}\nVersion: 1\n{needed}"
        file.writestr(f"{stem}-1.dist-info/METADATA", about)
        file.writestr(f"{stem}-1.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
        file.writestr(f"{stem}-1.dist-info/RECORD", "")


@pytest.mark.parametrize(
    ("lacking", "status", "words", "installed"),
    [
        (
            "pygame-ce",
            0,
            "pygame-ce is left out, and with it the window",
            {"greenlet", "lightboard"},
        ),
        ("greenlet", 1, "pip could not compile greenlet", set()),
    ],
)
def test_a_package_with_no_wheel_is_named(tmp_path, monkeypatch, lacking, status, words, installed):
    for name in ("tools", "index"):
        (tmp_path / name).mkdir()
    (tmp_path / "backend.py").write_text(BACKEND)
    (tmp_path / "pyproject.toml").write_text(PROJECT)
    wheel(tmp_path, "lightboard", needs=("greenlet", "pygame-ce"))
    for name in ("greenlet", "pygame-ce"):
        wheel(tmp_path / "index", name, "py3-none-elsewhere" if name == lacking else "py3-none-any")
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_IGNORE_INSTALLED", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(tmp_path / "index"))
    monkeypatch.setenv("PIP_PREFIX", str(tmp_path / "prefix"))
    script = shutil.copy(install.__file__, tmp_path / "tools")
    run = subprocess.run([sys.executable, script], capture_output=True, text=True, check=False)
    assert (run.returncode, run.stderr) == (status, "")
    assert f"of: {lacking}." in run.stdout
    assert words in run.stdout
    assert {path.name.split("-")[0] for path in tmp_path.glob("prefix/**/*.dist-info")} == installed


def test_an_extra_brings_the_extras_that_it_names():
    names = " ".join(install.requirements("dev"))
    assert all(name in names for name in ("greenlet", "numba", "pytest"))
    assert "lightboard" not in names
