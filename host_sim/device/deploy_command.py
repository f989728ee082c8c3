"""`lightboard deploy`: puts the firmware on a connected Pico, checks it and starts it."""

import argparse
import json
import sys
from collections.abc import Callable
from functools import partial

from rich.progress import Progress

from host_sim.device.link import BOOT_S, BoardError, Link, connect
from host_sim.device.plan import DRAFT, Plan, make_plan
from host_sim.device.ports import add_port_option
from host_sim.device.radio import check_radio, chosen_wifi
from host_sim.errors import InputError
from host_sim.image import bundle, versions
from host_sim.profile import add_board_option, load_profile
from host_sim.profile.wifi import add_wifi_option
from host_sim.words.text import Text, printable

EXAMPLE = """\
lightboard deploy
lightboard deploy --board markers --port COM3"""

_WATCH_S = 3  # for the firmware to load, and to fail if it is going to

_FOUND = Text("{port}: {board}, MicroPython {version}")
_OTHER_BUILD = Text("The build changes from {old} to {new}; --board chooses it.")
_KEPT = Text("{file} was not put there by Lightboard, and is kept as {copy}.")
_COPYING = Text("Copying")
_CUT_OFF = Text("The board will not play until `lightboard deploy` has run to its end.")
_DONE = Text(
    "The {build} build is on the board: {copied} of {all} files copied, all checked by hash."
)
_SLOW_BOOT = Text(
    "The board's boot.py ran for over {seconds} s, and was stopped. The game starts only once "
    "boot.py has ended: if that never happens, change or delete it."
)
_NO_PICO = Text("This is not a Pico, and it starts with an error ({error}).")
_JOIN = Text("Phones join the Wi-Fi {network} and open {url}. `lightboard kit` prints the card.")
_RESTARTED = Text("Restarted.")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's arguments."""
    add_board_option(parser)
    add_port_option(parser)
    add_wifi_option(parser)


def run(args: argparse.Namespace) -> int:
    """Bring the board up to date."""
    profile = load_profile(args.board)
    say = partial(_say, args.lang)
    with connect(args.port) as link:
        board = link.identity
        versions.check_board(link.port, board.version, board.mpy)
        check_radio(profile, link.port, board.model, profile.phones and link.has_radio())
        wifi = chosen_wifi(profile, args)
        firmware = bundle.bundle(profile, wifi=wifi)
        say(_FOUND, port=link.port, board=board.name, version=versions.dotted(board.version))
        plan = make_plan(link, firmware, args.lang)
        if bundle.PROFILE in plan.remove and (old := _build_on(link)) not in ("", profile.name):
            say(_OTHER_BUILD, old=old, new=profile.name)
        for note in plan.notes:
            print(note)
        try:
            _make_room(plan, link, say)
            _copy(plan, link, args.lang)
        except (InputError, OSError, KeyboardInterrupt):
            say(_CUT_OFF)
            raise
        say(_DONE, build=profile.name, copied=len(plan.write), all=len(plan.files))
        if link.boot_stopped:
            say(_SLOW_BOOT, seconds=BOOT_S)
        error = link.restart(_WATCH_S)
    if error and board.is_pico:
        raise InputError(
            "{port}: the board starts with an error ({error}): "
            "check the pins in the profile, and any boot.py on the board",
            port=link.port,
            error=error,
        )
    say(_NO_PICO if error else _RESTARTED, error=error)
    if wifi:
        say(_JOIN, network=wifi.name, url=wifi.url)
    return 0


def _make_room(plan: Plan, link: Link, say: Callable[..., None]) -> None:
    """Without main.py a board runs nothing, so a cut at any point leaves no mix of versions."""

    def set_aside(path: str) -> None:
        link.rename(path, plan.set_aside[path])
        say(_KEPT, file=path, copy=plan.set_aside[path])

    if bundle.MAIN in plan.set_aside:
        set_aside(bundle.MAIN)
    # Old files go before new ones come: a full flash has no room for both.
    for path in plan.remove:
        link.remove(path)
    for folder in plan.remove_folders:
        link.remove_folder(folder)
    for path in plan.set_aside:
        if path != bundle.MAIN:
            set_aside(path)
    for folder in plan.make_folders:
        link.make_folder(folder)


def _copy(plan: Plan, link: Link, lang: str) -> None:
    with Progress(transient=True, disable=not sys.stdout.isatty()) as progress:
        task = progress.add_task(_COPYING.say(lang), total=sum(map(len, plan.write.values())))
        for path, content in plan.write.items():
            link.write(path, content, DRAFT, partial(progress.advance, task))


def _build_on(link: Link) -> str:
    try:
        return str(json.loads(link.read(bundle.PROFILE))["name"])
    except (BoardError, ValueError, LookupError, TypeError):
        return ""


def _say(lang: str, text: Text, /, **gaps: object) -> None:
    # Some of it comes from the board, and must not steer the terminal.
    print(printable(text.say(lang, **gaps)), flush=True)
