"""Reads a user's text file: a record, a key script or a profile."""

import sys

from host_sim.errors import InputError
from host_sim.files.decoding import decode_lines
from lightboard.rules import RecordError


def read_text_lines(path: str, most_mb: int = 1) -> list[str]:
    """The lines of a file, or of standard input for `-`. Raises InputError if it is not text."""
    name, most_bytes = source_name(path), most_mb * 1_000_000
    try:
        data = _read(path, most_bytes + 1)  # no more than that: the file may be endless
        if len(data) > most_bytes:
            raise InputError(f"{name}: the file is larger than {most_mb} MB, which is too large")
        return [line.lstrip("\ufeff") for line in decode_lines(data)]
    except OSError as error:
        raise InputError(f"{name}: {error.strerror or error}") from None
    except RecordError as error:
        raise InputError(f"{name}: {error}") from None


def source_name(path: str) -> str:
    """What to call a path in a message."""
    return "standard input" if path == "-" else path


def _read(path: str, size: int) -> bytes:
    if path != "-":
        with open(path, "rb") as file:
            return file.read(size)
    return sys.stdin.buffer.read(size) if sys.stdin else b""
