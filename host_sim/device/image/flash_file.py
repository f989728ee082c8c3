"""Keeps a virtual Pico's flash in a file, for one simulator at a time."""

import itertools
import os
from pathlib import Path
from typing import Self

from filelock import FileLock, Timeout

from host_sim.core.errors import InputError
from host_sim.core.files.output import write_whole
from host_sim.device.image.flash import BLOCK_SIZE, PICO_BLOCKS, Flash

_ROOT_BYTES = 2 * BLOCK_SIZE
_MOST_MIB = 16  # the largest flash that an RP2040 can address
_SIZES = range(_ROOT_BYTES, (_MOST_MIB << 20) + 1, BLOCK_SIZE)


class ForeignFileError(InputError):
    """A file is not a flash image, or is cut short."""


class InUseError(InputError):
    """Another simulator has the file."""


def read_flash(path: Path) -> Flash:
    """The flash that a file keeps. An empty file is a new Pico's."""
    size = path.stat().st_size
    if path.is_file() and not size:
        return Flash()
    if size > _SIZES[-1]:
        raise ForeignFileError(
            "{file}: the file is larger than {size} MB, which is too large",
            file=path,
            size=_MOST_MIB,
        )
    if path.is_file() and size in _SIZES:
        flash = Flash(path.read_bytes())
        # A file of another size is taken for a larger Pico's flash if it can be mounted. Otherwise
        # it was cut short.
        if size == PICO_BLOCKS * BLOCK_SIZE or flash.files() is not None:
            return flash
    raise ForeignFileError("{file}: not a whole flash file of the simulator", file=path)


def is_damaged(flash: Flash) -> bool:
    """Whether files that the flash has held cannot be read."""
    files = flash.files()
    if not files:
        # No files are listed, so any written byte means damage. An empty list proves nothing: from
        # a damaged folder littlefs falls back to its older copy, which may be the empty one.
        return bool(flash.image[0 if files is None else _ROOT_BYTES :].strip(b"\xff"))
    return None in files.values()


class FlashFile:
    """A flash and its file, which no other simulator gets until this is closed.

    A Pico formats a flash that it cannot read, so a damaged file is first moved to `rescued`. If
    the file is the simulator's `own` default one, that is also done when it is no flash image at
    all.
    """

    def __init__(self, path: Path, own: bool = False) -> None:
        self.path, self._own = path, own
        self._real = Path(os.path.realpath(path))
        self.rescued: Path | None = None
        self._read()  # read first, so that a refused file gets no lock file beside it
        # The file itself cannot hold the lock, since each save replaces it.
        self._lock = FileLock(self._real.with_name(f".{self._real.name}.lock"), timeout=0)
        try:
            self._lock.acquire()
        except Timeout:
            raise InUseError("{file}: another simulator is using it", file=path) from None
        except OSError as error:
            raise OSError(error.errno, error.strerror, str(path)) from None
        flash = self._read()
        if not flash:
            names = (f"{self._real}.damaged{n if n > 1 else ''}" for n in itertools.count(1))
            self.rescued = self._real.rename(next(n for n in names if not os.path.lexists(n)))
        self.flash = flash or Flash()
        self._written = bytes(self.flash.image)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._lock.release()

    def write(self) -> None:
        """Bring the file up to date, in one step."""
        if self.flash.image != self._written:
            image = bytes(self.flash.image)
            # The file is private, since it holds the phones' tokens.
            write_whole({self.path: image}, private=[self.path])
            self._written = image

    def _read(self) -> Flash | None:
        """The flash, or None if it is damaged."""
        try:
            flash = read_flash(self.path)
        except FileNotFoundError:
            return Flash()
        except ForeignFileError:
            if self._own:
                return None
            raise
        return None if is_damaged(flash) else flash
