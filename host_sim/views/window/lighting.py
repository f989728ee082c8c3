"""The spot that an LED throws on the sheet."""

import math
from functools import lru_cache

import pygame
from pygame import Surface

from host_sim.views.model.colours import Rgb, hue, mix, strength

_HALO_REACH = 3.3  # in radii of the spot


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
