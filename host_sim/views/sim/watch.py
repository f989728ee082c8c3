"""`--watch`: restarts the virtual Pico when a file of its firmware is saved."""

import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from host_sim.core.errors import InputError
from host_sim.core.failures import user_message
from host_sim.core.firmware import Firmware
from host_sim.core.words.text import Text, said
from host_sim.simulator.pico import VirtualPico
from host_sim.simulator.scripting.steps import saving

_LOOK_S = 0.2
_RESTARTS = Text("{file} was saved, so the board restarts.")


class Watch:
    """`install` puts the firmware on the flash, where it has to be there to run."""

    def __init__(self, pico: VirtualPico, install: Callable[[], object], lang: str) -> None:
        self._pico, self._install, self._lang = pico, install, lang
        self._running = self._seen = _stamps(pico.firmware)
        self._looked_s = time.monotonic()

    def look(self) -> None:
        """Restart if files have changed, once two looks agree: an editor may save in steps."""
        if time.monotonic() - self._looked_s < _LOOK_S:
            return
        self._looked_s = time.monotonic()
        try:
            before, self._seen = self._seen, _stamps(self._pico.firmware)
            if self._running != self._seen == before:
                changed = dict(self._running.items() ^ self._seen.items())
                self._running = self._seen
                self._restart(min(changed), changed)
        except FileNotFoundError:  # an editor is just replacing it
            pass
        except (InputError, OSError) as error:
            self._tell(said(user_message(error), self._lang))

    def _restart(self, first: Path, changed: dict[Path, object]) -> None:
        pico = self._pico
        pico.firmware.check()  # until a mistake is mended, the board runs on as it is
        for ms in saving(pico):
            pico.run(ms)
        pico.power_off()
        self._tell(_RESTARTS.say(self._lang, file=first.name))
        pico.firmware = replace(pico.firmware)  # what was built from the old one is not kept
        if not pico.firmware.package:
            files = pico.firmware.files().items()
            pico.copy_to_flash({name: path for name, path in files if path in changed})
        self._install()
        pico.power_on()

    def _tell(self, text: str) -> None:
        self._pico.hardware.usb.show(f"[{text}]\n")


def _stamps(firmware: Firmware) -> dict[Path, object]:
    facts = {path: path.stat() for path in firmware.files().values()}
    return {path: (it.st_mtime_ns, it.st_size) for path, it in facts.items()}
