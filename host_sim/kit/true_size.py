"""Puts a part on one page at its true size, or on several with flaps, and marks the cuts."""

import math
from collections.abc import Sequence
from itertools import pairwise, product

from host_sim.artwork.blocks import Figure, Words
from host_sim.artwork.inks import MIST, NIGHT, SLATE
from host_sim.artwork.placing import between, placed
from host_sim.artwork.shapes import Box, Label, Paint, Point, Shape
from host_sim.artwork.symbols import line
from host_sim.core.errors import InputError
from host_sim.core.words.text import Text
from host_sim.kit.booklet import HAIRLINE, HEIGHT, WIDTH, Chapter
from host_sim.kit.typesetting import Composite

_FLAP = 7
_MOST_TILES = 48
_CLEARANCE = 6  # between a lamp's middle and a seam, which would cast a shadow
_PART = Text("row {row}, column {column}")
_GLUE = Text("glue the next part over this flap")


def cut_marks(centre: Point, size: Point) -> list[Shape]:
    """Two short lines outside each corner of a rectangle."""
    marks: list[Shape] = []
    for across, down in product((-1, 1), repeat=2):
        x, y = centre[0] + across * size[0] / 2, centre[1] + down * size[1] / 2
        marks.append(line((x + 0.8 * across, y), (x + 3 * across, y), NIGHT, HAIRLINE))
        marks.append(line((x, y + 0.8 * down), (x, y + 3 * down), NIGHT, HAIRLINE))
    return marks


def dashed(one: Point, other: Point, colour: str, width: float = 0.2) -> list[Shape]:
    """A dashed line, which means a fold."""
    count = max(1, round(math.dist(one, other) / (17 * width)))
    ends = [between(one, other, (half + 0.5) / (2 * count)) for half in range(2 * count)]
    return [line(ends[2 * dash], ends[2 * dash + 1], colour, width) for dash in range(count)]


def tiled(
    title: str, hint: Words, part: Figure, lamps: Sequence[Point], lang: str
) -> list[Chapter]:
    """A chapter for each page of the part. Seams keep clear of `lamps` where they can."""
    width, height = part.size
    columns = list(pairwise(_seams(width, WIDTH, {x for x, _ in lamps})))
    rows = list(pairwise(_seams(height, HEIGHT, {y for _, y in lamps})))
    tiles = list(product(enumerate(rows, 1), enumerate(columns, 1)))
    if len(tiles) > _MOST_TILES:
        raise InputError(
            "a part of {width:.0f} × {height:.0f} mm needs more than {count} pages: check the "
            "lengths in the chain",
            width=width,
            height=height,
            count=_MOST_TILES,
        )
    chapters = []
    for (row, down), (column, across) in tiles:
        flaps = _FLAP * (column < len(columns)), _FLAP * (row < len(rows))
        detail = _PART.say(lang, row=row, column=column) if len(tiles) > 1 else ""
        chapters.append(Chapter(title, hint, [_tile(part, across, down, flaps, lang)], detail))
    return chapters


def _seams(length: float, room: float, lamps: set[float]) -> list[float]:
    def clearance(seam: float) -> float:
        return min([_CLEARANCE, *(max(seam - lamp, lamp - seam - _FLAP) for lamp in lamps)])

    seams = [-length / 2]
    while length / 2 - seams[-1] > room:
        furthest = math.floor(seams[-1] + room - _FLAP)
        seams.append(max(range(furthest, furthest - int(room) // 6, -1), key=clearance))
    return [*seams, length / 2]


def _tile(part: Figure, across: Point, down: Point, flaps: Point, lang: str) -> Composite:
    def flap(length: float) -> list[Shape]:
        words = _GLUE.say(lang) if length > 60 else ""
        return [Box((0, 0), (length, _FLAP), Paint(MIST)), Label((0, 0), words, 3, SLATE)]

    width, height = across[1] - across[0], down[1] - down[0]
    x, y = -flaps[0] / 2, -flaps[1] / 2
    shapes = cut_marks((0, 0), (width + flaps[0], height + flaps[1]))
    shapes += placed(flap(height), (width / 2, y), 1) if flaps[0] else []
    shapes += placed(flap(width), (x, height / 2)) if flaps[1] else []
    shifted = placed(part.shapes, (x - sum(across) / 2, y - sum(down) / 2))
    window = Box((x, y), (width, height), Paint())
    return Composite(shapes, (WIDTH, HEIGHT), clipped=(shifted, window))
