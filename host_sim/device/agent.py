"""Runs on the board, from its RAM, and does the file operations that `link.py` asks for.

Paths are bytes, since a name on the flash need not be UTF-8.
"""

import binascii
import hashlib
import os
import sys

_FOLDER = 0x4000
_buffer = bytearray(1024)


def identity() -> tuple[object, ...]:
    """The platform, the board's name, MicroPython's version and that of its .mpy files."""
    about = sys.implementation
    name = getattr(about, "_machine", sys.platform)
    return sys.platform, name, tuple(about.version)[:3], getattr(about, "_mpy", 0)


def has_radio() -> bool:
    """Whether its MicroPython has Wi-Fi."""
    try:
        return hasattr(__import__("network"), "WLAN")
    except ImportError:
        return False


def settle() -> None:
    """Have littlefs finish a rename that a power cut broke off. Otherwise this writes nothing.

    Until its next write, littlefs 2.11 hides the entry that follows the old name.
    """
    try:  # noqa: SIM105  MicroPython has no contextlib
        os.mkdir("/.")
    except OSError:
        pass


def capacity(path: bytes) -> int:
    """The size in bytes of the file system that holds a path."""
    facts = os.statvfs(path)
    return facts[1] * facts[2]


def entries(folder: bytes) -> list[tuple[bytes, int]]:
    """The names in a folder with their sizes, -1 for a folder."""
    listing = os.ilistdir(folder)  # type: ignore[attr-defined]
    return [(e[0], -1 if e[1] & _FOLDER else e[3] if len(e) > 3 else 0) for e in listing]


def digest(path: bytes) -> bytes:
    """The SHA-256 of a file, or nothing if it cannot be read."""
    total = hashlib.sha256()
    try:
        with open(path, "rb") as file:
            while count := file.readinto(_buffer):
                total.update(memoryview(_buffer)[:count])
    except OSError:
        return b""
    return total.digest()


def read(path: bytes, start: int, count: int) -> bytes:
    """A part of a file, in base 64."""
    with open(path, "rb") as file:
        file.seek(start)
        return binascii.b2a_base64(file.read(count))
