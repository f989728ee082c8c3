"""Which MicroPython can load the firmware as mpy-cross compiles it."""

from host_sim.errors import InputError

_OLDEST = (1, 23)  # the first with .mpy version 6.3
_TESTED = (1, 29)
_MPY = 6  # bytecode loads under any sub-version


def dotted(version: tuple[int, ...]) -> str:
    """A version as people write it."""
    return ".".join(str(part) for part in version)


def check_board(port: str, version: tuple[int, ...], mpy: int) -> None:
    """Refuse a running MicroPython, given its `sys.implementation._mpy`."""
    if version < _OLDEST or mpy & 0xFF != _MPY:
        raise _refusal(port, version)


def check_base(name: str, version: tuple[int, ...]) -> list[str]:
    """Refuse a MicroPython file, which does not name its .mpy version. Returns any warning."""
    if version < _OLDEST or version[0] != _TESTED[0]:
        raise _refusal(name, version)
    if version[:2] <= _TESTED:
        return []
    return [
        f"MicroPython {dotted(version)} is newer than this Lightboard. If the board stays dark, "
        f"use {dotted(_TESTED)}."
    ]


def _refusal(where: str, version: tuple[int, ...]) -> InputError:
    return InputError(
        f"{where}: MicroPython {dotted(version)} does not match the firmware's .mpy files: take "
        f"{dotted(_TESTED)} from micropython.org/download ({dotted(_OLDEST)} at the least)"
    )
