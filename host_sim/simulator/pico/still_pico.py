"""A virtual Pico for taking pictures, which then depend on what is shown and never on when."""

from collections.abc import Callable
from typing import Any, cast

from host_sim.core.profile import Profile
from host_sim.simulator.pico.cpython_runtime import CPythonRuntime
from host_sim.simulator.pico.virtual_pico import VirtualPico


class StillPico(VirtualPico):
    """Each rhythm stays at its first beat, which is its peak, and no seat's lamp answers a key.

    A picture is what the lamps show while the firmware has nothing to do but wait. `run` returns
    early at each new one. The board must not be power-cycled, as that loads the firmware afresh.
    """

    def __init__(self, profile: Profile) -> None:
        super().__init__(profile)
        self.pictures = 0  # how many have shown so far
        self.is_at_rest = False  # whether only a key can change the picture
        self._picture = b""
        load = cast(CPythonRuntime, self.runtime).load
        _wrap(load("lightboard.display.canvas").Canvas, "beat", lambda *_: None)
        _wrap(load("lightboard.display.signals").Signals, "answer", lambda *_: None)
        _wrap(load("lightboard.table.scheduler"), "work", self._watch_work)

    def _watch_work(self, work: Callable[..., bool], table: Any, now: int) -> bool:
        signals_change = table.display.signals_are_due
        worked = work(table, now)
        is_waiting = not (worked or signals_change)
        has_more = table.display._stage.drawing or table.alarm._action or table.saves.has_work
        self.is_at_rest = is_waiting and not has_more
        if is_waiting and self.leds.frame != self._picture:
            self._picture = self.leds.frame
            self.pictures += 1
            self._clock.deadline_us = self._clock.now_us
        return worked


def _wrap(owner: object, name: str, wrapper: Callable[..., object]) -> None:
    """Have the wrapper called in place of a function, which it gets as its first argument."""
    function = getattr(owner, name)
    setattr(owner, name, lambda *arguments: wrapper(function, *arguments))
