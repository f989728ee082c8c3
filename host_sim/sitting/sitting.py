"""One run of the simulator: first the script's keys, then a person's."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from host_sim.pico import VirtualPico
from host_sim.sitting.key_names import name_of
from host_sim.sitting.steps import TAP_MS, Step, perform


class Sitting:
    """Lets time pass on a virtual Pico. `log` is every step so far, as a script that repeats it."""

    def __init__(
        self,
        pico: VirtualPico,
        steps: Iterable[Step] = (),
        save: Callable[[str, Path], object] | None = None,
    ) -> None:
        self.pico = pico
        self.log: list[Step] = []
        self.scripted = True  # a person's keys are ignored until the script has ended
        # Called after each `advance`.
        self.watchers: list[Callable[[], object]] = []
        self._waits = perform(self._logged(steps), pico, save)
        self._wait_ms = 0
        self._queues: dict[int, deque[Step]] = {seat: deque() for seat in pico.profile.seats}
        self._down: dict[int, int] = {}
        self._free_at_us = dict.fromkeys(self._queues, 0)

    def finish_script(self) -> None:
        """Run the script to its end, as fast as it goes."""
        for ms in self._waits:
            self.pico.run(ms)
        self.scripted = False

    def advance(self, ms: int) -> None:
        """Let that much time pass."""
        while self.scripted and ms:
            if not self._wait_ms:
                following = next(self._waits, None)
                self.scripted = following is not None
                self._wait_ms = following or 0
            part = min(ms, self._wait_ms)
            self.pico.run(part)
            self._wait_ms -= part
            ms -= part
        if ms:
            self._move_keys()
            earlier = self.log.pop().ms if self.log and self.log[-1].verb == "wait" else 0
            self.log.append(Step("wait", ms=earlier + ms))
            self.pico.run(ms)
        for watcher in self.watchers:
            watcher()

    def press(self, seat: int, key: int) -> None:
        """A person presses a key. Typists overlap their keys, which on a pad would be no key."""
        if not self.scripted and seat in self._queues:
            if seat in self._down:
                self.release(seat, self._down[seat])
            self._down[seat] = key
            self._queues[seat].append(Step("down", seat, name_of(seat, key)))

    def release(self, seat: int, key: int) -> None:
        """A person lets it go. However quick that was, the pad feels a whole tap."""
        if self._down.get(seat) == key:
            del self._down[seat]
            self._queues[seat].append(Step("up", seat, name_of(seat, key)))

    def _move_keys(self) -> None:
        for seat, queue in self._queues.items():
            if queue and self.pico.now_us >= self._free_at_us[seat]:
                self._free_at_us[seat] = self.pico.now_us + 1000 * TAP_MS
                deque(perform(self._logged([queue.popleft()]), self.pico))

    def _logged(self, steps: Iterable[Step]) -> Iterator[Step]:
        for step in steps:
            self.log.append(step)
            yield step
