"""Writes a command's output files, each whole or not at all, and streams such as /dev/stdout."""

import errno
import os
from collections.abc import Collection, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import BinaryIO

from host_sim.core.atomic import DRAFT_SUFFIX, OWNER_ONLY, replacing
from host_sim.core.errors import InputError
from host_sim.core.files.same_file import own_stream


def check_writable(path: Path) -> None:
    """Refuse a place where no file can be made, before a command begins its work."""
    folder = Path(os.path.realpath(path)).parent
    if path.is_dir() or not folder.is_dir():
        raise InputError(
            "{file}: cannot write it: it is a folder, or its folder is missing", file=path
        )
    # The file must be writable as well as its folder: a rename would replace a read-only file.
    places = [path] if is_stream(path) else [path, folder]
    if any(place.exists() and not os.access(place, os.W_OK) for place in places):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))


def is_stream(path: Path) -> bool:
    """Whether it is a device, a pipe or the command's own output. Those are written directly."""
    return path.exists() and (not path.is_file() or own_stream(path) is not None)


@contextmanager
def whole_file(path: Path, private: bool = False) -> Iterator[BinaryIO]:
    """Open an output. Only the owner can read a `private` one. An OSError names `path`."""
    check_writable(path)
    try:
        if is_stream(path):
            own = own_stream(path)
            with open(path if own is None else os.dup(own), "wb") as stream:
                if private and path.is_file():  # the shell has made it, for `> FILE`
                    path.chmod(OWNER_ONLY)
                yield stream
        else:
            with replacing(Path(os.path.realpath(path)), private) as file:
                yield file
    except OSError as error:
        if error.errno and (not error.filename or str(error.filename).endswith(DRAFT_SUFFIX)):
            raise OSError(error.errno, error.strerror, str(path)) from None
        raise


def write_whole(files: Mapping[Path, bytes], private: Collection[Path] = ()) -> None:
    """Write several files. None takes the place of an earlier one until all are on the disk."""
    with ExitStack() as stack:
        for path, data in files.items():
            file = stack.enter_context(whole_file(path, path in private))
            file.write(data)
            file.flush()
            if not is_stream(path):
                os.fsync(file.fileno())  # some disks report only here that they are full
