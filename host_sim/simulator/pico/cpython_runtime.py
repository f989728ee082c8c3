"""Runs the unchanged firmware in this Python, in modules of its own that see only the fakes."""

import __future__

import array
import binascii
import builtins
import hashlib
import json
import struct
import sys
import traceback
from collections.abc import Sequence
from functools import cache
from importlib.util import resolve_name
from pathlib import Path
from types import CodeType, ModuleType, SimpleNamespace
from typing import TYPE_CHECKING, Any

from host_sim.core import shipped
from host_sim.core.profile import Profile
from host_sim.device.image import bundle
from host_sim.simulator.pico import fakes
from host_sim.simulator.pico.fake_files import FakeFiles
from host_sim.simulator.pico.hardware import FAKES, Hardware
from host_sim.simulator.pico.watching import WATCHER, watched_source

if TYPE_CHECKING:
    from lightboard.status import Offer, Status


@cache
def _code(path: Path) -> CodeType:
    # MicroPython never evaluates annotations.
    flags = __future__.annotations.compiler_flag
    code: CodeType = compile(watched_source(path), path, "exec", flags, dont_inherit=True)
    return code


def _traceback(error: BaseException) -> str:
    return "".join(traceback.format_exception(error))


class CPythonRuntime:
    """Each instance imports the firmware afresh, so a power cycle drops all of its state."""

    def __init__(self, hardware: Hardware, profile: Profile) -> None:
        self._hardware = hardware
        wifi = hardware.radio.wifi if profile.phones else None
        self._sources = bundle.sources(profile, wifi) | FAKES
        self._files = files = FakeFiles(hardware, bundle.data_files(profile, wifi))
        self._sys = SimpleNamespace(
            path=[""],
            implementation=SimpleNamespace(name="micropython", version=(1, 29, 0, "")),
            print_exception=self._print_exception,
        )
        self.modules: dict[str, Any] = {
            "array": array,
            "binascii": binascii,
            "hashlib": hashlib,
            "gc": SimpleNamespace(collect=lambda: None, threshold=lambda _: None),
            "json": json,
            "os": files,
            "struct": struct,
            "sys": self._sys,
        }
        self._sys.modules = self.modules
        self._builtins = {
            **vars(builtins),
            "__import__": self._import,
            "open": files.open,
            "print": self._print,
        }
        self._main: dict[str, Any] = {"__name__": "__main__", "__builtins__": self._builtins}
        vars(self.load("fakes.link")).update(
            call=self._call,
            ticks_ms=hardware.clock.ticks_ms,
            exception_in_flight=sys.exception,
            note_caught=lambda error: hardware.caught.append(_traceback(error)),
        )
        self.modules.update({name: self.load(f"fakes.{name}") for name in fakes.MODULES})
        self._builtins[WATCHER] = self.load("fakes.caught").caught

    def run(self) -> None:
        """Run main.py, for as long as it runs."""
        try:
            exec(_code(shipped.MAIN), self._main)
        except Exception as error:
            self._print_exception(error)

    def status(self) -> "Status | None":
        """The board's public status, or nothing before there is a board."""
        return self._main["board"].status() if "board" in self._main else None

    def offers(self, seat: int) -> "list[Offer]":
        """What a seat, from 0, can do now."""
        return self._main["board"].offers(seat) if "board" in self._main else []

    def hand(self, seat: int) -> "list[Offer]":
        """What it has left to pick from."""
        return self._main["board"].hand(seat) if "board" in self._main else []

    def record(self) -> str:
        """The current game's record, or nothing."""
        table = self._main["board"].table if "board" in self._main else None
        return "".join(table.saves.record.lines()) if table and table.saves.record else ""

    def sync(self) -> None:
        """The console and the flash are always up to date."""

    def stop(self) -> None:
        """The power is gone."""
        self._files.powered = False

    def _call(self, what: int, first: int = 0, second: int = 0, data: Any = b"") -> int:
        answer = self._hardware.serve(what, first, second, data)
        if isinstance(answer, int):
            return answer
        memoryview(data)[: len(answer)] = answer
        return len(answer)

    def _print(self, *words: object, sep: str = " ", end: str = "\n") -> None:
        self._hardware.console.append(sep.join(map(str, words)) + end)

    def _print_exception(self, error: BaseException, file: Any = None) -> None:
        (file.write if file else self._hardware.console.append)(_traceback(error))

    def _import(
        self,
        name: str,
        importer: dict[str, Any] | None = None,
        _locals: object = None,
        fromlist: Sequence[str] | None = (),
        level: int = 0,
    ) -> Any:
        name = resolve_name("." * level + name, (importer or {}).get("__package__"))
        module = self.load(name)
        for item in fromlist or ():
            if not hasattr(module, item):
                self.load(f"{name}.{item}")
        return module if fromlist else self.modules[name.split(".")[0]]

    def load(self, name: str) -> Any:
        """Import a module as the firmware would."""
        if name in self.modules:
            return self.modules[name]
        package, _, last = name.rpartition(".")
        parent = self.load(package) if package else None
        if name in self.modules:  # its package has imported it meanwhile
            return self.modules[name]
        stems = [f"{folder}/{name.replace('.', '/')}" for folder in self._sys.path]
        candidates = [stem + ending for stem in stems for ending in ("/__init__.py", ".py")]
        found = next((path for path in candidates if path in self._sources), None)
        if found is None:
            raise ImportError(f"no module named '{name}'")
        module = self.modules[name] = ModuleType(name)
        module.__package__ = name if found.endswith("/__init__.py") else package
        vars(module)["__builtins__"] = self._builtins
        exec(_code(self._sources[found]), vars(module))
        if parent:
            setattr(parent, last, module)
        return module
