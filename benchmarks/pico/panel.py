"""Where the `panel` profile puts its pins, keys and lamps."""

import json
from pathlib import Path

Colour = tuple[int, int, int]

_PROFILE = json.loads((Path(__file__).parents[2] / "boards" / "panel.json").read_text())

PIXEL_PIN: int = _PROFILE["pixels"]["pin"]
ADDRESSES = [int(address, 16) for address in _PROFILE["pads"]["addresses"]]

# Seats count from 1. Keys count from 0, row by row as their seat sees them.
SEATS = (1, 2, 3, 4)
STOP, GO, BACK, OK = 0, 3, 12, 15
CHIPS = RED, GREEN, BLUE, YELLOW, ORANGE, PURPLE, WHITE, BLACK = range(4, 12)
CROSSINGS = [key for key in range(16) if key not in (STOP, GO, BACK, OK)]


def key_at(seat: int, crossing: str) -> int:
    """The key of a crossing, such as B2, on that seat's pad."""
    row, column = int(crossing[1]) - 1, "ABCD".index(crossing[0])
    for _ in range(seat - 1):
        row, column = 3 - column, row
    return 4 * row + column


def pins(key: int) -> int:
    """A bit for each of the expander's two pins that the key joins."""
    row: int = _PROFILE["pads"]["rows"][key // 4]
    column: int = _PROFILE["pads"]["columns"][key % 4]
    return 1 << row | 1 << column


def offsets(lamp: str) -> list[int]:
    """Where each pixel of a lamp begins in a frame. The panel is one matrix, wired in zigzag."""
    width: int = _PROFILE["chain"][0]["columns"]
    places = [divmod(pixel, width) for pixel in _PROFILE["lamps"][lamp]]
    return [3 * (y * width + (width - 1 - x if y % 2 else x)) for y, x in places]


def colour(frame: bytes, lamp: str) -> Colour | None:
    """Red, green and blue of a lamp, or None if its pixels differ."""
    pixels = {frame[offset : offset + 3] for offset in offsets(lamp)}
    if len(pixels) > 1:
        return None
    levels = dict(zip(_PROFILE["pixels"]["order"], pixels.pop(), strict=True))
    return levels["R"], levels["G"], levels["B"]
