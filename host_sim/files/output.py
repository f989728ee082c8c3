"""Writes a command's output so that it appears whole or not at all."""

import os
import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import BinaryIO

from host_sim.errors import InputError


def spare_inputs(outputs: Iterable[Path | str | None], inputs: Iterable[Path | str | None]) -> None:
    """Refuse an output that is one of the command's own inputs, under whatever name."""
    sources = [path for path in inputs if path and os.path.isfile(path)]
    for output in outputs:
        if output and os.path.exists(output) and any(os.path.samefile(output, s) for s in sources):
            raise InputError("{file}: this command reads it, so write to another file", file=output)


@contextmanager
def whole_file(path: Path) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` once it is complete. Devices and pipes are direct."""
    direct = path.exists() and not path.is_file()
    target = path if direct else path.resolve()
    draft = target if direct else target.with_name(f".{target.name[:40]}.{os.getpid()}.part")
    try:
        with draft.open("wb") as file:
            yield file
            if not direct:
                file.flush()
                os.fsync(file.fileno())
        if not direct:
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
    except OSError as error:
        if error.filename not in (None, str(draft)) or isinstance(error, BrokenPipeError):
            raise
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        if not direct and os.path.isfile(draft):
            draft.unlink()


def write_whole(files: Mapping[Path, bytes]) -> None:
    """Write several files. None takes the place of an earlier one until all are on the disk."""
    with ExitStack() as stack:
        for path, data in files.items():
            file = stack.enter_context(whole_file(path))
            file.write(data)
            file.flush()
