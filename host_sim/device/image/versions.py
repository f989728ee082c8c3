"""Which MicroPython can load the firmware as mpy-cross compiles it."""

from host_sim.core.errors import InputError
from host_sim.core.words.text import Text

_OLDEST = (1, 25)  # the first whose `next` takes a default
_TESTED = (1, 29)
_MPY = 6  # bytecode loads under any sub-version
_NEWER = Text(
    "MicroPython {version} is newer than this Lightboard. If the board stays dark, use {tested}."
)


def dotted(version: tuple[int, ...]) -> str:
    """A version as people write it."""
    return ".".join(str(part) for part in version)


def check_board(port: str, version: tuple[int, ...], mpy: int) -> None:
    """Refuse a running MicroPython, given its `sys.implementation._mpy`."""
    if version < _OLDEST or mpy & 0xFF != _MPY:
        raise _refusal(port, version)


def check_base(name: str, version: tuple[int, ...], lang: str) -> list[str]:
    """Refuse a MicroPython file, which does not name its .mpy version. Returns any warning."""
    if version < _OLDEST or version[0] != _TESTED[0]:
        raise _refusal(name, version)
    if version[:2] <= _TESTED:
        return []
    return [_NEWER.say(lang, version=dotted(version), tested=dotted(_TESTED))]


def _refusal(where: str, version: tuple[int, ...]) -> InputError:
    return InputError(
        "{where}: MicroPython {version} cannot run the firmware: take "
        "{tested} from micropython.org/download ({oldest} at the least)",
        where=where,
        version=dotted(version),
        tested=dotted(_TESTED),
        oldest=dotted(_OLDEST),
    )
