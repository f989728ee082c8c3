"""What a pad reports, with the driver alone on either wiring."""

import pytest

from host_sim.device.image.flash import Flash
from host_sim.simulator.pico.clock import Clock
from host_sim.simulator.pico.cpython_runtime import CPythonRuntime
from host_sim.simulator.pico.hardware import Hardware
from lightboard.keys import GARBLED, JAMMED, RELEASED, UNPLUGGED
from tests.fingers import WIRINGS


class Bench:
    """Seat 1's pad, polled as the board does it: every 6 ms, and every 2 while it settles."""

    def __init__(self, profile, seed=0, held=()):
        self.clock = Clock(pause=pytest.fail)
        self.clock.deadline_us = 10**12
        self.hardware = Hardware(profile, self.clock, Flash(), seed)
        self.keypad = self.hardware.pads[1]
        for key in held:
            self.keypad.move(key, True, 0)
        self.clock.spend(10_000)
        driver = CPythonRuntime(self.hardware, profile).load("lightboard.drivers.pads")
        self.pad = driver.open_pads(profile.model_dump()["pads"])[0][1]

    def touch(self, *touches):
        """Each is a key, and the ms from now at which it goes down and up."""
        moves = [(ms, key, ms == down) for key, down, up in touches for ms in (down, up)]
        for ms, key, down in sorted(moves):
            self.keypad.move(key, down, self.clock.now_us + round(1000 * ms))

    def poll(self):
        report = self.pad.poll(self.clock.ticks_ms())
        self.clock.spend(2000 if self.pad.settling else 6000)
        return report

    def timed_reports(self, ms):
        end, reports = self.clock.now_us + 1000 * ms, []
        while self.clock.now_us < end:
            if (report := self.poll()) is not None:
                reports.append((report, self.clock.now_us))
        return reports

    def reports(self, *touches, ms=400):
        self.touch(*touches)
        return [report for report, _ in self.timed_reports(ms)]


@pytest.fixture(params=WIRINGS)
def profile(request):
    return WIRINGS[request.param]


@pytest.fixture
def bench(profile):
    return Bench(profile)


def test_each_key_is_itself_and_takes_the_same_time(profile):
    times = set()
    for key in range(16):
        bench = Bench(profile)
        bench.touch(*((key, 200.37 * tap, 200.37 * tap + 60) for tap in range(30)))
        reports, moments = zip(*bench.timed_reports(6100), strict=True)
        assert reports == (key, RELEASED) * 30
        times.add(moments)
    assert len(times) == 1


@pytest.mark.parametrize("seed", range(20))
def test_a_rolled_key_comes_at_most_a_pass_earlier_or_later_than_another(profile, seed):
    moments = []
    for first, second in ((1, 2), (1, 13), (13, 1), (6, 8), (11, 7)):
        bench = Bench(profile, seed)
        bench.touch((first, 0, 70 + seed), (second, 50 + seed / 3, 140))
        moments.append(dict(bench.timed_reports(200))[second])
    assert max(moments) - min(moments) <= 6000 + 2000  # the pause, and a scan on the bus


def test_a_roll_is_read_apart_when_a_frame_holds_up_the_second_reading(bench):
    bench.touch((4, 0, 80), (6, 20, 100))
    bench.clock.spend(10_000)
    bench.poll()
    bench.clock.spend(16_000)
    assert bench.reports() == [4, 6, RELEASED]


def test_a_rolled_key_counts_and_stays_held_when_the_first_goes_up(bench):
    assert bench.reports((4, 0, 80), (6, 30, 200)) == [4, 6, RELEASED]


def test_the_hold_of_a_key_ends_with_it(bench):
    assert bench.reports((4, 0, 200), (6, 30, 100)) == [4, 6, JAMMED, RELEASED]


def test_two_keys_together_are_garbled(bench):
    assert bench.reports((4, 0, 80), (9, 0.5, 80)) == [GARBLED, JAMMED, RELEASED]


def test_a_ghost_is_garbled(bench):
    assert bench.reports((0, 0, 150), (1, 40, 150), (4, 80, 150))[:3] == [0, 1, GARBLED]


def test_a_contact_that_is_gone_at_the_second_reading_is_garbled(bench):
    bench.touch((5, 0, 8))
    bench.clock.spend(7000)
    assert bench.reports() == [GARBLED, RELEASED]


def test_and_takes_with_it_a_key_that_has_come_meanwhile(bench):
    bench.touch((5, 0, 50), (15, 52, 130))
    bench.clock.spend(45_000)
    bench.poll()
    bench.clock.spend(12_000)
    assert bench.reports()[0] == GARBLED


@pytest.mark.parametrize("unread_from_ms", range(0, 45, 4))
def test_a_tap_of_80_ms_outlasts_40_ms_unread(bench, unread_from_ms):
    bench.touch((7, 20, 100))
    reports = bench.reports(ms=unread_from_ms)
    bench.clock.spend(40_000)
    assert reports + bench.reports() == [7, RELEASED]


def test_a_key_that_is_stuck_from_the_start_leaves_the_others_working(profile):
    bench = Bench(profile, held=[5])
    assert (bench.pad.down, bench.pad.state()) == (1 << 5, JAMMED)
    for key in set(range(16)) - {5}:
        assert bench.reports((key, 0, 50), ms=100) == [key, JAMMED]


def test_a_chattering_key_asks_for_quick_polls_only_for_a_moment(bench):
    bench.touch(*((3, 4 * turn, 4 * turn + 2) for turn in range(500)))
    calm_at, longest_us = bench.clock.now_us, 0
    while bench.clock.now_us < 2_000_000:
        bench.poll()
        if bench.pad.settling:
            longest_us = max(longest_us, bench.clock.now_us - calm_at)
        else:
            calm_at = bench.clock.now_us
    assert 0 < longest_us < 35_000


def test_a_key_that_went_down_while_the_bus_was_stuck_is_not_passed_over():
    bench = Bench(WIRINGS["expander"])
    bench.hardware.bus.jam()
    assert bench.reports((4, 0, 80)) == [UNPLUGGED, GARBLED, JAMMED, RELEASED]
