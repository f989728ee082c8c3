"""Finds a MicroPython for this computer, or fetches one."""

import asyncio
import os
import shutil
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path

from filelock import FileLock

from host_sim.cache import cache_folder
from host_sim.errors import InputError
from host_sim.image.versions import check_board

VERSION = "1.29"

# It fails in a build that lacks what stub.py needs.
_ABOUT = (
    "import sys, vfs; vfs.VfsLfs2; sys.exc_info;"
    "print(sys.implementation._mpy, *sys.implementation.version[:3])"
)


def find_micropython() -> Path:
    """The first `micropython` on PATH that will do, or else conda-forge's, fetched once."""
    for folder in os.get_exec_path():
        if (found := shutil.which("micropython", path=folder)) and _runs_the_firmware(found):
            return Path(found).absolute()
    prefix = cache_folder().absolute() / f"micropython-{VERSION}"
    program = prefix / "bin" / "micropython"
    if not program.exists():
        prefix.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{prefix}.lock"):
            if not program.exists():  # unless another process has fetched it meanwhile
                _fetch(prefix)
    return program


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


def _fetch(prefix: Path) -> None:
    if sys.platform == "win32":
        raise InputError("MicroPython has no build for Windows: use WSL, or --runtime cpython")
    import rattler

    async def install(scratch: Path) -> None:
        records = await rattler.solve(
            ["conda-forge"],
            [f"micropython {VERSION}.*"],
            gateway=rattler.Gateway(cache_dir=scratch / "index"),
            virtual_packages=rattler.VirtualPackage.detect(),
        )
        await rattler.install(records, scratch / "new", scratch / "packages", show_progress=False)

    print(f"Fetching MicroPython {VERSION} from conda-forge into {prefix}", file=sys.stderr)
    # It moves into place whole, so a fetch that is cut off does no harm.
    with tempfile.TemporaryDirectory(dir=prefix.parent) as scratch:
        try:
            asyncio.run(install(Path(scratch)))
        except Exception as error:  # rattler's errors share no base class
            raise InputError(
                "cannot fetch MicroPython ({cause}): go online, or put a `micropython` on PATH",
                cause=str(error).strip().partition("\n")[0],
            ) from error
        shutil.rmtree(prefix, ignore_errors=True)
        Path(scratch, "new").rename(prefix)
