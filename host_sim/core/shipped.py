"""Where the firmware, its tables and page, and the profiles lie, installed or in a checkout."""

from io import BufferedReader
from pathlib import Path

import lightboard

_HERE = Path(__file__).resolve().parents[1]
_ROOT = _HERE / "_shipped" if (_HERE / "_shipped").is_dir() else _HERE.parent

PACKAGE = Path(lightboard.__file__).resolve().parent
FIRMWARE = _ROOT / "firmware"
TABLES = FIRMWARE / "tables"
BOARDS = _ROOT / "boards"


def open_shipped_table(name: str) -> BufferedReader | None:
    """One of the tables that go on the board, or None if it is not there."""
    path = TABLES / name
    return path.open("rb") if path.is_file() else None
