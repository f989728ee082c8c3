"""Reads a user's text file: a record, a key script or a profile."""

import sys

from host_sim.errors import InputError, system_cause
from host_sim.files.decoding import decode_lines
from host_sim.words.catalogue import ENGLISH
from host_sim.words.text import Text, printable, said
from lightboard.rules import RecordError


def read_text_lines(path: str, most_mb: int = 1) -> list[str]:
    """The lines of a file, or of standard input for `-`. Raises InputError if it is not text."""
    name, most_bytes = source(path), most_mb * 1_000_000
    try:
        data = _read(path, most_bytes + 1)  # no more than that: the file may be endless
        if len(data) > most_bytes:
            raise InputError(
                "{file}: the file is larger than {size} MB, which is too large",
                file=name,
                size=most_mb,
            )
        return [line.lstrip("\ufeff") for line in decode_lines(data)]
    except OSError as error:
        raise InputError("{file}: {cause}", file=name, cause=system_cause(error)) from None
    except RecordError as error:
        raise InputError("{file}: {cause}", file=name, cause=error) from None


def source(path: str) -> Text | str:
    """What to call a path in the gap of a message."""
    return Text("standard input") if path == "-" else printable(path)


def source_name(path: str, lang: str = ENGLISH) -> str:
    """What to call a path."""
    return said(source(path), lang)


def _read(path: str, size: int) -> bytes:
    if path != "-":
        with open(path, "rb") as file:
            return file.read(size)
    return sys.stdin.buffer.read(size) if sys.stdin else b""
