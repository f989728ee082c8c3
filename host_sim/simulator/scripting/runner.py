"""One run of the simulator: first the script's keys, then a person's."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from host_sim.simulator.pico import VirtualPico
from host_sim.simulator.scripting.expectations import UnmetError
from host_sim.simulator.scripting.key_names import name_of
from host_sim.simulator.scripting.steps import ScriptStep, pad_time_us, perform, tap_ms

_SLICE_MS = 500


class Runner:
    """Lets time pass on a virtual Pico. `log` is every step so far, as a script that repeats it."""

    def __init__(
        self,
        pico: VirtualPico,
        steps: Iterable[ScriptStep] = (),
        save: Callable[[str, Path], object] | None = None,
    ) -> None:
        self.pico = pico
        self.log: list[ScriptStep] = []
        self.pieces_file: Path | None = None  # where a view keeps the wooden pieces' places
        self.scripted = True  # a person's keys are ignored until the script has ended
        # Called in this order whenever time has passed, and at least every _SLICE_MS.
        self.watchers: list[Callable[[], object]] = []
        self.unmet: list[UnmetError] = []  # each `expect` that did not hold
        self._waits = perform(self._logged(steps), pico, save, self.unmet.append)
        self._wait_ms = 0
        self._queues: dict[int, deque[ScriptStep]] = {seat: deque() for seat in pico.profile.seats}
        self._down: set[tuple[int, int]] = set()
        self._pressed_us: dict[int, int] = {}  # by seat
        self._moved_us: dict[tuple[int, str], int] = {}  # by seat and key

    def finish_script(self) -> None:
        """Run the script to its end, as fast as it goes."""
        self.let_pass(self._waits)
        self.scripted = False

    def let_pass(self, times: Iterable[int]) -> None:
        """Run the board for each of those times in ms, apart from any script or person."""
        for ms in times:
            for done in range(0, ms, _SLICE_MS):
                self.pico.run(min(ms - done, _SLICE_MS))
                for watcher in self.watchers:
                    watcher()

    def advance(self, ms: int) -> None:
        """Let that much time pass, in which the script or the person presses keys."""
        self.let_pass(self._parts(ms))

    def press(self, seat: int, key: int) -> None:
        """A person presses a key, whatever other keys are down."""
        if not self.scripted and seat in self._queues and (seat, key) not in self._down:
            self._down.add((seat, key))
            self._queues[seat].append(ScriptStep("down", seat, name_of(seat, key)))

    def release(self, seat: int, key: int) -> None:
        """A person lets a key go. The pad still sees it down for the length of a tap."""
        if (seat, key) in self._down:
            self._down.remove((seat, key))
            self._queues[seat].append(ScriptStep("up", seat, name_of(seat, key)))

    def _parts(self, ms: int) -> Iterator[int]:
        while self.scripted and ms:
            if not self._wait_ms:
                following = next(self._waits, None)
                self.scripted = following is not None
                self._wait_ms = following or 0
            part = min(ms, self._wait_ms)
            self._wait_ms -= part
            ms -= part
            yield part
        if ms:
            self._move_keys()
            earlier = self.log.pop().ms if self.log and self.log[-1].verb == "wait" else 0
            self.log.append(ScriptStep("wait", ms=earlier + ms))
            yield ms

    def _move_keys(self) -> None:
        """Do each seat's next press or release, unless it comes too soon for a pad to see."""
        now_us = pad_time_us(self.pico)
        long_ago_us = now_us - 1000 * tap_ms(self.pico)
        for seat, queue in self._queues.items():
            if not queue or self._moved_us.get((seat, queue[0].word), long_ago_us) > long_ago_us:
                continue
            if queue[0].verb == "down":
                # Two presses at one seat are kept a tap apart, so that the pad sees which came
                # first.
                if self._pressed_us.get(seat, long_ago_us) > long_ago_us:
                    continue
                self._pressed_us[seat] = now_us
            self._moved_us[seat, queue[0].word] = now_us
            deque(perform(self._logged([queue.popleft()]), self.pico))

    def _logged(self, steps: Iterable[ScriptStep]) -> Iterator[ScriptStep]:
        for step in steps:
            self.log.append(step)
            yield step
