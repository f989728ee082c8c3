"""The firmware's speed, latency, CPU and heap on the virtual Pico. No figure is from hardware."""

import os
import random
import statistics
import time
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from benchmarks import scenarios
from benchmarks.measuring import say
from benchmarks.scenarios import Scenario
from host_sim.micropython.runtime import HEAP_KB, MicroPythonRuntime, Pass
from host_sim.pico import Flash, VirtualPico
from host_sim.pico.virtual_pico import BOOT_MS
from host_sim.profile import load_profile
from host_sim.sitting import autoplay
from host_sim.sitting.key_names import key_named
from host_sim.sitting.steps import Step, perform, run_steps
from lightboard.rules import Record

_SLICE_MS = 100
_REPEATS = 3


def headless_speed(scenario: Scenario) -> float:
    """Time at the table over the CPU time that simulating it takes."""
    start = time.process_time()
    with VirtualPico(load_profile("panel")) as pico:
        pico.run(BOOT_MS)
        run_steps(scenario(pico), pico)
        return pico.now_us / 1e6 / (time.process_time() - start)


def latencies(presses: int = 200) -> list[float]:
    """The ms from a key's first contact to the end of the frame with its blink, while cars pulse.

    For every other press, the three other seats hold a key too, which makes each scan a full one.
    """
    chance, results = random.Random(1), []
    with VirtualPico(load_profile("panel")) as pico:
        pico.run(BOOT_MS)
        run_steps(_waiting_race(pico), pico)
        blinks: list[int] = []

        def note_blink(us: int, _: bytes) -> None:
            red, green, blue = pico.leds.lamp("seat 1")[0]
            if red == green == blue > 0:
                blinks.append(us)

        pico.leds.watchers.append(note_blink)
        for press in range(presses):
            keys = [(seat, key_named(seat, "B2")) for seat in (1, 2, 3, 4)[: 1 + press % 2 * 3]]
            pico.run(chance.uniform(200, 300))
            blinks.clear()
            contact_us = pico.now_us
            for seat, key in keys:
                pico.press(seat, key)
            pico.run(120)
            results.append((blinks[0] - contact_us) / 1000)
            for seat, key in keys:
                pico.release(seat, key)
    return results


def _on_micropython(heap_kb: int = HEAP_KB, flash: Flash | None = None) -> VirtualPico:
    runtime = partial(MicroPythonRuntime, heap_kb=heap_kb)
    pico = VirtualPico(load_profile("panel"), runtime=runtime, flash=flash)
    pico.run(BOOT_MS)
    return pico


def _metered(scenario: Scenario) -> tuple[list[Pass], list[int], float]:
    """Each pass, the number of the animation that it is in (0 for none), and a bare loop's µs."""
    passes: list[Pass] = []
    animations: list[int] = []
    bare_us, count, was_busy = [], 0, False
    with _on_micropython() as pico:
        assert isinstance(pico.runtime, MicroPythonRuntime)
        for ms in perform(scenario(pico), pico):
            for start in range(0, ms, _SLICE_MS):
                bare_us.append(pico.runtime.meter(passes.append))
                pico.run(min(_SLICE_MS, ms - start))
                busy = pico.status()["busy"]
                count += busy and not was_busy
                animations += [count if busy else 0] * (len(passes) - len(animations))
                was_busy = busy
    return passes, animations, min(bare_us)


def cpu(scenario: Scenario) -> tuple[float, float, float, float]:
    """In bare loops: the mean pass, the mean pass that sends a frame, the latter in the busiest
    animation, and the worst pass of any animation.

    Runs repeat exactly, so each pass, like the bare loop, counts with its fastest time.
    """
    runs = [_metered(scenario) for _ in range(_REPEATS)]
    passes, animations, _ = runs[0]
    bare_us = min(run[2] for run in runs)
    same_passes = zip(*(run[0] for run in runs), strict=True)
    costs = [min(one.cpu_us for one in same) / bare_us for same in same_passes]
    frames = defaultdict(list)
    for cost, one, animation in zip(costs, passes, animations, strict=True):
        if one.sent_frame:
            frames[animation].append(cost)
    every_frame = [cost for group in frames.values() for cost in group]
    animated = [group for number, group in frames.items() if number] or [[0.0]]
    busiest, worst = max(map(statistics.mean, animated)), max(map(max, animated))
    return statistics.mean(costs), statistics.mean(every_frame), busiest, worst


def idle_allocation(pico: VirtualPico, ms: int = 3000) -> tuple[int, int]:
    """The frames sent while the board waits for that long, and the bytes allocated meanwhile."""
    assert isinstance(pico.runtime, MicroPythonRuntime)
    passes: list[Pass] = []
    pico.run(600)  # the answer to the last key is over
    pico.runtime.meter(passes.append)
    pico.run(ms)
    # A collection would show as a fall, so any change counts.
    changes = sum(abs(after.heap_bytes - before.heap_bytes) for before, after in pairwise(passes))
    return sum(one.sent_frame for one in passes), changes


def fits(scenario: Scenario, heap_kb: int, saved: Record | None = None) -> bool:
    """Whether a scenario runs to its end in that heap."""
    with _on_micropython(heap_kb, scenarios.flash_with(saved) if saved else None) as pico:
        try:
            run_steps(scenario(pico), pico)
        except (autoplay.StalledError, KeyError):
            return False
        return not pico.console() and not pico.status()["flash_trouble"]


def smallest_heap(scenario: Scenario, saved: Record | None = None) -> int:
    """The smallest heap in KB that is enough, by bisection to 2 KB."""
    too_small, enough = HEAP_KB - 64, HEAP_KB + 64
    while enough - too_small > 2:
        middle = (too_small + enough) // 2
        if fits(scenario, middle, saved):
            enough = middle
        else:
            too_small = middle
    return enough


def _waiting_race(pico: VirtualPico) -> Iterator[Step]:
    return autoplay.play(Record(scenarios.race_record().headers), pico)


def main() -> int:
    """Print each figure beside its goal. The exit status is 1 if one falls short."""
    if hasattr(os, "sched_setaffinity"):
        # The two Pythons take turns, which is quickest and steadiest on one core.
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    met = []
    for name in ("Reststrom", "Traffic Lights"):
        speed = headless_speed(scenarios.MODES[name])
        met.append(say(f"headless {name}: {speed:.0f} times the table's pace", "30", speed >= 30))
    times = latencies()
    median, worst = statistics.median(times), max(times)
    figure = f"key to frame: {median:.0f} ms at the median, {worst:.0f} at worst"
    met.append(say(figure, "50, 80", median <= 50 and worst <= 80))
    with _on_micropython() as pico:
        run_steps(_waiting_race(pico), pico)
        frames, allocated = idle_allocation(pico)
    met.append(say(f"waiting: {frames} frames allocate {allocated} bytes", "0", not allocated))
    for name, scenario in list(scenarios.MODES.items())[:4]:
        mean, frame, busiest, worst = cpu(scenario)
        figure = (
            f"{name}, in bare loops: a pass {mean:.2f}, one with a frame {frame:.2f}, "
            f"that in the busiest animation {busiest:.2f}, the worst single one {worst:.1f}"
        )
        met.append(say(figure, "a pass 2, the busiest animation 4", mean <= 2 and busiest <= 4))
    heaps = [(name, scenario, None) for name, scenario in scenarios.MODES.items()]
    for name, scenario, saved in (
        *heaps,
        ("all modes in a row", scenarios.evening, None),
        ("round 990 to past 1,000", scenarios.long_duel, scenarios.stand_off(990)),
    ):
        heap = smallest_heap(scenario, saved)
        met.append(say(f"{name}: {heap} KB of heap is enough", f"{HEAP_KB}", heap <= HEAP_KB))
    whole = fits(scenarios.long_duel, HEAP_KB, scenarios.stand_off(0))
    met.append(say(f"all 1,000 rounds in one sitting fit: {whole}", f"{HEAP_KB} KB", whole))
    return 0 if all(met) else 1


if __name__ == "__main__":
    raise SystemExit(main())
