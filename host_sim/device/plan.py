"""Works out what a deploy must change on a board, and clears the way for it."""

import hashlib
import itertools
from collections.abc import Collection, Mapping
from typing import NamedTuple, Protocol

from host_sim.core.firmware import MAIN
from host_sim.device import build, manifest, space
from host_sim.device.image import bundle
from host_sim.device.link import FOLDER, BoardError

# The draft's name sorts last in its folder, since a rename that is cut off hides the next entry
# (see `agent.settle`).
DRAFT = "/lightboard/~draft"

_HOME = "/lightboard/"
# Nobody edits these, so a changed one is damaged, and not worth keeping.
_GENERATED = (".mpy", ".bin", ".xz")
# These are never removed, only replaced, and in this order before all others. So wherever a deploy
# is cut off, the board knows its build, and the manifest covers whatever is left behind.
_FIRST = (build.PATH, bundle.PROFILE, manifest.PATH)


class BoardFiles(Protocol):
    """A board's files, as `Link` reaches them."""

    def capacity(self) -> int: ...  # noqa: D102
    def tree(self) -> dict[str, int]: ...  # noqa: D102
    def digest(self, path: str) -> bytes: ...  # noqa: D102
    def read(self, path: str) -> bytes: ...  # noqa: D102
    def rename(self, path: str, new_path: str) -> None: ...  # noqa: D102
    def remove(self, path: str) -> None: ...  # noqa: D102
    def make_folder(self, path: str) -> None: ...  # noqa: D102
    def remove_folder(self, path: str) -> None: ...  # noqa: D102


class DeployPlan(NamedTuple):
    """The steps of a deploy, in order. If there are any, main.py goes first and comes last."""

    remove: list[str]
    remove_folders: list[str]
    set_aside: dict[str, str]
    make_folders: list[str]
    write: dict[str, bytes]
    files: dict[str, bytes]  # all that the board is to hold
    notes: list[str]


def make_plan(link: BoardFiles, firmware: Mapping[str, bytes], lang: str) -> DeployPlan:
    """How to get from what the board holds to that firmware, losing nobody else's file."""
    tree = link.tree()
    sizes = {path: size for path, size in tree.items() if size != FOLDER}
    wanted = manifest.with_manifest(firmware)
    hashes = _read_manifest(link) if manifest.PATH in sizes else {}
    digests = {
        path: link.digest(path)
        for path in sizes
        if path in wanted or (path in hashes and path.startswith(_HOME))
    }
    ours = {
        path
        for path, digest in digests.items()
        if (
            path in hashes
            and (path.endswith(_GENERATED) or hashes[path] == manifest.short_hash(digest))
        )
        or (path in wanted and digest == _digest(wanted[path]))
    }
    ours.update(path for path in sizes if path == DRAFT or (path == manifest.PATH and hashes))

    # A file in the way stays on the flash under another name, so it still counts.
    others = {path + "~" * (path in wanted): sizes[path] for path in sizes if path not in ours}
    files, notes = space.fit(wanted, link.capacity(), others, lang)
    files = manifest.with_manifest(files)

    right = {path for path in files if digests.get(path) == _digest(files[path])}
    remove = ours - right - set(_FIRST)
    needed = space.folders(files)
    left = set(tree) - remove
    emptied = _emptied([path for path in hashes if path.startswith(_HOME)], left, tree, needed)
    left -= set(emptied)
    in_the_way = _in_the_way(files, left - ours, tree)
    if remove or emptied or in_the_way or right != set(files):
        remove |= ours & {MAIN}
        right.discard(MAIN)
    order = [*_FIRST, *sorted(files.keys() - {*_FIRST, MAIN}), MAIN]
    return DeployPlan(
        remove=sorted(remove, key=lambda path: (path != MAIN, path)),
        remove_folders=emptied,
        set_aside={path: _free_name(path, tree) for path in in_the_way},
        make_folders=[folder for folder in needed if tree.get(folder) != FOLDER],
        write={path: files[path] for path in order if path not in right},
        files=files,
        notes=notes,
    )


def make_room(plan: DeployPlan, link: BoardFiles) -> None:
    """Remove main.py, and then all else that must make way for the new files.

    A board without main.py runs nothing, so a deploy that is cut off never runs mixed versions.
    """
    if MAIN in plan.set_aside:
        link.rename(MAIN, plan.set_aside[MAIN])
    # Old files go before new ones come: a full flash has no room for both.
    for path in plan.remove:
        link.remove(path)
    for folder in plan.remove_folders:
        link.remove_folder(folder)
    for path, new_path in plan.set_aside.items():
        if path != MAIN:
            link.rename(path, new_path)
    for folder in plan.make_folders:
        link.make_folder(folder)


def _read_manifest(link: BoardFiles) -> dict[str, str]:
    try:
        return manifest.hashes_in(link.read(manifest.PATH))
    except BoardError:
        return {}


def _emptied(
    listed: list[str], left: Collection[str], tree: Mapping[str, int], needed: Collection[str]
) -> list[str]:
    """The folders of an earlier deploy that nothing needs any more, each before its parent."""
    gone: list[str] = []
    for folder in reversed(space.folders(listed)):
        unused = tree.get(folder) == FOLDER and folder not in needed
        if unused and all(path in gone for path in left if path.startswith(folder + "/")):
            gone.append(folder)
    return gone


def _in_the_way(
    files: Collection[str], foreign: Collection[str], tree: Mapping[str, int]
) -> list[str]:
    """Other people's paths that take the place of ours, or that `import` would find first."""
    modules = [path.removesuffix(".mpy") for path in files if path.endswith(".mpy")]
    paths = {
        *files,
        DRAFT,
        *(module + ".py" for module in modules),
        *(module for module in modules if tree.get(module) == FOLDER),
        *(folder for folder in space.folders(files) if tree.get(folder) != FOLDER),
    }
    return sorted(paths.intersection(foreign), key=lambda path: (path != MAIN, path))


def _free_name(path: str, taken: Collection[str]) -> str:
    names = (f"{path}.kept{number if number > 1 else ''}" for number in itertools.count(1))
    return next(name for name in names if name not in taken)


def _digest(content: bytes) -> bytes:
    return hashlib.sha256(content).digest()
