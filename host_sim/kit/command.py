"""`lightboard kit`: writes everything to print and to buy for a build."""

import argparse
import os
from pathlib import Path

from host_sim.errors import InputError
from host_sim.kit.papers import PAPERS
from host_sim.profile import add_board_option, load_profile
from host_sim.words.catalogue import add_language_option
from host_sim.words.text import Text

EXAMPLE = "lightboard kit -o kit\nlightboard kit --board markers --lang de --paper a4 -o bausatz"

_DONE = Text("Print {pdf} at actual size. Beside it: {others}")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """The command's options."""
    add_board_option(parser)
    add_language_option(parser)
    parser.add_argument(
        "--paper",
        choices=PAPERS,
        default="both",
        help="the PDF's page size (default: both, which fits A4 and Letter)",
    )
    parser.add_argument(
        "-o", "--output", default="kit", type=Path, metavar="DIR", help="its folder (default: kit)"
    )


def run(args: argparse.Namespace) -> int:
    """Make the whole kit before writing any of it."""
    # Here, so that --help works without the kit's libraries.
    from host_sim.kit.contents import kit_files
    from host_sim.kit.tiling import TooLargeError

    folder: Path = args.output
    profile = load_profile(args.board)
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder}: is a file: -o needs a folder")
    try:
        files = kit_files(profile, args.lang, args.paper)
    except TooLargeError as error:
        raise InputError(f"{args.board}: {error}: check the lengths in its chain") from None
    for path in (folder / name for name in files):
        if path.is_dir() or (path.exists() and not os.access(path, os.W_OK)):
            raise InputError(f"{path}: cannot be overwritten: choose another folder with -o")
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (folder / name).write_bytes(content)
    pdf, *others = files
    print(_DONE.say(args.lang, pdf=folder / pdf, others=", ".join(others)))
    return 0
