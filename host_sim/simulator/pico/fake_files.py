"""MicroPython's `open` and `os` for CPython, on the real littlefs."""

import io
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from posixpath import basename, dirname
from typing import IO, Any

from littlefs import FileHandle, LittleFSError, lfs

from host_sim.device.image.flash import BLOCK_SIZE
from host_sim.simulator.pico.clock import ERASE_US, PAGE_US
from host_sim.simulator.pico.hardware import Hardware


class _FlashFile(FileHandle):
    """Unbuffered, as MicroPython's files are, and it takes text in any mode."""

    def __init__(self, files: "FakeFiles", fs: object, handle: object) -> None:
        super().__init__(fs, handle)  # type: ignore[no-untyped-call]
        self._files = files

    def write(self, data: Any) -> int:
        return self._do(super().write, data.encode() if isinstance(data, str) else data)

    def readinto(self, buffer: Any) -> int:
        return self._do(super().readinto, buffer)

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        return self._do(super().seek, offset, whence)

    def flush(self) -> None:
        self._do(super().flush)

    def close(self) -> None:
        try:
            if self._files.powered:  # a file that is open at a power cut is never committed
                self._do(super().close)
        finally:
            setattr(self, "__IOBase_closed", True)  # also after an error: littlefs has let go

    def _do(self, operation: Callable[..., int | None], *arguments: object) -> int:
        with self._files.on_the_chip():
            return operation(*arguments) or 0


class FakeFiles:
    """The flash, with the installed firmware's data files laid over it. It serves as `os`."""

    def __init__(self, hardware: Hardware, installed: Mapping[str, Path | bytes]) -> None:
        self.powered = True
        self._hardware = hardware
        self._flash = hardware.flash.mount()
        self._installed = installed

    @contextmanager
    def on_the_chip(self) -> Iterator[None]:
        """Put the time of littlefs's writes on the clock, and raise MicroPython's errors."""
        flash = self._hardware.flash
        erases, pages = flash.erases, flash.pages
        try:
            yield
        except LittleFSError as error:
            raise OSError(-error.code, error.name) from None
        finally:
            busy_us = (flash.erases - erases) * ERASE_US + (flash.pages - pages) * PAGE_US
            self._hardware.clock.owed_us += busy_us

    def urandom(self, count: int) -> bytes:
        """Bytes that follow from the simulator's seed."""
        return bytes(self._hardware.noise.randrange(256) for _ in range(count))

    def open(self, path: str, mode: str = "r") -> IO[bytes] | io.RawIOBase:
        """As the built-in `open`, but reading gives bytes."""
        if path in self._installed and "r" in mode:
            content = self._installed[path]
            return io.BytesIO(content) if isinstance(content, bytes) else content.open("rb")
        if "a" in mode and basename(path) not in self.listdir(dirname(path)):
            mode = "w"  # littlefs-python's append does not create
        with self.on_the_chip():
            handle = lfs.file_open(self._flash.fs, path, mode.replace("b", ""))
        return _FlashFile(self, self._flash.fs, handle)

    def listdir(self, path: str) -> list[str]:
        """The names in a folder."""
        folder = path.rstrip("/") + "/"
        inside = (name.removeprefix(folder) for name in self._installed if name.startswith(folder))
        names = sorted({name.split("/")[0] for name in inside})
        if names and path != "/":
            return names
        with self.on_the_chip():
            return names + self._flash.listdir(path)

    def stat(self, path: str) -> tuple[int, ...]:
        """A file's size is item 6."""
        with self.on_the_chip():
            return (0x8000, 0, 0, 0, 0, 0, self._flash.stat(path).size, 0, 0, 0)

    def statvfs(self, _path: str) -> tuple[int, ...]:
        """The size of a block is item 0, their count item 2, and that of the free ones item 3."""
        blocks = self._flash.block_count
        with self.on_the_chip():
            free = blocks - self._flash.used_block_count
        return (BLOCK_SIZE, BLOCK_SIZE, blocks, free, free, 0, 0, 0, 0, 255)

    def mkdir(self, path: str) -> None:
        """Make a folder."""
        with self.on_the_chip():
            lfs.mkdir(self._flash.fs, path)

    def remove(self, path: str) -> None:
        """Delete a file."""
        with self.on_the_chip():
            lfs.remove(self._flash.fs, path)

    def rename(self, old: str, new: str) -> None:
        """Move a file, over any other."""
        with self.on_the_chip():
            lfs.rename(self._flash.fs, old, new)
