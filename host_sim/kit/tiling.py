"""Puts a part on one page at its true size, or on several with flaps to glue."""

import math
from collections.abc import Iterable
from functools import partial
from itertools import pairwise

from host_sim.artwork.inks import MIST, SLATE
from host_sim.artwork.placing import placed
from host_sim.artwork.shapes import Box, Label, Paint, Point, Shape
from host_sim.kit.marks import cut_marks
from host_sim.kit.page import HEIGHT, WIDTH, Leaf, Page
from host_sim.words.text import Text

_FLAP = 7
_MOST_TILES = 48
_CLEARANCE = 6  # between a lamp's middle and a seam, which would cast a shadow
_PART = Text("row {row}, column {column}")
_GLUE = Text("glue the next part over this flap")


class TooLargeError(Exception):
    """A part is larger than anyone would glue together."""


def tiled(
    title: str, hint: str, shapes: list[Shape], size: Point, lang: str, lamps: Iterable[Point] = ()
) -> list[Leaf]:
    """The leaves for shapes that lie about 0, 0. Seams keep clear of `lamps` where they can."""
    lamps = list(lamps)
    columns = list(pairwise(_seams(size[0], WIDTH, {x for x, _ in lamps})))
    rows = list(pairwise(_seams(size[1], HEIGHT, {y for _, y in lamps})))
    if len(rows) * len(columns) > _MOST_TILES:
        raise TooLargeError(
            f"a part of {size[0]:.0f} × {size[1]:.0f} mm needs more than {_MOST_TILES} pages"
        )
    leaves = []
    for row, (top, bottom) in enumerate(rows, 1):
        for column, (left, right) in enumerate(columns, 1):
            tile = Box(
                ((left + right) / 2, (top + bottom) / 2), (right - left, bottom - top), Paint()
            )
            flaps = _FLAP * (column < len(columns)), _FLAP * (row < len(rows))
            detail = _PART.say(lang, row=row, column=column) if len(rows) * len(columns) > 1 else ""
            leaves.append(Leaf(title, hint, partial(_draw, shapes, tile, flaps), detail))
    return leaves


def _seams(length: float, room: float, lamps: set[float]) -> list[float]:
    def clearance(seam: float) -> float:
        return min([_CLEARANCE, *(max(seam - lamp, lamp - seam - _FLAP) for lamp in lamps)])

    seams = [-length / 2]
    while length / 2 - seams[-1] > room:
        furthest = math.floor(seams[-1] + room - _FLAP)
        seams.append(max(range(furthest, furthest - int(room) // 6, -1), key=clearance))
    return [*seams, length / 2]


def _draw(shapes: list[Shape], tile: Box, flaps: Point, page: Page) -> None:
    (width, height), (right, below) = tile.size, flaps
    x, y = (WIDTH - right) / 2, (HEIGHT - below) / 2
    with page.moved((x - tile.centre[0], y - tile.centre[1]), clip=tile):
        page.draw(shapes)
    if right:
        page.draw(placed(_flap(height, page), (x + (width + _FLAP) / 2, y), 1))
    if below:
        page.draw(placed(_flap(width, page), (x, y + (height + _FLAP) / 2)))
    page.draw(cut_marks((WIDTH / 2, HEIGHT / 2), (width + right, height + below)))


def _flap(length: float, page: Page) -> list[Shape]:
    words = page.say(_GLUE) if length > 60 else ""
    return [Box((0, 0), (length, _FLAP), Paint(MIST)), Label((0, 0), words, 3, SLATE)]
