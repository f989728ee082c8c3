"""What `import` finds on the virtual Pico, besides the program's own modules."""

import sys

from . import link, machine, micropython, neopixel, network, random, select, socket, time
from .lacking import Lacking, lacking

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_BUILT_IN = dict(machine=machine, micropython=micropython, random=random, select=select, time=time)  # noqa: C408
_OF_THE_RADIO = dict(network=network, socket=socket)  # noqa: C408
# Those from `cryptolib` on are only lacking on CPython.
_LACKING = (
    "_thread asyncio dht ds18x20 onewire rp2 cryptolib deflate framebuf platform uctypes vfs"
).split()
_LACKING_WITH_RADIO = "bluetooth mip ntptime requests ssl tls webrepl websocket".split()
_ALSO_WITH_U = (
    "array asyncio binascii bluetooth collections errno hashlib heapq io json machine os random re "
    "requests select socket ssl struct sys time"
).split()


def _urandom(n: int) -> bytes:
    return bytes(link.call(link.URANDOM) for _ in range(n))


def named(**values: object) -> "Any":
    """An object with those attributes, which shows them when it is printed."""
    return type("", (), dict(values, __repr__=lambda _: repr(values)))()


def _uname() -> "Any":
    about: "Any" = sys.implementation
    release = ".".join(str(number) for number in about.version[:3])
    return named(
        sysname="rp2", nodename="rp2", release=release, version=release, machine=about._machine
    )


# What `os` has besides its files, which are each runtime's own.
OS = dict(lacking("os", "dupterm"), sep="/", sync=lambda: None, uname=_uname, urandom=_urandom)


def install(has_radio: bool) -> None:
    """Have the fakes found before anything else."""
    sys.modules.update(_BUILT_IN)
    if has_radio:
        sys.modules.update(_OF_THE_RADIO)
        _LACKING.extend(_LACKING_WITH_RADIO)


def plain_name(name: str) -> str:
    """`utime` is `time`, and so on."""
    return name[1:] if name.startswith("u") and name[1:] in _ALSO_WITH_U else name


def has_stand_in(name: str) -> bool:
    """Whether `stand_in` has something for that name."""
    return name == "neopixel" or name in _LACKING


def stand_in(name: str) -> "Any":
    """A module that was found nowhere else. A program's own of that name takes its place."""
    if not has_stand_in(name):
        raise ImportError(f"no module named '{name}'")
    return neopixel if name == "neopixel" else Lacking(name)
