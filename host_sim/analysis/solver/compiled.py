"""Compiles the solver's inner loops with numba."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from numba.extending import register_jitable

_Function = TypeVar("_Function", bound=Callable[..., Any])


def compiled(function: _Function) -> _Function:
    """The function as machine code, kept for the next run if any folder will take it."""
    try:
        return cast(_Function, numba.njit(cache=True)(function))
    except RuntimeError:  # neither the package's folder nor the user's cache can be written
        return cast(_Function, numba.njit(function))


def allow_in_compiled_code(*functions: Callable[..., Any]) -> None:
    """Let compiled code call plain functions, from modules that must not import numba."""
    for function in functions:
        register_jitable(function)
