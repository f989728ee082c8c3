"""The part of a Pico's flash that holds the file system."""

import os
import posixpath
import tempfile
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from littlefs import LittleFS, LittleFSError, UserContext

from host_sim.errors import InputError

BLOCK_SIZE = 4096
PICO_BLOCKS = 352
_LEAST_BYTES, _MOST_BYTES = 2 * BLOCK_SIZE, 16 << 20
_ERASED = b"\xff" * BLOCK_SIZE


class Change(NamedTuple):
    """One write or erase."""

    start: int
    data: bytes


class Flash(UserContext):
    """NOR flash as littlefs uses it. `changes`, once set to a list, records what is written."""

    def __init__(self, image: bytes = _ERASED * PICO_BLOCKS) -> None:
        self.image = bytearray(image)
        self.changes: list[Change] | None = None

    @classmethod
    def load(cls, path: Path) -> "Flash":
        """The flash that a file keeps. A missing or empty file is a new Pico's."""
        size = path.stat().st_size if path.is_file() else None
        if size == 0 or not os.path.lexists(path):
            return cls()
        if size and size % BLOCK_SIZE == 0 and _LEAST_BYTES <= size <= _MOST_BYTES:
            flash = cls(path.read_bytes())
            with suppress(LittleFSError):
                if size != PICO_BLOCKS * BLOCK_SIZE:  # another Pico's, unless it was cut short
                    flash._file_system(mount=False).mount()
                return flash
        raise InputError(f"{path}: not a whole flash file of the simulator: name a new file")

    def save(self, path: Path) -> None:
        """Keep the flash in a file, which is replaced in one step."""
        path = path.resolve()
        with tempfile.TemporaryDirectory(dir=path.parent) as folder:
            Path(folder, "flash").write_bytes(self.image)
            os.replace(Path(folder, "flash"), path)

    def mount(self) -> LittleFS:
        """The file system, with MicroPython's settings. As on a Pico, a bad one is formatted."""
        return self._file_system(mount=True)

    def put(self, contents: Mapping[str, bytes]) -> None:
        """Write files, by their paths from `/`, and the folders that they need."""
        files = self.mount()
        for path, content in contents.items():
            files.makedirs(posixpath.dirname(path), exist_ok=True)
            with files.open(path, "wb") as file:
                file.write(content)

    def _file_system(self, mount: bool) -> LittleFS:
        return LittleFS(
            self,
            mount=mount,
            block_size=BLOCK_SIZE,
            block_count=len(self.image) // BLOCK_SIZE,
            read_size=32,
            prog_size=256,
            cache_size=1024,
            lookahead_size=32,
            block_cycles=100,
        )

    def read(self, cfg: object, block: int, off: int, size: int) -> bytearray:  # noqa: ARG002
        """Called by littlefs."""
        start = block * BLOCK_SIZE + off
        return self.image[start : start + size]

    def prog(self, cfg: object, block: int, off: int, data: bytes) -> int:  # noqa: ARG002
        """Called by littlefs. Writing can only clear bits."""
        bits = int.from_bytes(self.read(None, block, off, len(data))) & int.from_bytes(data)
        return self._change(Change(block * BLOCK_SIZE + off, bits.to_bytes(len(data))))

    def erase(self, cfg: object, block: int) -> int:  # noqa: ARG002
        """Called by littlefs."""
        return self._change(Change(block * BLOCK_SIZE, _ERASED))

    def _change(self, change: Change) -> int:
        self.image[change.start : change.start + len(change.data)] = change.data
        if self.changes is not None:
            self.changes.append(change)
        return 0
