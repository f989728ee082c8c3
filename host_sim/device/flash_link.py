"""Installs firmware on a virtual Pico's flash, with the care that `deploy` takes of a real one."""

import hashlib
import posixpath
from collections.abc import Mapping

from littlefs import LFSStat

from host_sim.core.words.catalogue import ENGLISH
from host_sim.device.image.flash import Flash
from host_sim.device.link import FOLDER
from host_sim.device.plan import make_plan, make_room


def install(files: Mapping[str, bytes], flash: Flash) -> dict[str, str]:
    """Bring the flash up to date, with its saves. Returns the new names of files set aside."""
    link = _FlashLink(flash)
    plan = make_plan(link, files, ENGLISH)
    make_room(plan, link)
    flash.put(plan.write)
    return plan.set_aside


class _FlashLink:
    """As `Link`, with no board in between."""

    def __init__(self, flash: Flash) -> None:
        self._flash, self._files = flash, flash.mount()

    def capacity(self) -> int:
        return len(self._flash.image)

    def tree(self) -> dict[str, int]:
        return {
            posixpath.join(folder, entry.name): (
                FOLDER if entry.type == LFSStat.TYPE_DIR else entry.size
            )
            for folder, _, _ in self._files.walk("/")
            for entry in self._files.scandir(folder)
        }

    def digest(self, path: str) -> bytes:
        return hashlib.sha256(self.read(path)).digest()

    def read(self, path: str) -> bytes:
        with self._files.open(path, "rb") as file:
            return bytes(file.read())

    def rename(self, path: str, new_path: str) -> None:
        self._files.rename(path, new_path)

    def remove(self, path: str) -> None:
        self._files.remove(path)

    remove_folder = remove

    def make_folder(self, path: str) -> None:
        self._files.mkdir(path)
