"""Both pixel drivers, with Adafruit's library as the outside reference."""

from itertools import pairwise, permutations

import pytest

from host_sim.simulator.micropython.runtime import MicroPythonRuntime
from lightboard.display.palette import FULL
from tests.boards import RACE, changed, sound_board

ORDERS = ["".join(order) for channels in ("RGB", "RGBW") for order in permutations(channels)]


def frames(build, driver, order, **options):
    with sound_board(changed(build, pixels={"driver": driver, "order": order}), **options) as table:
        table.tap(1, "go", "orange")
        return table.frames


@pytest.mark.parametrize("order", ORDERS)
def test_both_drivers_put_the_same_bytes_on_the_wire(order):
    direct = frames("markers", "direct", order)
    assert frames("markers", "adafruit", order) == direct
    assert len(direct[-1][1]) == 60 * len(order)


@pytest.mark.parametrize("build", ["panel", "markers"])
def test_adafruits_library_runs_unmodified_on_micropython(build):
    on_micropython = frames(build, "adafruit", "GRB", runtime=MicroPythonRuntime)
    assert on_micropython == frames(build, "direct", "GRB")


def test_a_red_pixel_is_the_second_byte_of_grb_at_its_place_in_the_zigzag(panel):
    panel.tap(1, "D3", "ok")  # the self-test begins with A1 in pure red
    place = 3 * 16 + (15 - 3)
    assert panel.leds.frame[3 * place : 3 * place + 3] == bytes([0, FULL, 0])


def test_an_unchanged_frame_is_sent_again_each_second(panel):
    panel.choose("counter")
    panel.run(500)
    panel.frames.clear()
    panel.run(5000)
    assert len({data for _, data in panel.frames}) == 1
    assert {(b - a) // 100_000 for (a, _), (b, _) in pairwise(panel.frames)} <= {9, 10}
    assert len(panel.frames) >= 4


def test_lamps_move_at_up_to_thirty_frames_a_second(panel):
    panel.play(RACE)
    for seat in (1, 3):
        panel.tap(seat, "B2", "go", "ok")
    panel.settle()  # the driver's lamp throbs
    panel.frames.clear()
    panel.run(10_000)
    assert 240 < len(panel.frames) <= 304
