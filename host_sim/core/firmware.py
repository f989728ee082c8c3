"""The firmware that a command runs or installs: the shipped one, or the one in `--firmware`."""

import argparse
import ast
import fnmatch
import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from host_sim.core import shipped
from host_sim.core.errors import InputError

MAIN, BOOT = "/main.py", "/boot.py"

_NOT_FOR_THE_BOARD = (".*", "__pycache__", "node_modules", "venv", "tests", "conftest.py")
_MOST_FILES = 1000


@dataclass(frozen=True, eq=False)
class Firmware:
    """A folder with a main.py. Without the `package` it is some other MicroPython program."""

    folder: Path
    package: Path | None
    others: frozenset[Path] = frozenset()  # files that may lie there and are no part of it

    @property
    def tables(self) -> Path:
        """The folder of the bot's tables."""
        return self.folder / "tables"

    @property
    def page(self) -> Path:
        """The folder of the phones' page."""
        return self.folder / "page"

    def modules(self) -> dict[str, Path]:
        """Every Python file, by its path on the board."""
        return {name: path for name, path in self.files().items() if name.endswith(".py")}

    def files(self) -> dict[str, Path]:
        """Every file, by its path on the board. Tests and hidden files are left out."""
        found = dict(_files_in(self.folder, ""))
        if self.package and self.package.parent != self.folder:  # as in an installed wheel
            found.update(_files_in(self.package, "/lightboard"))
        return {name: path for name, path in found.items() if path not in self.others}

    def check(self) -> None:
        """Refuse a folder with no main.py, or a module that is no Python."""
        if not (self.folder / "main.py").is_file():
            raise InputError("{file}: this is not a folder with a main.py", file=self.folder)
        for path in self.modules().values():
            try:
                ast.parse(read_module(path))
            except (SyntaxError, ValueError) as error:
                raise InputError(
                    "{file}: line {line}: {cause}",
                    file=path,
                    line=getattr(error, "lineno", None) or 1,
                    cause=error.args[0],
                ) from None


SHIPPED = Firmware(shipped.FIRMWARE, shipped.PACKAGE)


def add_firmware_option(parser: argparse.ArgumentParser, more: str = "") -> None:
    """Give a command `--firmware`."""
    parser.add_argument(
        "--firmware", type=Path, metavar="DIR", help=f"a changed copy of the folder firmware{more}"
    )


def load_firmware(folder: Path | str | None, any_program: bool = False) -> Firmware:
    """The firmware in a folder, or else the shipped one."""
    if folder is None:
        return SHIPPED
    folder = Path(folder)
    package = folder.absolute() / "lightboard"
    firmware = Firmware(folder.absolute(), package if package.is_dir() else None)
    firmware.check()
    if not (firmware.package or any_program):
        raise InputError(
            "{file}: this is no copy of the folder firmware: only `sim` runs other programs",
            file=folder,
        )
    return firmware


def read_module(path: Path) -> bytes:
    """A module's source, without the byte order mark that MicroPython would stumble over."""
    return path.read_bytes().removeprefix(b"\xef\xbb\xbf")


def _files_in(folder: Path, prefix: str) -> Iterator[tuple[str, Path]]:
    count = 0
    for root, folders, names in os.walk(folder):
        folders[:] = _for_the_board(folders)
        here = Path(root)
        place = "".join(f"/{part}" for part in here.relative_to(folder).parts)
        for name in _for_the_board(names):
            if not (name.startswith("test_") and b"def test" in (here / name).read_bytes()):
                yield f"{prefix}{place}/{name}", here / name
        if (count := count + len(names)) > _MOST_FILES:
            raise InputError(
                "{file}: has more than {most} files: give the program a folder of its own",
                file=folder,
                most=_MOST_FILES,
            )


def _for_the_board(names: list[str]) -> list[str]:
    left_out = {name for pattern in _NOT_FOR_THE_BOARD for name in fnmatch.filter(names, pattern)}
    return sorted(set(names) - left_out)
