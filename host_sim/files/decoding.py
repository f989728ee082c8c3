"""Turns the bytes of a text file into its lines, whichever program saved it."""

import codecs
import re

from lightboard.rules import RecordError, RuleError

# UTF-32 comes first, because its little-endian mark begins with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)

_DOCUMENTS = {
    (b"PK\x03\x04", b"\xd0\xcf\x11\xe0"): "Office, ZIP",
    (b"%PDF-",): "PDF",
    (b"{\\rtf",): "RTF",
}

_LINE_BREAK = re.compile("\r\r\n|\r\n|[\r\n\v\u2028\u2029]")
_CONTROL = re.compile(b"[\x00-\x08\x0e-\x19]")
_GARBLED = re.compile("[ÂÃ]|â€|ï»¿")
_END_OF_FILE = "\x1a"  # as `copy` on Windows appends it


def decode_lines(data: bytes) -> list[str]:
    """The lines of a text file. Raises RecordError for a file that is not text."""
    for signature, kind in _DOCUMENTS.items():
        if data.startswith(signature):
            cause = RuleError(
                "this is a binary or rich text file ({format}): save it as plain text or CSV",
                format=kind,
            )
            raise RecordError(1, cause)
    lines = _LINE_BREAK.split(_decode(data).rstrip(_END_OF_FILE))
    for number, line in enumerate(lines, 1):
        if "\0" in line:
            raise _binary(number)
    return [_undo_double_encoding(line) if _GARBLED.search(line) else line for line in lines]


def _decode(data: bytes) -> str:
    encoding = _wide_encoding(data)
    # Before a no-break space or a quote, the ß of Windows-1252 happens to be valid UTF-8.
    usual = "cp1252" if b"wei\xdf" in data.lower() else "utf-8"
    try:
        return data.decode(encoding or usual)
    except UnicodeDecodeError as error:
        if encoding or _CONTROL.search(data):
            raise _binary(data.count(b"\n", 0, error.start) + 1) from None
    return data.decode("cp1252", errors="replace")


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows in the zero that goes with every Latin letter.
    even, odd = data[0::2].count(0), data[1::2].count(0)
    if abs(even - odd) > len(data) // 4:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _undo_double_encoding(line: str) -> str:
    """Mend UTF-8 that was once read as Windows-1252, which makes `grÃ¼n` of `grün`."""
    try:
        return line.lstrip("\ufeff").encode("cp1252").decode("utf-8")
    except UnicodeError:
        return line


def _binary(line: int) -> RecordError:
    return RecordError(line, RuleError("this is a binary file, or a damaged one, not plain text"))
