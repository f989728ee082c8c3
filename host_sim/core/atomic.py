"""Replaces a file in one step, so that a reader finds the old content or the new, never a part."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import BinaryIO

OWNER_ONLY = 0o600
DRAFT_SUFFIX = ".part"


@contextmanager
def replacing(path: Path, private: bool = False) -> Iterator[BinaryIO]:
    """A temporary file beside `path`, which takes its place if the block ends without an error.

    Only the owner can read a `private` file, from the moment that it exists. Any other keeps the
    mode of the file that it replaces, or follows the umask, which `tempfile` would not do.
    """
    draft = path.with_name(f".{os.urandom(8).hex()}{DRAFT_SUFFIX}")
    opener = partial(os.open, mode=OWNER_ONLY if private else 0o666)
    try:
        with open(draft, "xb", opener=opener) as file:
            if not private:
                with suppress(OSError):  # there is no earlier file, or this disk has no modes
                    shutil.copymode(path, draft)
            yield file
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, path)
    finally:
        with suppress(OSError):
            draft.unlink()
