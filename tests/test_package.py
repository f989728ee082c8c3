"""The package carries the firmware, its tables and the profiles, however it is installed."""

import json
import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

ROOT = Path(__file__).parents[1]
RECORD = ROOT / "tests" / "records" / "traffic-3-cars.txt"
SOURCES = ("firmware", "host_sim", "boards", "pyproject.toml", "README.md", "LICENSE", ".gitignore")


def run(*command, **options):
    return subprocess.run(command, check=True, capture_output=True, text=True, **options).stdout


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_installed_outside_the_checkout_it_plays_a_record(source, tmp_path):
    project, site = tmp_path / "project", tmp_path / "site"
    project.mkdir()
    for name in SOURCES:
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, project / name)
    if source == "wheel":
        run(sys.executable, "-m", "build", "--no-isolation", project)  # by way of the sdist
        package = next((project / "dist").glob("*.whl"))
    else:
        git = ("git", "-C", project, "-c", "user.name=test", "-c", "user.email=test@example.org")
        for words in (("init",), ("add", "."), ("commit", "--no-gpg-sign", "-m", "all")):
            run(*git, *words)
        package = f"git+{project.as_uri()}"
    pip = (sys.executable, "-m", "pip", "install", "--no-deps", "--no-build-isolation")
    run(*pip, "--no-index", "--target", site, package)
    shutil.rmtree(project)

    away = {"cwd": tmp_path, "env": {**os.environ, "PYTHONPATH": str(site)}}
    where = "from host_sim.core.shipped import *;"
    where += "print(PACKAGE, FIRMWARE / 'main.py', BOARDS, *TABLES.iterdir(), sep='\\n')"
    paths = run(sys.executable, "-c", where, **away).splitlines()
    assert len(paths) > 3
    assert all(Path(path).is_relative_to(site.resolve()) for path in paths)
    play = (site / "bin" / "lightboard", "sim", "--headless", "--play", RECORD, "--json")
    assert json.loads(run(*play, **away)) == json.loads(RECORD.with_suffix(".json").read_text())


@pytest.mark.parametrize(
    ("machine", "python", "left_out"),
    [
        ("x86_64", "3.11", set()),
        ("arm64", "3.15", set()),
        ("ARM64", "3.13", {"mpy-cross"}),
        ("armv7l", "3.11", {"pygame-ce"}),
        ("AMD64", "3.16", {"pygame-ce"}),
        ("riscv64", "3.12", {"mpy-cross", "pygame-ce"}),
    ],
)
def test_an_optional_package_is_left_out_where_it_has_no_wheel(machine, python, left_out):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    computer = {"platform_machine": machine, "python_version": python}
    needs = map(Requirement, project["dependencies"])
    assert {it.name for it in needs if it.marker and not it.marker.evaluate(computer)} == left_out
