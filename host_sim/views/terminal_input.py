"""Turns typed characters into taps and holds, since a terminal never says that a key is up."""

import re
from typing import NamedTuple

from host_sim.sitting.key_names import name_of
from host_sim.sitting.sitting import Sitting
from host_sim.views.keyboard import LAYOUTS, LEFT, RIGHT
from host_sim.views.table_top import TableTop
from lightboard.table.keys import BACK, STOP

SHIFT_TAB = "\x1b[Z"

# A terminal gives characters, not places. The two layouts never clash, so both always work.
_KEYS = {
    letter: (block, key)
    for blocks in LAYOUTS.values()
    for block, letters in enumerate(blocks)
    for key, letter in enumerate(letters)
}
# The key that is held, and for how many ms: a little longer than the board asks.
_HOLDS = {"\x1b": (STOP, 3200), "\x7f": (BACK, 2200), "\b": (BACK, 2200)}
# A hold cannot act during an animation, and waits this long for its end.
_PATIENCE_MS = 7000
_TAP_MS = 150  # the longest that a queued tap keeps a pad busy
# An arrow or function key comes as Esc and further characters, none of which is a pad's key.
_TOKEN = re.compile(r"\x1b\[\[?[0-?]*[ -/]*[@-~]?|\x1bO.|\x1b[^\x1b]|.", re.DOTALL)


class _Hold(NamedTuple):
    seat: int
    key: int
    until_ms: int


class TerminalInput:
    """While a hold lasts, further keys are dropped."""

    def __init__(self, sitting: Sitting, top: TableTop) -> None:
        self._sitting, self._top = sitting, top
        self._hold: _Hold | None = None
        self._taps_end_ms = 0

    @property
    def holding(self) -> str:
        """The name of the key that is being held, if any."""
        return name_of(self._hold.seat, self._hold.key) if self._hold else ""

    def type(self, text: str) -> None:
        """Act on what has been typed."""
        keyboard = self._top.keyboard
        for token in _TOKEN.findall(text):
            if self._hold or self._sitting.scripted:
                return
            if token in ("\t", SHIFT_TAB):
                keyboard.pass_on(RIGHT if token == "\t" else LEFT)
            elif token in _HOLDS:
                key, ms = _HOLDS[token]
                self._sitting.press(keyboard.host, key)
                self._hold = _Hold(keyboard.host, key, max(self._now(), self._taps_end_ms) + ms)
            elif token.upper() in _KEYS:
                block, key = _KEYS[token.upper()]
                self._tap(keyboard.seats[block], key)

    def step(self) -> None:
        """Let go of a key that has been held for long enough."""
        if self._hold:
            patience = _PATIENCE_MS if self._top.situation.busy else 0
            if self._now() >= self._hold.until_ms + patience:
                self._sitting.release(self._hold.seat, self._hold.key)
                self._hold = None

    def _tap(self, seat: int | None, key: int) -> None:
        if seat:
            self._sitting.press(seat, key)
            self._sitting.release(seat, key)
            self._taps_end_ms = max(self._now(), self._taps_end_ms) + _TAP_MS

    def _now(self) -> int:
        return self._sitting.pico.now_us // 1000
