"""The virtual hardware is as awkward as the real one."""

import random

import pytest

from host_sim.core.profile import load_profile
from host_sim.simulator.pico.clock import Clock
from host_sim.simulator.pico.fakes.link import IN, OPEN_DRAIN, OUT, PULL_UP
from host_sim.simulator.pico.i2c_bus import I2CBus
from host_sim.simulator.pico.keypad import Keypad
from host_sim.simulator.pico.led_chain import LedChain
from host_sim.simulator.pico.pins import DRIVES_LOW, PULLS_UP, PadOnPins, Pins


@pytest.fixture
def clock():
    clock = Clock(pause=pytest.fail)
    clock.deadline_us = 10**9
    return clock


def keypad(seed=0):
    return Keypad([0, 1, 2, 3], [4, 5, 6, 7], random.Random(seed))


def test_contacts_bounce_for_at_most_5_ms_whatever_the_key():
    traces = []
    for key in (0, 9):
        pad = keypad()
        pad.latch = 0xF0
        pad.move(key, True, 0)
        traces.append([pad.read(us) != 0xF0 for us in range(10, 8000, 10)])
    assert traces[0] == traces[1]
    assert not all(traces[0][:500])
    assert all(traces[0][500:])


def test_three_keys_make_a_ghost():
    pad = keypad()
    for key in (0, 1, 4):
        pad.move(key, True, 0)
    pad.latch = 0b1111_1101  # the second row, which has only its first key down
    assert pad.read(10_000) >> 4 == 0b1100


def test_the_bus_charges_wire_time_and_refuses_what_a_real_one_does(clock):
    bus = I2CBus(clock, sda=4, scl=5)
    bus.expanders[0x20] = keypad()
    with pytest.raises(ValueError, match="bad SCL pin"):
        bus.configure(1, 4, 5, 100_000, 2000)
    bus.configure(0, 4, 5, 100_000, 2000)
    assert (bus.read(0, 0x20), clock.now_us) == (b"\xff", 200)
    with pytest.raises(OSError, match="EIO"):
        bus.read(0, 0x24)
    bus.configure(0, 4, 5, 400_000, 2000)
    with pytest.raises(OSError, match="EIO"):
        bus.read(0, 0x20)


@pytest.mark.parametrize(
    ("clocks", "low_us", "stop", "freed"),
    [(9, 5, True, True), (8, 5, True, False), (9, 5, False, False), (9, 1, True, False)],
)
def test_only_nine_clocks_and_a_stop_free_a_stuck_bus(clock, clocks, low_us, stop, freed):
    bus = I2CBus(clock, sda=4, scl=5)
    bus.jam()
    assert not bus.level(4, PULLS_UP)
    for pin in [5] * clocks + [4] * stop:
        bus.drive(pin, DRIVES_LOW)
        clock.spend(low_us)
        bus.drive(pin, PULLS_UP)
    bus.configure(0, 4, 5, 100_000, 2000)
    with pytest.raises(OSError, match="EIO" if freed else "ETIMEDOUT"):
        bus.read(0, 0x24)


def test_a_pad_on_pins_needs_pull_ups_and_open_drains(clock):
    pad, pins, faults = keypad(), Pins(clock), set()
    pins.wired = dict.fromkeys(range(2, 10), PadOnPins(pad, list(range(2, 10)), clock, faults))
    assert not pins.read(7)
    pins.init(7, IN, PULL_UP)
    pad.move(1, True, 0)
    clock.spend(6000)
    assert pins.read(7)
    pins.init(2, OPEN_DRAIN)
    assert (pins.read(7), faults) == (False, set())
    pins.write(3, 1)
    pins.init(3, OUT)
    assert len(faults) == 1


def test_a_frame_takes_30_us_a_pixel_and_needs_a_pause_to_latch(clock):
    leds = LedChain(load_profile("panel"), clock)
    leds.send(16, (320, 900, 700, 590), bytes(768))
    assert (clock.now_us // 256, leds.faults) == (30, set())
    leds.send(16, (320, 900, 700, 590), bytes(768))
    assert len(leds.faults) == 1
