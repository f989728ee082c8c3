"""The list on the board of what Lightboard put there, which tells it from other people's files."""

import hashlib
import re
from collections.abc import Mapping

PATH = "/lightboard/installed.txt"

_DIGITS = 12  # enough to notice an edit, and the list stays within a block
_LINE = re.compile(rf"^([0-9a-f]{{{_DIGITS}}}) (/.+)$", re.MULTILINE)


def _listing(files: Mapping[str, bytes]) -> bytes:
    """The manifest of those files: a line for each, with the start of its hash and its path."""
    hashes = {
        path: short_hash(hashlib.sha256(files[path]).digest()) for path in files if path != PATH
    }
    return "".join(f"{hashes[path]} {path}\n" for path in sorted(hashes)).encode()


def with_manifest(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """The files, and a manifest that lists just them."""
    return {**files, PATH: _listing(files)}


def hashes_in(content: bytes) -> dict[str, str]:
    """The short hash of each path in a manifest. Damaged lines are skipped."""
    return {path: written for written, path in _LINE.findall(content.decode(errors="replace"))}


def short_hash(digest: bytes) -> str:
    """What the manifest keeps of a SHA-256."""
    return digest.hex()[:_DIGITS]
