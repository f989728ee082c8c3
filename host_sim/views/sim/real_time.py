"""Runs the simulator in real time with no window or terminal, for phones, a port or `--watch`."""

import time

from host_sim.simulator.scripting.runner import Runner

_STEP_S = 0.005
_MOST_LATE_MS = 100  # time that a busy or sleeping computer has lost is not made up for


def run_in_real_time(runner: Runner, _lang: str) -> None:
    """Keep the virtual clock in step with the real one, until a signal ends the run."""
    done_ms = _now_ms()
    while True:
        time.sleep(_STEP_S)
        now_ms = _now_ms()
        runner.advance(min(now_ms - done_ms, _MOST_LATE_MS))
        done_ms = now_ms


def _now_ms() -> int:
    return time.monotonic_ns() // 1_000_000
