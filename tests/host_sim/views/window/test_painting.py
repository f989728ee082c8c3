"""The exposure of the lamps, the painter of shapes, and the bare picture."""

import colorsys
from itertools import pairwise

import pygame
import pytest

from host_sim.artwork.shapes import Box, Circle, Label, Paint, Polygon
from host_sim.views.model.colours import seen_on
from host_sim.views.window.camera import Camera
from host_sim.views.window.shape_painter import paint_shapes
from lightboard.display import palette
from tests.boards import DUEL, RACE

BLACK = (0, 0, 0)


@pytest.mark.parametrize("colour", palette.CHIPS)
def test_a_brighter_lamp_looks_brighter_and_keeps_its_hue(colour):
    leds = [
        tuple(-(-share * level // 256) for share in colour) for level in (1, 8, 20, 33, 78, 140)
    ]
    seen = [seen_on(BLACK, led) for led in leds]
    assert all(max(one) + 10 < max(other) for one, other in pairwise([BLACK, *seen[:-1]]))
    hues = [colorsys.rgb_to_hsv(*rgb)[0] for rgb in seen[2:]]
    assert max(hues) - min(hues) < 0.02


@pytest.mark.parametrize(
    ("shape", "area"),
    [
        (Circle((2, -1), 10, Paint("#ffffff")), 314),
        (Circle((0, 0), 10, Paint(stroke="#ffffff", width=2)), 126),
        (Box((0, 0), (20, 10), Paint("#ffffff"), 4), 186),
        (Polygon(((-10, 0), (10, 0), (10, 10)), Paint(stroke="#ffffff", width=1), False), 31),
    ],
)
def test_a_shape_covers_its_area(shape, area):
    image = paint_shapes([shape], (120, 120), 4)
    white = sum(image.get_at((x, y)).r for x in range(120) for y in range(120)) / 255
    assert white / 16 == pytest.approx(area, rel=0.06)


@pytest.mark.parametrize(
    ("turn", "edge", "middle"),
    [(0, "left", "centery"), (90, "top", "centerx"), (180, "right", "centery")],
)
def test_a_label_turns_clockwise_about_the_middle_of_its_capitals(turn, edge, middle):
    image = paint_shapes([Label((0, 0), "THE", 6, "#ffffff", "left", turn=turn)], (120, 120), 4)
    image.set_colorkey(BLACK)
    ink = image.get_bounding_rect()
    assert (getattr(ink, edge), getattr(ink, middle)) == pytest.approx((60, 60), abs=1)


@pytest.mark.parametrize("record", [DUEL, RACE], ids=["duel", "race"])
def test_a_bare_picture_keeps_its_sheet_in_the_menu(tabletop, record):
    def frame(camera):
        return pygame.image.tobytes(camera.picture().subsurface((0, 0, 800, 24)), "RGB")

    table = tabletop(strict=False)
    camera = Camera(table, "en", bare=True)
    at_first = frame(camera)
    table.play(record)
    in_the_game = frame(camera)
    table.leave()
    table.tap(1, "C2" if record == DUEL else "B2", "ok")
    assert table.phase == "options"
    assert frame(camera) == in_the_game
    assert (in_the_game == at_first) == (record == RACE)
