"""Writes a command's output so that it appears whole or not at all, and never over an input."""

import errno
import os
import shutil
import stat
import time
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from functools import cache, partial
from pathlib import Path
from typing import BinaryIO

from host_sim.core.errors import InputError

_STDIN, _STDOUT, _STDERR = range(3)
_OWNER_ONLY, _EVERYONE = 0o600, 0o666
_ABANDONED_S = 24 * 3600  # a draft of that age was left by a command that was killed


def spare_inputs(outputs: Iterable[Path | str | None], inputs: Iterable[Path | str | None]) -> None:
    """Refuse an output that is one of the command's own inputs, under whatever name."""
    sources = {_file_at(_STDIN if path == "-" else path) for path in inputs if path} - {None}
    for output in outputs:
        if output and _file_at(output) in sources:
            raise InputError("{file}: this command reads it, so write to another file", file=output)


def check_writable(path: Path) -> None:
    """Refuse a place where no file can be made, before a command begins its work."""
    folder = Path(os.path.realpath(path)).parent
    if path.is_dir() or not folder.is_dir():
        raise InputError(
            "{file}: cannot write it: it is a folder, or its folder is missing", file=path
        )
    # A rename would not respect the file's own protection.
    places = [path] if is_stream(path) else [path, folder]
    if any(place.exists() and not os.access(place, os.W_OK) for place in places):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))


def is_stream(path: Path) -> bool:
    """Whether it is a device, a pipe or the command's own output. Those are written directly."""
    return path.exists() and (not path.is_file() or _own_stream(path) is not None)


@contextmanager
def whole_file(path: Path, private: bool = False) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` once it is complete.

    A `private` one holds a secret, and only its owner can ever read it, its draft included.
    """
    check_writable(path)
    if is_stream(path):
        own = _own_stream(path)
        with _naming(path), open(path if own is None else os.dup(own), "wb") as file:
            if private and path.is_file():  # a shell has made it, for `> FILE`
                path.chmod(_OWNER_ONLY)
            yield file
        return
    target = Path(os.path.realpath(path))
    stem = f".{target.name[:40]}"
    draft = target.with_name(f"{stem}.{os.urandom(4).hex()}.part")
    try:
        with _naming(path, draft):
            _sweep(old for old in _drafts_in(target.parent) if old.stem.rpartition(".")[0] == stem)
            opener = partial(os.open, mode=_OWNER_ONLY if private else _EVERYONE)
            with open(draft, "xb", opener=opener) as file:
                if not private:
                    with suppress(OSError):  # there is no earlier file, or this disk has no modes
                        shutil.copymode(target, draft)
                yield file
                _flush(file)
            draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()


def write_whole(files: Mapping[Path, bytes], private: Collection[Path] = ()) -> None:
    """Write several files. None takes the place of an earlier one until all are on the disk."""
    with ExitStack() as stack:
        for path, data in files.items():
            file = stack.enter_context(whole_file(path, path in private))
            file.write(data)
            _flush(file)


@contextmanager
def _naming(path: Path, draft: Path | None = None) -> Iterator[None]:
    """An error in writing names no file, or one that the user has never heard of."""
    try:
        yield
    except OSError as error:
        if error.errno and error.filename in (None, str(draft)):
            raise OSError(error.errno, error.strerror, str(path)) from None
        raise


def _flush(file: BinaryIO) -> None:
    """Some disks tell only now that they are full."""
    file.flush()
    if _file_at(file.fileno()):
        os.fsync(file.fileno())


@cache
def _drafts_in(folder: Path) -> list[Path]:
    """A folder is listed only once, since `pull` writes thousands of files into one."""
    return list(folder.glob(f".*.{'[0-9a-f]' * 8}.part"))


def _sweep(drafts: Iterable[Path]) -> None:
    with suppress(OSError):
        for draft in drafts:
            if time.time() - draft.stat().st_mtime > _ABANDONED_S:
                draft.unlink()


def _own_stream(path: Path) -> int | None:
    file = _file_at(path)
    return next((own for own in (_STDOUT, _STDERR) if file and _file_at(own) == file), None)


def _file_at(place: Path | str | int) -> tuple[int, int] | None:
    """What tells an ordinary file from all others, whatever it is called."""
    try:
        facts = os.stat(place)
    except OSError:
        return None
    return (facts.st_dev, facts.st_ino) if stat.S_ISREG(facts.st_mode) else None
