"""`lightboard deploy`: puts the firmware on a connected Pico, checks it and starts it."""

import argparse
import json
import sys

from host_sim.device.link import BoardError, Link, connect
from host_sim.device.plan import DRAFT, Plan, make_plan
from host_sim.device.ports import add_port_option
from host_sim.errors import InputError
from host_sim.image import bundle, versions
from host_sim.profile import add_board_option, load_profile

EXAMPLE = """\
lightboard deploy
lightboard deploy --board markers --port COM3"""

_WATCH_S = 3  # for the firmware to load, and to fail if it is going to


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's arguments."""
    add_board_option(parser)
    add_port_option(parser)


def run(args: argparse.Namespace) -> int:
    """Bring the board up to date."""
    profile = load_profile(args.board)
    firmware = bundle.bundle(profile)
    with connect(args.port) as link:
        board = link.identity
        versions.check_board(link.port, board.version, board.mpy)
        _say(f"{link.port}: {board.name}, MicroPython {versions.dotted(board.version)}")
        plan = make_plan(link, firmware)
        if bundle.PROFILE in plan.remove and (old := _build_on(link)) not in ("", profile.name):
            _say(f"The build changes from {old} to {profile.name}; --board chooses it.")
        for note in plan.notes:
            _say(note)
        try:
            _carry_out(plan, link)
        except (InputError, KeyboardInterrupt):
            _say("The board will not play until `lightboard deploy` has run to its end.")
            raise
        _say(
            f"The {profile.name} build is on the board: {len(plan.write)} of {len(plan.files)} "
            "files copied, all checked by hash."
        )
        error = link.restart(_WATCH_S)
    if error and board.is_pico:
        raise InputError(
            f"{link.port}: the board starts with an error ({error}): "
            "check the pins in the profile, and any boot.py on the board"
        )
    _say(f"This is not a Pico, and it starts with an error ({error})." if error else "Restarted.")
    return 0


def _carry_out(plan: Plan, link: Link) -> None:
    """Without main.py a board runs nothing, so a cut at any point leaves no mix of versions."""
    if bundle.MAIN in plan.set_aside:
        _set_aside(bundle.MAIN, plan, link)
    # Old files go before new ones come: a full flash has no room for both.
    for path in plan.remove:
        link.remove(path)
    for folder in plan.remove_folders:
        link.remove_folder(folder)
    for path in plan.set_aside:
        if path != bundle.MAIN:
            _set_aside(path, plan, link)
    for folder in plan.make_folders:
        link.make_folder(folder)
    with _Progress(sum(len(content) for content in plan.write.values())) as progress:
        for path, content in plan.write.items():
            link.write(path, content, DRAFT, progress.advance)


def _set_aside(path: str, plan: Plan, link: Link) -> None:
    link.rename(path, plan.set_aside[path])
    _say(f"{path} was not put there by Lightboard, and is kept as {plan.set_aside[path]}.")


def _build_on(link: Link) -> str:
    try:
        return str(json.loads(link.read(bundle.PROFILE))["name"])
    except (BoardError, ValueError, LookupError, TypeError):
        return ""


def _say(text: str) -> None:
    # Some of it comes from the board, and must not steer the terminal.
    print("".join(c if c.isprintable() else "?" for c in text), flush=True)


class _Progress:
    """A line on a terminal that counts the bytes copied, and is wiped at the end."""

    def __init__(self, total: int) -> None:
        self._total = total
        self._done = 0

    def __enter__(self) -> "_Progress":
        return self

    def __exit__(self, *_: object) -> None:
        self._show("")

    def advance(self, count: int) -> None:
        self._done += count
        self._show(f"Copying: {self._done // 1024} of {self._total // 1024} KB")

    def _show(self, text: str) -> None:
        if sys.stdout.isatty():
            print(f"{text:32}", end="\r", flush=True)
