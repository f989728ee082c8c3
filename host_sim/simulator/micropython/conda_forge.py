"""Fetches programs from conda-forge into the cache. That needs no conda, and no root."""

import asyncio
import shutil
import sys
import tempfile
from pathlib import Path

from filelock import FileLock

from host_sim.core.cache import cache_folder
from host_sim.core.words.catalogue import locale_language
from host_sim.core.words.text import Text


class FetchError(Exception):
    """Its text is the cause, in one line."""


def fetched(name: str, *packages: str) -> Path:
    """The cache's folder of that name, with those packages installed in it."""
    prefix = cache_folder().absolute() / name
    if not prefix.exists():
        prefix.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{prefix}.lock"):
            if not prefix.exists():  # unless another process has fetched it meanwhile
                _fetch(prefix, packages)
    return prefix


def _fetch(prefix: Path, packages: tuple[str, ...]) -> None:
    import rattler

    async def install(scratch: Path) -> None:
        records = await rattler.solve(
            ["conda-forge"],
            list(packages),
            gateway=rattler.Gateway(cache_dir=scratch / "index"),
            virtual_packages=rattler.VirtualPackage.detect(),
        )
        await rattler.install(
            records,
            scratch / "new",
            scratch / "packages",
            show_progress=False,
            alternative_target_prefix=prefix,
        )

    note = Text("Fetching {package} from conda-forge into {folder}")
    print(note.say(locale_language(), package=packages[0], folder=prefix), file=sys.stderr)
    # It moves into place whole, so a fetch that is cut off does no harm.
    with tempfile.TemporaryDirectory(dir=prefix.parent) as scratch:
        try:
            asyncio.run(install(Path(scratch)))
        except Exception as error:  # rattler's errors share no base class
            raise FetchError(str(error).strip().partition("\n")[0]) from error
        shutil.move(Path(scratch, "new"), prefix)
