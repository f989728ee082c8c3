"""Compiles a PO file with Babel when it has changed, and keeps the MO file for later runs.

Reading a PO file with Babel takes longer than all the rest of a command's start. So, like a
module's bytecode, the result is kept in `__pycache__`, under a hash of the source.
"""

import io
import os
import sys
from contextlib import redirect_stdout, suppress
from importlib.util import source_hash
from pathlib import Path

from host_sim.core.atomic import replacing


def compiled(po_file: Path) -> bytes:
    """The MO file for what that PO file holds now."""
    source, lang = po_file.read_bytes(), po_file.stem
    kept = _folder_for(po_file) / f"{lang}.{source_hash(source).hex()}.mo"
    with suppress(OSError):
        return kept.read_bytes()
    content = _compile(source.decode("utf-8-sig"), lang)
    with suppress(OSError):  # if it cannot be kept, the next run compiles it again
        kept.parent.mkdir(parents=True, exist_ok=True)
        for outdated in kept.parent.glob(f"{lang}.*.mo"):
            outdated.unlink()
        with replacing(kept) as file:
            file.write(content)
    return content


def _folder_for(po_file: Path) -> Path:
    """`__pycache__` beside the file, or the user's cache if the installation is read-only."""
    beside = po_file.parent / "__pycache__"
    if os.access(beside if beside.exists() else po_file.parent, os.W_OK):
        return beside
    from host_sim.core.cache import cache_folder

    return cache_folder() / "catalogues"


def _compile(source: str, lang: str) -> bytes:
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    with redirect_stdout(sys.stderr):  # Babel prints a warning for each line that it cannot read
        catalog = read_po(io.StringIO(source, newline=None), lang)
    catalog.charset = "utf-8"
    for message in catalog:
        # A plural with an empty form counts as untranslated: Babel would put the key in its place.
        if message.pluralizable and not all(message.string or ()):
            message.string = ""
    content = io.BytesIO()
    write_mo(content, catalog)
    return content.getvalue()
