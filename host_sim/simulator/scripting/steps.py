"""The steps of a key script, and what each does to a virtual Pico."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from host_sim.simulator.pico import VirtualPico
from host_sim.simulator.pico.virtual_pico import BOOT_MS
from host_sim.simulator.scripting.expectations import UnmetError, expect
from host_sim.simulator.scripting.key_names import key_named

TAP_MS = 60
PROGRAM_S = 10
_TAP_FRAMES = 4  # the pads are read once a frame, and a key counts when readings agree
_POLL_MS = 20
_PATIENCE_MS = 60_000  # enough to wake in the longest game that a record can hold


class ScriptStep(NamedTuple):
    """One line of a script. `word` is a key's name, a file's, or all that follows the verb."""

    verb: str
    seat: int = 0
    word: str = ""
    ms: int = 0
    line: int = 0  # where an `expect` stands

    def __str__(self) -> str:
        timed = self.verb in ("hold", "wait")
        parts = [self.verb != "tap" and self.verb, self.seat, self.word, timed and str(self.ms)]
        return " ".join(str(part) for part in parts if part)


def _raise(error: UnmetError) -> None:
    raise error


def perform(
    steps: Iterable[ScriptStep],
    pico: VirtualPico,
    save: Callable[[str, Path], object] | None = None,
    unmet: Callable[[UnmetError], object] = _raise,
) -> Iterator[int]:
    """Do the steps, and yield each time in ms that the caller must let pass.

    `save` gets the verb and the file of each `png` and `lamps` step.
    """
    for verb, seat, word, ms, line in steps:
        match verb:
            case "tap" | "hold":
                pico.press(seat, key_named(seat, word))
                yield from _noticed(pico, tap_ms(pico) if verb == "tap" else ms)
                pico.release(seat, key_named(seat, word))
                yield from _noticed(pico, tap_ms(pico))
            case "down" | "up":
                (pico.press if verb == "down" else pico.release)(seat, key_named(seat, word))
            case "wait":
                yield ms
            case "plug" | "unplug":
                (pico.plug if verb == "plug" else pico.unplug)(seat)
            case "power-cycle" | "power-cut":
                if verb == "power-cycle":
                    yield from saving(pico)
                pico.power_cycle()
                yield from starting(pico)
            case "png" | "lamps" if save:
                save(verb, Path(word))
            case "pin":
                pin, volts = word.split()
                pico.hardware.pins.set_volts(int(pin), None if volts == "open" else float(volts))
            case "expect" if error := (yield from expect(word, line, pico)):
                unmet(error)


def run_steps(steps: Iterable[ScriptStep], pico: VirtualPico) -> None:
    """Do the steps on the virtual clock, as fast as it goes."""
    for ms in perform(steps, pico):
        pico.run(ms)


def tap_ms(pico: VirtualPico) -> int:
    """How long a tap keeps its key down, and then up. Only a very long chain makes it longer."""
    return max(TAP_MS, _TAP_FRAMES * pico.leds.frame_us // 1000)


def pad_time_us(pico: VirtualPico) -> int:
    """The virtual time without that of flash writes, during which the board reads no pad."""
    return pico.now_us - pico.flash_us


def starting(pico: VirtualPico) -> Iterator[int]:
    """The times to let pass until a board that was just switched on takes keys."""
    if pico.firmware.package:
        yield BOOT_MS
    yield from _while(lambda: pico.status()["phase"] == "starting")


def saving(pico: VirtualPico) -> Iterator[int]:
    """The times to let pass until the board has written what it keeps for a pause."""
    return _while(lambda: pico.status()["unsaved"])


def to_its_end(pico: VirtualPico) -> Iterator[ScriptStep]:
    """The steps that give another program its time, if no script says how much."""
    for _ in range(PROGRAM_S * 1000 // _POLL_MS):
        if not pico.is_idle:
            yield ScriptStep("wait", ms=_POLL_MS)


def _noticed(pico: VirtualPico, ms: int) -> Iterator[int]:
    end_us = pad_time_us(pico) + 1000 * ms
    while (left_us := end_us - pad_time_us(pico)) > 0:
        yield -(-left_us // 1000)


def _while(pending: Callable[[], bool]) -> Iterator[int]:
    for _ in range(_PATIENCE_MS // _POLL_MS):
        if not pending():
            return
        yield _POLL_MS
