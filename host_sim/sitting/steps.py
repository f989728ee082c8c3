"""The steps of a key script, and what each does to a virtual Pico."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from host_sim.pico import VirtualPico
from host_sim.pico.virtual_pico import BOOT_MS
from host_sim.sitting.key_names import key_named

TAP_MS = 60
_LOOK_MS = 20
_PATIENCE_MS = 10_000  # a board whose flash fails never comes to rest


class Step(NamedTuple):
    """One line of a script. `word` is a key's name or a file's."""

    verb: str
    seat: int = 0
    word: str = ""
    ms: int = 0

    def __str__(self) -> str:
        timed = self.verb in ("hold", "wait")
        parts = [self.verb != "tap" and self.verb, self.seat, self.word, timed and str(self.ms)]
        return " ".join(str(part) for part in parts if part)


def perform(
    steps: Iterable[Step], pico: VirtualPico, save: Callable[[str, Path], object] | None = None
) -> Iterator[int]:
    """Do the steps, and yield each time in ms that the caller must let pass.

    `save` gets the verb and the file of each `png` and `lamps` step.
    """
    for step in steps:
        if step.verb in ("tap", "hold", "down"):
            pico.press(step.seat, key_named(step.seat, step.word))
        if step.verb in ("tap", "hold", "wait"):
            yield TAP_MS if step.verb == "tap" else step.ms
        if step.verb in ("tap", "hold", "up"):
            pico.release(step.seat, key_named(step.seat, step.word))
        if step.verb in ("tap", "hold"):
            yield TAP_MS
        elif step.verb == "unplug":
            pico.unplug(step.seat)
        elif step.verb == "plug":
            pico.plug(step.seat)
        elif step.verb in ("power-cycle", "power-cut"):
            if step.verb == "power-cycle":
                yield from saving(pico)
            pico.power_cycle()
            yield from starting(pico)
        elif step.verb in ("png", "lamps") and save:
            save(step.verb, Path(step.word))


def starting(pico: VirtualPico) -> Iterator[int]:
    """The times to let pass until a board that was just switched on takes keys."""
    yield BOOT_MS
    yield from _while(lambda: pico.status()["phase"] == "starting")


def saving(pico: VirtualPico) -> Iterator[int]:
    """The times to let pass until the board has written what it keeps for a pause."""
    return _while(lambda: bool(pico.status().get("unsaved")))


def _while(pending: Callable[[], bool]) -> Iterator[int]:
    for _ in range(_PATIENCE_MS // _LOOK_MS):
        if not pending():
            return
        yield _LOOK_MS


def run_steps(steps: Iterable[Step], pico: VirtualPico) -> None:
    """Do the steps on the virtual clock, as fast as it goes."""
    for ms in perform(steps, pico):
        pico.run(ms)
