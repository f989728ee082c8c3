"""Paints the board: its printed sheet in a dim room, the lamps shining through, and wooden cars."""

from collections.abc import Sequence
from functools import lru_cache

import pygame
from pygame import Rect, Surface, Vector2

from host_sim.artwork.inks import SEATS
from host_sim.artwork.lamp_plan import LampPlan
from host_sim.artwork.shapes import Point
from host_sim.artwork.sheets import has_two_sheets, sheet
from host_sim.profile import Profile
from host_sim.views import theme
from host_sim.views.dim_room import dimmed
from host_sim.views.exposure import Rgb, mix
from host_sim.views.glow import halo, spot
from host_sim.views.shape_painter import paint_shapes
from host_sim.views.typesetter import badge, plate
from host_sim.views.wooden_cars import Parked

_WOOD = (226, 196, 150)


class BoardPainter:
    """For one profile and one size. It keeps each sheet that it has painted."""

    def __init__(self, profile: Profile, rect: Rect, lang: str) -> None:
        plan = self._plan = LampPlan(profile)
        self._profile, self._rect, self._lang = profile, rect, lang
        self._scale = rect.width / plan.side
        self.street = plan.block * self._scale
        narrowest = min(plan.windows.values())
        self._windows = [
            (self.to_pixels(place), plan.windows.get(place, narrowest) * self._scale)
            for place in profile.places
        ]
        self._sheets: dict[tuple[str, bool], Surface] = {}

    def to_pixels(self, point: Point) -> Vector2:
        """Where a point of the board, in mm, lies in the window."""
        return self._rect.center + Vector2(point) * self._scale

    def to_mm(self, point: Point) -> Point:
        """The reverse."""
        x, y = (Vector2(point) - self._rect.center) / self._scale
        return x, y

    def paint_sheet(self, surface: Surface, game: str, turned: bool) -> None:
        """A game's sheet, turned to seats 2 and 4 or not."""
        turned = turned and has_two_sheets(self._profile)
        if (game, turned) not in self._sheets:
            self._sheets[game, turned] = self._dim_sheet(game, turned)
        surface.blit(self._sheets[game, turned], self._rect)

    def paint_lamps(self, surface: Surface, leds: Sequence[Rgb]) -> None:
        """Light the pixels, from their bytes alone."""
        lit = [(led, *window) for led, window in zip(leds, self._windows, strict=True) if any(led)]
        for paint, flags in ((halo, pygame.BLEND_RGB_ADD), (spot, 0)):
            lights = [(paint(led, max(2, round(1.3 * radius))), at) for led, at, radius in lit]
            surface.fblits([(light, light.get_rect(center=at)) for light, at in lights], flags)

    def paint_cars(self, surface: Surface, cars: Sequence[Parked]) -> None:
        """Stand the wooden cars on the sheet."""
        for car in cars:
            image = _wooden_car(car.seat, round(0.36 * self.street * car.size), car.upright)
            surface.blit(image, image.get_rect(center=self.to_pixels(car.at)))

    def _dim_sheet(self, game: str, turned: bool) -> Surface:
        shapes = dimmed(sheet(self._profile, game, self._lang), self._plan.windows)
        return pygame.transform.rotate(
            paint_shapes(shapes, self._rect.size, self._scale), -90 * turned
        )


@lru_cache(maxsize=32)
def _wooden_car(seat: int, length: int, upright: bool) -> Surface:
    """Seen from above, with its seat's number on the roof."""
    red, green, blue = bytes.fromhex(SEATS[seat - 1][1:])
    paint, width = mix((red, green, blue), (255, 255, 255), 0.1), round(0.56 * length)
    edge = max(1, length // 20)
    image = plate((length, width), _WOOD, width // 3).copy()
    for size, colour in (
        ((length - 2 * edge, width - 2 * edge), paint),
        ((round(0.64 * length), width - 4 * edge), theme.PANEL),
    ):
        part = plate(size, colour, width // 4)
        image.blit(part, part.get_rect(center=image.get_rect().center))
    image = pygame.transform.rotate(image, 90 * upright)
    roof = badge(str(seat), width - 3 * edge, paint, theme.PANEL if seat == 4 else theme.TEXT)
    image.blit(roof, roof.get_rect(center=image.get_rect().center))
    return image
