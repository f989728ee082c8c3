"""Fetches MicroPython's build for browsers from npm, once."""

import base64
import hashlib
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path
from typing import NamedTuple

from host_sim.core.cache import cache_folder
from host_sim.core.errors import InputError
from host_sim.core.files.output import write_whole
from host_sim.core.words.catalogue import locale_language
from host_sim.core.words.text import Text
from host_sim.simulator.micropython.conda_forge import FetchError, fetched

VERSION = "1.29.0-6"
PACKAGE = f"@micropython/micropython-webassembly-pyscript@{VERSION}"
_SHA512 = "kLwGPJFsLY/2aUPmzZxpvauFSmKc0SlJWVvvEttULR0poVQ6W9HV//1fUJyxrGWAxCVDw9aYqJ0LAog0ZLjYVA=="
_NPM_S = 300


class WasmBuild(NamedTuple):
    """MicroPython as WebAssembly, and the JavaScript module that starts it."""

    wasm: bytes
    loader: str


def find_runtime() -> WasmBuild:
    """The runtime from the cache. It is fetched if the cache lacks the pinned package."""
    path = cache_folder() / f"micropython-webassembly-{VERSION}.tgz"
    if not (path.is_file() and _is_pinned(path.read_bytes())):
        package = _download()
        if not _is_pinned(package):
            raise InputError("npm has sent another file than the pinned {package}", package=PACKAGE)
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole({path: package})
    with tarfile.open(path) as archive:
        wasm, loader = (archive.extractfile(f"package/micropython.{it}") for it in ("wasm", "mjs"))
        assert wasm
        assert loader
        return WasmBuild(wasm.read(), loader.read().decode())


def node_path() -> str:
    """A PATH that has `npm` and `node`: this one, or with conda-forge's before it."""
    path = os.pathsep.join(os.get_exec_path())
    if shutil.which("npm"):
        return path
    try:
        prefix = fetched("nodejs-22", "nodejs 22.*")
    except FetchError as error:
        raise InputError(
            "cannot fetch Node.js ({cause}): go online, or put an `npm` on PATH", cause=str(error)
        ) from error
    return os.pathsep.join([str(prefix / "bin"), str(prefix), path])  # Windows has no `bin`


def _is_pinned(package: bytes) -> bool:
    return hashlib.sha512(package).digest() == base64.b64decode(_SHA512)


def _download() -> bytes:
    """Fetch the package with npm, which knows the registry and proxy. None of its scripts runs."""
    path = node_path()
    npm = shutil.which("npm", path=path) or "npm"
    note = Text("Fetching {package} from npm")
    print(note.say(locale_language(), package=PACKAGE), file=sys.stderr)
    with tempfile.TemporaryDirectory() as folder:
        try:
            run = subprocess.run(
                [npm, "pack", "--ignore-scripts", "--fetch-retries=0", PACKAGE],
                cwd=folder,
                env={**os.environ, "PATH": path},
                stdin=subprocess.DEVNULL,
                capture_output=True,
                timeout=_NPM_S,
            )
            cause = run.stderr.decode(errors="replace").strip().partition("\n")[0]
        except (OSError, subprocess.TimeoutExpired) as error:
            cause = str(error)
        for package in Path(folder).glob("*.tgz"):
            return package.read_bytes()
    raise InputError(
        "cannot fetch MicroPython for browsers ({cause}): go online, and try again", cause=cause
    )
