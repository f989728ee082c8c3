"""Tells whether two names mean the same file, through links and redirections too."""

import os
import stat
from collections.abc import Iterable
from pathlib import Path

from host_sim.core.errors import InputError

_STDIN, _STDOUT, _STDERR = range(3)


def protect_inputs(
    outputs: Iterable[Path | str | None], inputs: Iterable[Path | str | None]
) -> None:
    """Refuse an output that is one of the command's own inputs, under whatever name."""
    sources = {_identity(_STDIN if path == "-" else path) for path in inputs if path} - {None}
    for output in outputs:
        if output and _identity(output) in sources:
            raise InputError("{file}: this command reads it, so write to another file", file=output)


def own_stream(path: Path) -> int | None:
    """The descriptor of standard output or standard error, if it is redirected to that file."""
    file = _identity(path)
    return next((own for own in (_STDOUT, _STDERR) if file and _identity(own) == file), None)


def _identity(place: Path | str | int) -> tuple[int, int] | None:
    """The device and inode of an ordinary file, or None for anything else."""
    try:
        facts = os.stat(place)
    except OSError:
        return None
    return (facts.st_dev, facts.st_ino) if stat.S_ISREG(facts.st_mode) else None
