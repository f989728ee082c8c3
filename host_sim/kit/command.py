"""`lightboard kit`: writes everything to print and to buy for a build."""

import argparse
from pathlib import Path

from host_sim.errors import InputError
from host_sim.files.output import spare_inputs, write_whole
from host_sim.profile import add_board_option, load_profile
from host_sim.profile.loading import profile_file
from host_sim.profile.wifi import add_wifi_option, wifi_for
from host_sim.words.catalogue import add_language_option
from host_sim.words.text import Text

EXAMPLE = "lightboard kit -o kit\nlightboard kit --board markers --lang de --paper a4 -o bausatz"

# In mm. As narrow as A4 and as short as Letter, the first needs no shrinking on either.
PAPERS = {"both": (210, 279), "a4": (210, 297), "letter": (215.9, 279.4)}

_DONE = Text("Print {pdf} at actual size. Beside it: {others}")
_NEW_WIFI = Text("The board learns its new Wi-Fi from the next deploy or uf2.")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """The command's options."""
    add_board_option(parser)
    add_language_option(parser)
    add_wifi_option(parser)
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
    from host_sim.kit.contents import kit_files  # here, so that --help needs no library

    folder: Path = args.output
    profile = load_profile(args.board)
    if folder.exists() and not folder.is_dir():
        raise InputError("{file}: is a file: -o needs a folder", file=folder)
    if args.wifi and not profile.phones:
        raise InputError("{file}: --wifi is for a build with phones", file=args.board)
    wifi = wifi_for(profile, args.wifi, args.lang) if profile.phones else None
    try:
        files = kit_files(profile, args.lang, PAPERS[args.paper], wifi)
    except InputError as error:
        raise InputError("{file}: {cause}", file=args.board, cause=error) from None
    paths = {folder / name: content for name, content in files.items()}
    spare_inputs(paths, [profile_file(args.board)])
    folder.mkdir(parents=True, exist_ok=True)
    write_whole(paths)
    pdf, *others = files
    print(_DONE.say(args.lang, pdf=folder / pdf, others=", ".join(others)))
    if args.wifi:
        print(_NEW_WIFI.say(args.lang))
    return 0
