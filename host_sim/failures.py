"""Words the failures that come from the user's computer: a disk, a file or a missing library."""

import errno

from host_sim.errors import InputError, missing_extra
from host_sim.words.text import Text

# The extra that brings each library which only some commands need.
EXTRAS = {
    "pygame": "window",
    "mpy_cross": "pico",
    "numpy": "lab",
    "numba": "lab",
    "matplotlib": "lab",
    "manifold3d": "kit",
    "reportlab": "kit",
    "schemdraw": "kit",
    "rattler": "micropython",
}

_CAUSES = {
    errno.EACCES: Text("Permission denied"),
    errno.EDQUOT: Text("Disk quota exceeded"),
    errno.EFBIG: Text("File too large"),
    errno.EISDIR: Text("Is a directory"),
    errno.ENOENT: Text("No such file or directory"),
    errno.ENOSPC: Text("No space left on device"),
    errno.ENOTDIR: Text("Not a directory"),
    errno.EROFS: Text("Read-only file system"),
}


def worded(error: Exception) -> object:
    """What to tell the user, for `said`. An error that is none of the user's is raised again."""
    if isinstance(error, InputError):
        return error
    if isinstance(error, OSError):
        cause = _CAUSES.get(error.errno or 0) or error.strerror or error
        if error.filename:
            return InputError("{file}: {cause}", file=error.filename, cause=cause)
        return cause
    library = (error.name or "").split(".")[0] if isinstance(error, ModuleNotFoundError) else ""
    if library not in EXTRAS:
        raise error
    return missing_extra(library, EXTRAS[library])
