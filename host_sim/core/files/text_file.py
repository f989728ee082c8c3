"""Reads a user's text file: a record, a key script or a profile."""

import math
import re
import sys

import charset_normalizer

from host_sim.core.errors import InputError, system_cause
from host_sim.core.words.catalogue import ENGLISH
from host_sim.core.words.text import Text, printable, said

_MOST_MB = 1
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]
_LINE_BREAK = re.compile("\r\r\n|\r\n|[\r\n\v\u2028\u2029]")


def read_text_lines(path: str) -> list[str]:
    """The lines of a file, or of standard input for `-`. Raises InputError if it is not text."""
    name, most_bytes = source(path), _MOST_MB * 1_000_000
    try:
        data = _read(path, most_bytes + 1)  # read only just past the limit: it may be endless
    except OSError as error:
        raise InputError("{file}: {cause}", file=name, cause=system_cause(error)) from None
    if len(data) > most_bytes:
        raise InputError(
            "{file}: the file is larger than {size} MB, which is too large",
            file=name,
            size=_MOST_MB,
        )
    readings = charset_normalizer.from_bytes(data, threshold=math.inf, cp_isolation=_ENCODINGS)
    text = max(readings, key=_is_utf_8, default=None)  # or else the library's best, its first
    if text is None or "\0" in str(text):
        raise InputError(
            "{file}: this is not plain text: save it as text or CSV, in UTF-8", file=name
        )
    return _LINE_BREAK.split(str(text))


def _is_utf_8(reading: charset_normalizer.CharsetMatch) -> bool:
    """UTF-8 comes first, as the library would take a short text's one `→` for three letters.

    Other encodings pass for UTF-8 only with a zero byte, or with the N'Ko letter that the
    `ß` of Windows-1252 makes before a no-break space or a quotation mark.
    """
    return reading.encoding == "utf_8" and not re.search("[\0\u07c0-\u07ff]", str(reading))


def source(path: str) -> Text | str:
    """A path's name for a message, translatable if it is standard input."""
    return Text("standard input") if path == "-" else printable(path)


def source_name(path: str, lang: str = ENGLISH) -> str:
    """A path's name as plain text."""
    return said(source(path), lang)


def _read(path: str, size: int) -> bytes:
    if path != "-":
        with open(path, "rb") as file:
            return file.read(size)
    return sys.stdin.buffer.read(size) if sys.stdin else b""
