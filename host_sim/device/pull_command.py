"""`lightboard pull`: copies the games of a board, or of the simulator, into a folder."""

import argparse
import itertools
import os
import re
from collections import defaultdict
from collections.abc import Collection
from pathlib import Path

from host_sim.core.errors import InputError
from host_sim.core.files.output import write_whole
from host_sim.core.words.text import Plural, Text
from host_sim.device import saves
from host_sim.device.image.flash_file import is_damaged, read_flash
from host_sim.device.link import FOLDER, BoardError, connect
from host_sim.device.ports import add_port_option
from host_sim.device.saves import PulledFile
from host_sim.device.space import SAVES

EXAMPLE = """\
lightboard pull games
lightboard pull --flash flash.bin games
lightboard replay games/*.txt"""

_REMARKS = {
    saves.DAMAGED: Text("{file} is a damaged record."),
    saves.LOG: Text("{file} holds errors that the board logged."),
}
_PULLED = Plural(
    "{count} game on the board, {new} new in {folder}.",
    "{count} games on the board, {new} new in {folder}.",
)
_DROPPED = Plural(
    "Game {numbers} is no longer on the board. The oldest games go when its flash is full.",
    "Games {numbers} are no longer on the board. The oldest games go when its flash is full.",
)
_PULLED_BEFORE = Text("This folder has all of those from earlier.")
_DAMAGED = Plural(
    "Game {numbers} is missing among the others: the flash is damaged there.",
    "Games {numbers} are missing among the others: the flash is damaged there.",
)

Saved = dict[str, bytes | None]  # by path; None for what cannot be read


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument("folder", type=Path, metavar="DIR", help="where the records go")
    source = parser.add_mutually_exclusive_group()
    add_port_option(source)
    source.add_argument(
        "--flash",
        type=Path,
        metavar="FILE",
        help="read the simulator's flash file instead (sim --help names its own)",
    )


def run(args: argparse.Namespace) -> int:
    """Copy what is new, a file for each game. No file on the board changes."""
    folder: Path = args.folder
    nearest = next(path for path in (folder, *folder.absolute().parents) if path.exists())
    if not nearest.is_dir():
        raise InputError("{file}: this is a file: name a folder for the records", file=nearest)
    saved = _from_file(args.flash) if args.flash else _from_board(args.port)
    all_pulled = dict.fromkeys(  # after a power cut, a game may lie in two places
        pulled
        for path, content in sorted(saved.items())
        if content is not None
        for pulled in saves.files_in(path, content)
    )
    folder.mkdir(parents=True, exist_ok=True)
    new, kept = 0, _files_by_name(folder)
    for pulled in all_pulled:
        if path := _keep(pulled, folder, kept[pulled.stem, pulled.suffix]):
            new += pulled.suffix == saves.RECORD
            if pulled.suffix in _REMARKS:
                print(_REMARKS[pulled.suffix].say(args.lang, file=path))
    games = sum(pulled.suffix == saves.RECORD for pulled in all_pulled)
    print(_PULLED.say(args.lang, games, new=new, folder=folder))
    _tell_gaps(saves.missing_numbers(all_pulled), kept, args.lang)
    if unreadable := [path for path, content in saved.items() if content is None]:
        raise InputError(
            "the board cannot read {files}: all else was copied", files=", ".join(unreadable)
        )
    return 0


def _tell_gaps(gaps: list[range], kept: Collection[tuple[str, str]], lang: str) -> None:
    """Report missing games. The board drops only its oldest ones, so any later gap is damage."""
    if gaps and gaps[0].start == 1:
        dropped = gaps.pop(0)
        print(_DROPPED.say(lang, len(dropped), numbers=_spelt([dropped])))
        stems = {stem.removesuffix(saves.UNFINISHED) for stem, _ in kept}
        if all(saves.stem_of(number) in stems for number in dropped):
            print(_PULLED_BEFORE.say(lang))
    if gaps:
        print(_DAMAGED.say(lang, sum(map(len, gaps)), numbers=_spelt(gaps)))


def _spelt(gaps: list[range]) -> str:
    return ", ".join(f"{gap[0]}–{gap[-1]}" if len(gap) > 1 else str(gap[0]) for gap in gaps)


def _from_board(port: str | None) -> Saved:
    saved: Saved = {}
    with connect(port) as link:
        has_saves = link.entries("/").get(SAVES[1:]) == FOLDER
        for name, size in link.entries(SAVES).items() if has_saves else ():
            if size != FOLDER and saves.is_worth_pulling(path := f"{SAVES}/{name}"):
                try:
                    saved[path] = link.read(path)
                except BoardError:
                    saved[path] = None
    return saved


def _from_file(path: Path) -> Saved:
    """The saves in a flash file. A running simulator does no harm: it replaces the file whole."""
    flash = read_flash(path)
    files = flash.files() or {}
    if is_damaged(flash) and not any(files.values()):
        raise InputError(
            "{file}: this flash is damaged, and none of its files can be read", file=path
        )
    return {
        name: files[name] for name in files if name in ("/", SAVES) or saves.is_worth_pulling(name)
    }


def _files_by_name(folder: Path) -> defaultdict[tuple[str, str], list[Path]]:
    """The folder's files by stem and suffix. `game-0007-2.txt` counts for `game-0007` too."""
    files = defaultdict(list)
    for path in folder.iterdir():
        for stem in {path.stem, re.sub(r"-[0-9]+$", "", path.stem)}:
            files[stem, path.suffix].append(path)
    return files


def _keep(pulled: PulledFile, folder: Path, namesakes: list[Path]) -> Path | None:
    """Write a file under the first free name, unless the folder has its content already."""
    if any(path.is_file() and path.read_bytes() == pulled.content for path in namesakes):
        return None
    for number in itertools.count(1):
        path = folder / f"{pulled.stem}{f'-{number}' if number > 1 else ''}{pulled.suffix}"
        if not os.path.lexists(path):
            break
    # Write it whole: half a record could pass for an unfinished game.
    write_whole({path: pulled.content})
    return path
