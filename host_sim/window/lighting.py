"""The sheet with the room's lights turned down, and the spot that an LED throws on it."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import lru_cache

import pygame
from pygame import Surface

from host_sim.artwork.shapes import Circle, Label, Paint, Point, Shape
from host_sim.said.colours import Rgb, hue, ink_of, mix, rgb_of, strength

# What black and white come to.
_BLACK: Rgb = (9, 12, 22)
_WHITE: Rgb = (54, 57, 72)
# Bare paper over a dark lamp would be the lightest thing there, and pass for a faint lamp.
_UNLIT = "#1b1d28"
# The words are kept readable, which they would not be in a real dim room.
_WORDS: Rgb = (146, 156, 182)
_HALO_REACH = 3.3  # in radii of the spot


def dimmed(shapes: Iterable[Shape], windows: Mapping[Point, float]) -> list[Shape]:
    """The shapes in dim light. `windows` has the radius of the bare paper over each lamp."""
    unlit = [Circle(place, 1.04 * radius, Paint(_UNLIT)) for place, radius in windows.items()]
    return [*map(_dim_shape, shapes), *unlit]


def _dim_shape(shape: Shape) -> Shape:
    if isinstance(shape, Label):
        ink = rgb_of(shape.colour)
        return replace(shape, colour=ink_of(mix(_WORDS, ink, 0.5 if max(ink) > 160 else 0)))
    paint = replace(shape.paint, fill=_dim(shape.paint.fill), stroke=_dim(shape.paint.stroke))
    return replace(shape, paint=paint)


def _dim(colour: str | None) -> str | None:
    if colour is None:
        return None
    ink = rgb_of(colour)
    # Strong inks keep more of their colour, or the seats' garages could not be told apart.
    reach = (1 + 0.5 * (max(ink) - min(ink)) / 255) / 255
    return ink_of(
        round(b + (w - b) * c * reach) for b, w, c in zip(_BLACK, _WHITE, ink, strict=True)
    )


@lru_cache(maxsize=512)
def spot(led: Rgb, radius: int) -> Surface:
    """The spot itself, to be laid over the paper. Its middle is whiter the brighter it is."""
    power = strength(led)
    image = _disc(radius).copy()
    image.fill((*hue(led), round(255 * min(1, power * 1.08))), None, pygame.BLEND_RGBA_MULT)
    glare = mix((0, 0, 0), (255, 255, 255), min(0.6, max(0, 0.62 * (power - 0.5))))
    core = _fade(radius).copy()
    core.fill(glare, None, pygame.BLEND_RGB_MULT)
    image.blit(core, (0, 0), None, pygame.BLEND_RGB_ADD)
    return image


@lru_cache(maxsize=512)
def halo(led: Rgb, radius: int) -> Surface:
    """The light that the paper scatters around the spot, to be added to it."""
    image = _fade(round(radius * _HALO_REACH)).copy()
    power = min(1, 0.66 * strength(led) ** 2)
    image.fill(mix((0, 0, 0), hue(led), power), None, pygame.BLEND_RGB_MULT)
    return image


@lru_cache(maxsize=8)
def _disc(radius: int) -> Surface:
    image = Surface((2 * radius, 2 * radius), pygame.SRCALPHA)
    for at, distance in _distances(radius):
        inside = min(1, max(0, (1 - distance) / 0.36))
        image.set_at(at, (255, 255, 255, round(255 * inside * inside * (3 - 2 * inside))))
    return image


@lru_cache(maxsize=16)
def _fade(radius: int) -> Surface:
    image = Surface((2 * radius, 2 * radius), depth=32)
    for at, distance in _distances(radius):
        image.set_at(at, [round(255 * max(0, 1 - distance**2) ** 3)] * 3)
    return image


def _distances(radius: int) -> list[tuple[tuple[int, int], float]]:
    span = range(2 * radius)
    middle = radius - 0.5
    return [((x, y), math.hypot(x - middle, y - middle) / radius) for x in span for y in span]
