"""Does the steps of a key script picture by picture, with the board at rest before each step."""

from collections import deque
from collections.abc import Iterable, Iterator

from host_sim.simulator.pico.still_pico import StillPico
from host_sim.simulator.scripting.steps import ScriptStep, perform

_POLL_MS = 20
_PATIENCE_MS = 60_000


def each_picture(steps: Iterable[ScriptStep], pico: StillPico) -> Iterator[None]:
    """Yield at each new picture that the steps bring. The board waits meanwhile."""
    deque(_until_rest(pico))
    for step in steps:
        for ms in perform([step], pico):
            yield from _let_pass(ms, pico)
        yield from _until_rest(pico)


def run_to_picture(steps: Iterable[ScriptStep], pico: StillPico, number: int | None = None) -> None:
    """Stop at the picture of that number, from 1, that the steps bring, or else at their end."""
    for count, _ in enumerate(each_picture(steps, pico), 1):
        if count == number:
            return
    if number:
        raise ValueError(f"these steps bring no picture number {number}")


def _until_rest(pico: StillPico) -> Iterator[None]:
    for _ in range(_PATIENCE_MS // _POLL_MS):
        yield from _let_pass(_POLL_MS, pico)
        if pico.is_at_rest:
            return
    raise RuntimeError(f"the board does not come to rest at '{pico.status()['phase']}'")


def _let_pass(ms: int, pico: StillPico) -> Iterator[None]:
    end_us = pico.now_us + 1000 * ms
    while pico.now_us < end_us:
        before = pico.pictures
        pico.run((end_us - pico.now_us) / 1000)
        if pico.pictures != before:
            yield
