"""Lamps and glyphs."""

import json

from host_sim.core.profile import load_profile
from host_sim.device.image.bundle import profile_json
from lightboard.display.canvas import Canvas
from lightboard.display.lamps import Lamps
from lightboard.display.palette import BLUE, FULL, RED
from lightboard.display.rhythms import BLINK, THROB
from lightboard.games.reststrom.scene import CHIP_GLYPHS, COUNT_IN


def test_the_glyphs_differ_and_read_upside_down():
    assert len(set(CHIP_GLYPHS)) == 8
    for glyph in (*CHIP_GLYPHS, *COUNT_IN):
        assert {24 - cell for cell in glyph} == set(glyph)


def test_what_is_drawn_later_covers_a_rhythm():
    canvas = Canvas(Lamps(json.loads(profile_json(load_profile("markers")))))
    canvas.light("stick 1", RED, FULL, THROB)
    canvas.light("lock 1", BLUE, FULL)
    covered, beside = set(), set()
    for _ in range(20):
        canvas.beat()
        covered.add(bytes(canvas.frame[29 * 3 : 30 * 3]))
        beside.add(bytes(canvas.frame[28 * 3 : 29 * 3]))
    assert (len(covered), len(beside) > 3) == (1, True)


def test_a_lamp_can_be_lit_again_for_ever_and_a_missing_one_is_dropped():
    canvas = Canvas(Lamps(json.loads(profile_json(load_profile("markers")))))
    for _ in range(1000):
        canvas.light("A1", RED, FULL, BLINK)
        canvas.light("street 1AB", RED, FULL, BLINK)
    assert [at for at, level in enumerate(canvas.frame) if level] == [1]
