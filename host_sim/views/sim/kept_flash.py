"""Chooses the file in which a run of the simulator keeps its flash."""

import argparse
from pathlib import Path

from host_sim.core.errors import InputError, report
from host_sim.core.failures import user_message
from host_sim.core.files.data_folder import data_folder
from host_sim.core.words.text import Text
from host_sim.device.image.flash_file import FlashFile, InUseError

_RESCUED = Text("{file}: it is damaged, and is kept as {copy}; the board starts with no games")
_NOT_KEPT = Text("{cause}; the games of this run are not kept")
_OTHER_FILE = Text("another simulator is running, so this one keeps its games in {file}")


def own_flash(number: int = 1) -> Path:
    """Where a simulator keeps its games, unless it is told otherwise."""
    return data_folder() / ("flash.bin" if number == 1 else f"flash-{number}.bin")


def _free_flash(lang: str, number: int = 1) -> FlashFile:
    """The first of the simulator's own files that no other window has."""
    try:
        file = FlashFile(own_flash(number), own=True)
    except InUseError:
        return _free_flash(lang, number + 1)
    if number > 1:
        report(_OTHER_FILE.say(lang, file=file.path))
    return file


def open_flash(args: argparse.Namespace, has_view: bool) -> FlashFile | None:
    """The named flash file, or the simulator's own.

    A run that is to be repeated starts blank, and so does one whose firmware may be another.
    """
    is_scripted = args.play is not None or args.keys is not None or args.record_keys
    is_a_trial = args.firmware or args.serial or args.watch
    if args.flash:
        file = FlashFile(args.flash)
    elif has_view and not (is_scripted or is_a_trial):
        try:
            data_folder().mkdir(parents=True, exist_ok=True)
            file = _free_flash(args.lang)
        except (InputError, OSError) as error:
            report(_NOT_KEPT.say(args.lang, cause=user_message(error)))
            return None
    else:
        return None
    if file.rescued:
        report(_RESCUED.say(args.lang, file=file.path, copy=file.rescued))
    return file
