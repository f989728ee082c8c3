"""Installs Lightboard into the Python that runs this, and says what this computer lacks.

python tools/install.py [EXTRA]
"""

import platform
import re
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

# What goes without each package that only some commands need. These are never compiled.
_OPTIONAL = {
    "pygame-ce": "the window and --png; the terminal plays",
    "mpy-cross": "deploy, uf2, web and --runtime micropython",
}


def requirements(extra: str | None) -> list[str]:
    """What pyproject.toml asks for, with that extra."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    wanted = [*project["dependencies"], *([f"lightboard[{extra}]"] if extra else [])]
    for each in wanted:
        if own := re.fullmatch(r"lightboard\[(.*)\]", each):
            for name in own[1].split(","):
                wanted += project["optional-dependencies"][name.strip()]
    return [each for each in dict.fromkeys(wanted) if _name(each) != "lightboard"]


def install(extra: str | None) -> int:
    """Install all that can be had. Returns the exit status."""
    whole = _pip("--editable", f"{ROOT}[{extra}]" if extra else str(ROOT))
    if not whole.returncode:
        return 0
    wanted = requirements(extra)
    if "Retrying" in whole.stderr:  # pip cannot reach its index, and so finds nothing at all
        return _failed(whole)
    missing = [each for each in wanted if _pip("--dry-run", "--only-binary=:all:", each).returncode]
    if not missing:
        return _failed(whole)
    here = f"Python {platform.python_version()} on {platform.system()} {platform.machine()}"
    names = [_name(each) for each in missing]
    print(f"There is no ready-made package (wheel) for {here} of: {', '.join(names)}.")
    for name in filter(_OPTIONAL.get, names):
        print(f"{name} is left out, and with it {_OPTIONAL[name]}.")
    rest = _pip(*(each for each in wanted if each not in missing or _name(each) not in _OPTIONAL))
    if rest.returncode and (needed := [name for name in names if name not in _OPTIONAL]):
        print(
            f"pip could not compile {' or '.join(needed)}. Install a compiler, or take a Python "
            "that docs/install.md lists: delete .venv, then make PYTHON=..."
        )
        return 1
    last = rest if rest.returncode else _pip("--no-deps", "--editable", str(ROOT))
    return _failed(last) if last.returncode else 0


def _pip(*words: str) -> subprocess.CompletedProcess[str]:
    options = ["--quiet", "--prefer-binary", f"--only-binary={','.join(_OPTIONAL)}"]
    command = [sys.executable, "-m", "pip", "install", *options, *words]
    return subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)


def _failed(run: subprocess.CompletedProcess[str]) -> int:
    print(run.stderr, end="", file=sys.stderr)
    return 1


def _name(requirement: str) -> str:
    return re.split(r"[^\w.-]", requirement, maxsplit=1)[0]


if __name__ == "__main__":
    raise SystemExit(install(sys.argv[1] if sys.argv[1:] else None))
