"""Finds a MicroPython for this computer, or fetches one."""

import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

from host_sim.core.errors import InputError
from host_sim.device.image.versions import check_board
from host_sim.simulator.micropython.conda_forge import FetchError, fetched

VERSION = "1.29"

# This program fails on a MicroPython that lacks something which stub.py needs. Before 1.27, an
# `__import__` of one's own broke relative imports.
_ABOUT = (
    "import sys, vfs; vfs.VfsLfs2; sys.exc_info; assert sys.implementation.version >= (1, 27);"
    "print(sys.implementation._mpy, *sys.implementation.version[:3])"
)


def find_micropython() -> Path:
    """The first `micropython` on PATH that will do, or else conda-forge's, fetched once."""
    for folder in os.get_exec_path():
        if (found := shutil.which("micropython", path=folder)) and _runs_the_firmware(found):
            return Path(found).absolute()
    if sys.platform == "win32":
        raise InputError("MicroPython has no build for Windows: use WSL, or --runtime cpython")
    try:
        return fetched(f"micropython-{VERSION}", f"micropython {VERSION}.*") / "bin" / "micropython"
    except FetchError as error:
        raise InputError(
            "cannot fetch MicroPython ({cause}): go online, or put a `micropython` on PATH",
            cause=str(error),
        ) from error


@cache
def _runs_the_firmware(program: str) -> bool:
    try:
        about = subprocess.run(
            [program, "-c", _ABOUT], stdin=subprocess.DEVNULL, capture_output=True, timeout=10
        )
        mpy, *version = map(int, about.stdout.split())
        check_board(program, tuple(version), mpy)
    except (OSError, ValueError, subprocess.TimeoutExpired, InputError):
        return False
    return True
