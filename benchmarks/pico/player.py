"""Fingers on the four pads, and eyes on the seats' lamps."""

from collections.abc import Callable
from random import Random

from benchmarks.pico import lamps
from benchmarks.pico.emulator import Emulator
from benchmarks.pico.panel import PURPLE
from benchmarks.pico.trace import Answer, Press, PressKind, Span

TAP_MS = 80
_BOUNCE_MS = 5
_LOOK_EVERY_MS = 10
_LIFTED_MS = 50  # two presses of one key within 40 ms may count as one
_FLICKER_MS = 600  # a refusal's 500 ms, with room to spare
_DARK_MS = 150  # longer than the dark half of a flicker
_PATIENCE_MS = 1000  # a press with no answer by then has none
_LONGEST_START_MS = 10_000
_WELCOME_KEY = PURPLE  # also B3: the menu and every saved game take it, and nothing starts


class Player:
    """Presses at a seat only when its last answer is over, so that each answer has one cause."""

    def __init__(self, emulator: Emulator, random: Random) -> None:
        self.trace = emulator.trace
        self.random = random
        self.lamps: tuple[str, ...] = ("seat",)  # the names of the lamps on which answers show
        self._emulator = emulator
        self._last: dict[int, Press] = {}

    def wait_until(self, done: Callable[[], object], most_ms: float) -> None:
        """Let time pass until something holds, or for that long."""
        end = self.trace.now + most_ms
        while self.trace.now < end and not done():
            self._emulator.run(min(end, self.trace.now + _LOOK_EVERY_MS))
            for press in self._last.values():
                if not press.answer and self.trace.now < press.contact.start + _PATIENCE_MS:
                    frames = self.trace.frames_from(press.contact.start)
                    press.answer = lamps.first_answer(frames, press.lamps)

    def wait(self, ms: float) -> None:
        """Let time pass."""
        self.wait_until(lambda: False, ms)

    def settle(self, *seats: int) -> None:
        """Wait until the keys at these seats are up and their answers are over."""
        self.wait_until(lambda: all(self._is_free(seat) for seat in seats), 5 * _PATIENCE_MS)

    def press(
        self,
        seat: int,
        key: int,
        kind: PressKind = PressKind.TAP,
        ms: float = TAP_MS,
        within: float = 100,
    ) -> Press:
        """Press at a random moment within so many ms of the seat being free. Returns at contact."""
        self.settle(seat)
        self.wait(self.random.uniform(0, within))
        return self.press_at(self.trace.now, seat, key, kind, ms)

    def press_at(self, at: float, seat: int, key: int, kind: PressKind, ms: float) -> Press:
        """Press at a given time, which may lie in the past if no pad has been read since."""
        for edge, closed in ((at, True), (at + ms, False)):
            count = 2 * self.random.randrange(4)
            bounces = sorted(self.random.uniform(0, _BOUNCE_MS) for _ in range(count))
            for number, delay in enumerate([0, *bounces]):
                self._emulator.set_key(edge + delay, seat, key, closed != bool(number % 2))
        names = tuple(f"{name} {seat}" for name in self.lamps)
        press = self._last[seat] = Press(seat, Span(at, at + ms), names, kind)
        self.trace.presses.append(press)
        return press

    def is_accepted(self, press: Press) -> bool:
        """Wait for the answer, and say whether it is the white one."""
        self.wait_until(lambda: press.answer, _PATIENCE_MS)
        return press.answer is not None and press.answer.accepted

    def tap_until_accepted(self) -> None:
        """Tap at seat 1 from power-on until a key is taken. A refusal does not count."""
        while self.trace.keys_count_at is None and self.trace.now < _LONGEST_START_MS:
            press = self.press_at(self.trace.now, 1, _WELCOME_KEY, PressKind.STEERING, TAP_MS)
            self.trace.presses.remove(press)
            self.wait_until(self._first_key_taken, TAP_MS + _LIFTED_MS)
            self.trace.keys_count_at = self._first_key_taken()
            # Treat the tap as refused, so that the next one waits: the blink may be a late one for
            # the tap before, with this tap's still to come.
            press.answer = Answer(press.contact.end, accepted=False)

    def _first_key_taken(self) -> float | None:
        # Frames before the first read of a pad are skipped: the light of power-on is white too.
        firsts = [reads[0] for reads in self.trace.reads.values() if reads]
        frames = self.trace.frames_from(min(firsts)) if firsts else []
        return lamps.first_blink(frames, f"{self.lamps[0]} 1")

    def _is_free(self, seat: int) -> bool:
        press, now = self._last.get(seat), self.trace.now
        if press is None:
            return True
        if now < press.contact.end + _LIFTED_MS:
            return False
        if press.answer is None:
            return now >= press.contact.start + _PATIENCE_MS
        if not press.answer.accepted and now < press.answer.at + _FLICKER_MS:
            return False
        # A key that has to wait for a new page or game blinks at once, and may flicker after that.
        recent = self.trace.frames_from(now - _DARK_MS)
        return not any(lamps.shows_answer(frame, lamp) for frame in recent for lamp in press.lamps)
