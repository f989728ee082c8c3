"""A person's keys, in real time."""

from host_sim.sitting.key_names import key_named
from host_sim.sitting.sitting import Sitting
from host_sim.sitting.steps import Step
from tests.tabletop import sound_board


def test_clicks_within_one_frame_all_count_and_the_log_repeats_them(panel):
    sitting = Sitting(panel, [Step("tap", 1, "C3"), Step("tap", 1, "ok")])
    sitting.press(1, key_named(1, "B2"))  # ignored while the script runs
    while sitting.scripted:
        sitting.advance(17)
    for _ in range(3):
        sitting.press(2, key_named(2, "go"))
        sitting.release(2, key_named(2, "go"))
    for _ in range(40):
        sitting.advance(17)
    assert panel.status()["settings"]["count"] == 3
    with sound_board() as again:
        again.do(sitting.log)
        assert again.frames == panel.frames


def test_overlapping_keys_count_one_after_the_other(panel):
    sitting = Sitting(panel)
    sitting.advance(17)
    counter, ok = key_named(1, "C3"), key_named(1, "ok")
    for move in (sitting.press, sitting.release):
        move(1, counter)
        move(1, ok)
    for _ in range(20):
        sitting.advance(17)
    assert panel.phase == "counter"
