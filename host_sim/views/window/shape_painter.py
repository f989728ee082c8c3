"""Paints the shapes of the printed parts with pygame."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise

import pygame
from pygame import Surface, Vector2

from host_sim.artwork.shapes import CAP_HEIGHT, Box, Circle, Label, Point, Polygon, Shape
from host_sim.views.window.typesetter import font

# pygame draws hard edges, so shapes are painted this many times too large and then shrunk.
_OVERSAMPLING = 3
_LARGEST = 2400
_ALIGNMENTS = {"left": 0.5, "centre": 0.0, "right": -0.5}


def paint_shapes(
    shapes: Iterable[Shape], size: tuple[int, int], pixels_per_mm: float, ground: str = "#000000"
) -> Surface:
    """A surface of that size in pixels, with the shapes' origin in its middle."""
    factor = max(1, min(_OVERSAMPLING, _LARGEST // max(size)))
    large = Surface((size[0] * factor, size[1] * factor), depth=32)
    large.fill(ground)
    painter = _Painter(large, pixels_per_mm * factor)
    for shape in shapes:
        painter.paint(shape)
    return pygame.transform.smoothscale(large, size)


class _Painter:
    def __init__(self, surface: Surface, scale: float) -> None:
        self._surface = surface
        self._scale = scale
        self._middle = Vector2(surface.get_size()) / 2

    def paint(self, shape: Shape) -> None:
        if isinstance(shape, Label):
            self._label(shape)
            return
        points = [self._at(point) for point in _outline(shape)]
        if shape.paint.fill and len(points) > 2:
            pygame.draw.polygon(self._surface, shape.paint.fill, points)
        if shape.paint.stroke:
            closed = not isinstance(shape, Polygon) or shape.closed
            self._stroke(points + points[:closed], shape.paint.stroke, shape.paint.width)

    def _at(self, point: Point) -> Vector2:
        return self._middle + Vector2(point) * self._scale

    def _stroke(self, points: Sequence[Vector2], colour: str, width: float) -> None:
        # pygame fills a polygon's edge too, which makes it a pixel wider than it is.
        half = max(0.01, (width * self._scale - 1) / 2)
        for start, end in pairwise(points):
            if start != end:
                side = (end - start).normalize().rotate(90) * half
                corners = (start + side, end + side, end - side, start - side)
                pygame.draw.polygon(self._surface, colour, corners)
        for point in points:
            pygame.draw.circle(self._surface, colour, point, half + 0.5)

    def _label(self, label: Label) -> None:
        em = label.size * self._scale
        face = font(round(em), label.bold)
        text = face.render(label.text, True, label.colour)
        to_middle = Vector2(
            text.get_width() * _ALIGNMENTS[label.align],
            text.get_height() / 2 - face.get_ascent() + em * CAP_HEIGHT / 2,
        )
        text = pygame.transform.rotate(text, -label.turn)
        middle = self._at(label.at) + to_middle.rotate(label.turn)
        self._surface.blit(text, text.get_rect(center=middle))


def _outline(shape: Circle | Box | Polygon) -> Sequence[Point]:
    if isinstance(shape, Polygon):
        return shape.points
    size = shape.size if isinstance(shape, Box) else (2 * shape.radius, 2 * shape.radius)
    radius = min(shape.radius, min(size) / 2)
    points = []
    for quarter, (right, down) in enumerate(((1, 1), (-1, 1), (-1, -1), (1, -1))):
        x = shape.centre[0] + right * (size[0] / 2 - radius)
        y = shape.centre[1] + down * (size[1] / 2 - radius)
        for degrees in range(90 * quarter, 90 * quarter + 1 + (90 if radius else 0), 9):
            angle = math.radians(degrees)
            points.append((x + radius * math.cos(angle), y + radius * math.sin(angle)))
    return points
