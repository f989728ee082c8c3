"""`lightboard uf2`: joins MicroPython and a file system with the firmware into one UF2 file."""

import argparse
import sys
from collections.abc import Mapping
from pathlib import Path

from host_sim.device import manifest, space
from host_sim.device.base_file import load_base
from host_sim.device.radio import check_radio, chosen_wifi
from host_sim.files.output import check_writable, is_stream, spare_inputs, write_whole
from host_sim.image import bundle, versions
from host_sim.image.flash import Flash
from host_sim.profile import add_board_option, load_profile
from host_sim.profile.loading import profile_file
from host_sim.profile.wifi import add_wifi_option
from host_sim.words.text import Text

EXAMPLE = """\
lightboard uf2 --base RPI_PICO-v1.29.0.uf2 -o lightboard.uf2
lightboard uf2 --base RPI_PICO2-v1.29.0.uf2 --board markers -o markers.uf2"""

_MADE = Text("{file}: MicroPython {version} and the {build} build, for a {model}.")
_HOLDS_PASSWORD = Text("It holds the password of the Wi-Fi {network}: do not pass it on.")
_HOW_TO_FLASH = Text(
    "Hold BOOTSEL while you plug the Pico in, and copy this file onto its drive.\n"
    "That replaces all that is stored on the board, saved games too. To keep them, "
    "use `lightboard deploy`."
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument(
        "--base",
        required=True,
        type=Path,
        metavar="MICROPYTHON.uf2",
        help="MicroPython for your kind of Pico, from micropython.org/download",
    )
    add_board_option(parser)
    add_wifi_option(parser)
    parser.add_argument(
        "-o", "--output", required=True, type=Path, metavar="OUT.uf2", help="the file to make"
    )


def run(args: argparse.Namespace) -> int:
    """Make the file."""
    profile = load_profile(args.board)
    base = load_base(args.base)
    warnings = versions.check_base(str(args.base), base.version, args.lang)
    spare_inputs([args.output], [args.base, profile_file(args.board)])
    check_writable(args.output)
    check_radio(profile, str(args.base), base.model, base.model.has_radio)
    wifi = chosen_wifi(profile, args)
    firmware = manifest.with_manifest(bundle.bundle(profile, wifi=wifi))
    files, notes = space.fit(firmware, base.capacity, {}, args.lang)
    notes += [_HOLDS_PASSWORD.say(args.lang, network=wifi.name)] if wifi else []
    # Free blocks are written too: in a folder's spare block, what an earlier file system left
    # behind could pass for the newer copy.
    image = file_system(manifest.with_manifest(files), base.capacity)
    told = sys.stderr if is_stream(args.output) else sys.stdout  # which may be the output itself
    write_whole({args.output: base.uf2.adding(base.files_at, image).encode()})
    version = versions.dotted(base.version)
    made = _MADE.say(
        args.lang, file=args.output, version=version, build=profile.name, model=base.model.name
    )
    print(made, *warnings, *notes, _HOW_TO_FLASH.say(args.lang), sep="\n", file=told)
    return 0


def file_system(files: Mapping[str, bytes], capacity: int) -> bytes:
    """A littlefs image of that many bytes, with the files in it."""
    flash = Flash(b"\xff" * capacity)
    flash.put(files)
    return bytes(flash.image)
