"""Words the failures that come from the user's computer: a disk, a file or a missing library."""

import shlex
import sys

from host_sim.core.errors import InputError, system_cause

# The extra that brings each library which only some commands need.
_EXTRAS = {
    "pygame": "window",
    "mpy_cross": "pico",
    "numpy": "lab",
    "numba": "lab",
    "matplotlib": "lab",
    "manifold3d": "kit",
    "reportlab": "kit",
    "schemdraw": "kit",
    "neopixel": "adafruit",
    "adafruit_pixelbuf": "adafruit",
    "rattler": "micropython",
}


def user_message(error: Exception) -> object:
    """The message for an error that the user can put right. Any other error is raised again."""
    if isinstance(error, InputError):
        return error
    if isinstance(error, OSError):
        cause = system_cause(error)
        if error.filename:
            return InputError("{file}: {cause}", file=error.filename, cause=cause)
        return cause
    library = (error.name or "").split(".")[0] if isinstance(error, ModuleNotFoundError) else ""
    if library not in _EXTRAS:
        raise error
    return InputError(
        "this needs {library}: in Lightboard's folder, run {install}",
        library=library,
        install=f'{shlex.quote(sys.executable)} -m pip install ".[{_EXTRAS[library]}]"',
    )
