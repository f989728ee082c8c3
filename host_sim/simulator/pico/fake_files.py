"""MicroPython's `open` and `os` for CPython, on the real littlefs."""

import io
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from posixpath import basename, dirname, join
from types import SimpleNamespace
from typing import Any

from greenlet import GreenletExit
from littlefs import FileHandle, LFSStat, LittleFSError, lfs

from host_sim.device.image.flash import BLOCK_SIZE
from host_sim.simulator.pico.fakes.lacking import lacking
from host_sim.simulator.pico.hardware import Hardware

_IN_OS = "ilistdir listdir mkdir remove rename rmdir stat statvfs"
_FILE, _FOLDER = 0x8000, 0x4000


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


class _TextFile(io.TextIOWrapper):
    """As on MicroPython, it takes bytes too, holds nothing back and leaves line ends alone."""

    def __init__(self, file: Any) -> None:
        super().__init__(file, "utf-8", newline="\n")
        self._file = file

    def write(self, data: Any) -> int:
        return int(self._file.write(data))

    def flush(self) -> None:
        pass


class FakeFiles:
    """The flash, with the installed firmware's data files laid over it."""

    def __init__(self, hardware: Hardware, installed: Mapping[str, Path | bytes]) -> None:
        self.powered = True
        self._hardware = hardware
        self._flash = hardware.flash.mount()
        self._installed = installed

    @contextmanager
    def on_the_chip(self) -> Iterator[None]:
        """Put the time of littlefs's writes on the clock, and raise MicroPython's errors."""
        if not self.powered:
            raise GreenletExit
        try:
            with self._hardware.writing_flash():
                yield
        except LittleFSError as error:
            raise OSError(-error.code, error.name) from None

    def paths(self) -> list[str]:
        """Those of all files on the flash."""
        return [join(folder, name) for folder, _, names in self._flash.walk("/") for name in names]

    def as_os(self, others: Mapping[str, object]) -> SimpleNamespace:
        """The module `os`, with those other names."""
        own = {name: getattr(self, name) for name in _IN_OS.split()}
        missing = lacking("os", "chdir mount umount")
        return SimpleNamespace(**own, **missing, **others, getcwd=lambda: "/", unlink=self.remove)

    def open(self, path: str, mode: str = "r", encoding: str = "") -> Any:  # noqa: ARG002
        """As the built-in `open`. MicroPython takes any encoding for UTF-8."""
        file = self._open(join("/", path), mode.replace("t", ""))
        return file if "b" in mode else _TextFile(file)

    def _open(self, path: str, mode: str) -> Any:
        if path in self._installed and "r" in mode:
            content = self._installed[path]
            return io.BytesIO(content) if isinstance(content, bytes) else content.open("rb")
        if "a" in mode and basename(path) not in self.listdir(dirname(path)):
            mode = "w"  # littlefs-python's append does not create
        with self.on_the_chip():
            handle = lfs.file_open(self._flash.fs, path, mode.replace("b", ""))
        return _FlashFile(self, self._flash.fs, handle)

    def listdir(self, path: str = "/") -> list[str]:
        """The names in a folder."""
        folder = join("/", path, "")
        inside = (name.removeprefix(folder) for name in self._installed if name.startswith(folder))
        names = sorted({name.split("/")[0] for name in inside})
        if names and folder != "/":
            return names
        with self.on_the_chip():
            return names + self._flash.listdir(path)

    def stat(self, path: str) -> tuple[int, ...]:
        """A file's size is item 6."""
        with self.on_the_chip():
            return (_kind(found := self._flash.stat(path)), 0, 0, 0, 0, 0, found.size, 0, 0, 0)

    def ilistdir(self, path: str = "/") -> list[tuple[str, int, int, int]]:
        """The names in a folder of the flash itself, with MicroPython's number for each kind."""
        with self.on_the_chip():
            entries = list(self._flash.scandir(path))
        return [(it.name, _kind(it), 0, it.size) for it in entries]

    def statvfs(self, _path: str) -> tuple[int, ...]:
        """Item 3 counts the free blocks. As on MicroPython, each folder makes it 2 short."""
        blocks = self._flash.block_count
        with self.on_the_chip():
            folders = sum(len(names) for _, names, _ in self._flash.walk("/"))
            free = blocks - self._flash.used_block_count - 2 * folders
        return (BLOCK_SIZE, BLOCK_SIZE, blocks, free, free, 0, 0, 0, 0, 255)

    def mkdir(self, path: str) -> None:
        """Make a folder."""
        with self.on_the_chip():
            lfs.mkdir(self._flash.fs, path)

    def remove(self, path: str) -> None:
        """Delete a file."""
        with self.on_the_chip():
            lfs.remove(self._flash.fs, path)

    rmdir = remove

    def rename(self, old: str, new: str) -> None:
        """Move a file, over any other."""
        with self.on_the_chip():
            lfs.rename(self._flash.fs, old, new)


def _kind(entry: LFSStat) -> int:
    return _FOLDER if entry.type == LFSStat.TYPE_DIR else _FILE
