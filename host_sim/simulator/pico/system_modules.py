"""The modules of a Pico that a real MicroPython brings along, made up for CPython."""

import importlib
import math
import sys
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

from host_sim.core.profile import Profile
from host_sim.simulator.pico.fakes.lacking import lacking
from host_sim.simulator.pico.hardware import model_name

# These are CPython's own, and so have more than a Pico's.
_BORROWED = "array binascii cmath collections errno hashlib heapq io json re struct"
_MATH = (
    "acos acosh asin asinh atan atan2 atanh ceil copysign cos cosh degrees e erf erfc exp expm1 "
    "fabs factorial floor fmod frexp gamma inf isclose isfinite isinf isnan ldexp lgamma log log10 "
    "log2 modf nan pi pow radians sin sinh sqrt tan tanh tau trunc"
)


def system_modules(
    profile: Profile,
    modules: dict[str, Any],
    built_ins: dict[str, Any],
    print_exception: Callable[..., None],
) -> dict[str, Any]:
    """By their names, for a runtime that has those `modules` and built-in names."""

    def write(text: str) -> int:
        built_ins["print"](text, end="")
        return len(text)

    about = {"name": "micropython", "version": (1, 29, 0, ""), "_machine": model_name(profile)}
    return {
        **{name: importlib.import_module(name) for name in _BORROWED.split()},
        "builtins": SimpleNamespace(**built_ins),
        "gc": SimpleNamespace(
            **dict.fromkeys(("collect", "disable", "enable", "threshold"), lambda *_: None),
            **lacking("gc", "isenabled mem_alloc mem_free"),
        ),
        "math": SimpleNamespace(**{name: getattr(math, name) for name in _MATH.split()}),
        "sys": SimpleNamespace(
            byteorder="little",
            exit=sys.exit,
            implementation=SimpleNamespace(**about),
            maxsize=(1 << 31) - 1,
            modules=modules,
            path=["", "/lib"],
            platform="rp2",
            print_exception=print_exception,
            stdout=SimpleNamespace(write=write),
            stderr=SimpleNamespace(write=write),
            version="3.4.0; MicroPython v1.29.0",
            **lacking("sys", "stdin"),
        ),
    }
