"""Turns typed characters into taps and holds, since a terminal never says that a key is up."""

from collections.abc import Iterable
from itertools import takewhile
from typing import NamedTuple

from prompt_toolkit.input import Input
from prompt_toolkit.keys import Keys

from host_sim.simulator.scripting.key_names import name_of
from host_sim.simulator.scripting.runner import Runner
from host_sim.views.model.keyboard import LEFT, QWERTY, QWERTZ, RIGHT
from host_sim.views.model.table_top import TableTop
from lightboard.keys import BACK, GO, STOP

# A terminal gives characters, not places. The two layouts never clash, so both always work.
_PLACES = {
    letter: (block, place)
    for blocks in (QWERTY, QWERTZ)
    for block, letters in enumerate(blocks)
    for place, letter in enumerate(letters)
}
# The key that is held, and for how many ms: a little longer than the board asks.
_HOLDS: dict[str, tuple[int, int]] = {
    Keys.Escape: (STOP, 3200),
    Keys.Backspace: (BACK, 2200),
    Keys.Enter: (GO, 2200),
}
# A hold cannot act during an animation, and waits this long for its end.
_PATIENCE_MS = 7000
_TAP_MS = 150  # the longest that a queued tap keeps a pad busy


class _Hold(NamedTuple):
    seat: int
    key: int
    until_ms: int


def read_keys(keyboard: Input) -> list[str]:
    """The keys typed since the last call."""
    # Esc with more behind it is Alt or an unknown function key. Alone, it comes with the flush.
    typed = takewhile(lambda press: press.key != Keys.Escape, keyboard.read_keys())
    return [press.key for press in (*typed, *keyboard.flush_keys())]


class TypedKeys:
    """While a hold lasts, further keys are dropped."""

    def __init__(self, runner: Runner, top: TableTop) -> None:
        self._runner, self._top = runner, top
        self._hold: _Hold | None = None
        self._taps_end_ms = 0

    @property
    def holding(self) -> str:
        """The name of the key that is being held, if any."""
        return name_of(self._hold.seat, self._hold.key) if self._hold else ""

    def type(self, keys: Iterable[str]) -> None:
        """Act on what has been typed."""
        keyboard = self._top.keyboard
        for typed in keys:
            if typed == " ":
                self._top.page += 1
            if self._hold or self._runner.scripted:
                continue
            if typed in (Keys.Tab, Keys.BackTab):
                keyboard.pass_on(RIGHT if typed == Keys.Tab else LEFT)
            elif typed in _HOLDS:
                key, ms = _HOLDS[typed]
                self._runner.press(keyboard.host, key)
                self._hold = _Hold(keyboard.host, key, max(self._now(), self._taps_end_ms) + ms)
            elif typed.upper() in _PLACES and (found := keyboard.pad_key(*_PLACES[typed.upper()])):
                self._runner.press(*found)
                self._runner.release(*found)
                self._taps_end_ms = max(self._now(), self._taps_end_ms) + _TAP_MS

    def step(self) -> None:
        """Let go of a key that has been held for long enough."""
        if self._hold:
            patience = _PATIENCE_MS if self._top.status["busy"] else 0
            if self._now() >= self._hold.until_ms + patience:
                self._runner.release(self._hold.seat, self._hold.key)
                self._hold = None

    def _now(self) -> int:
        return self._runner.pico.now_us // 1000
