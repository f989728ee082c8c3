"""Reads a key script."""

import difflib
import re
from collections.abc import Sequence
from pathlib import Path

from host_sim.errors import InputError
from host_sim.files.text_file import read_text_lines, source_name
from host_sim.sitting.key_names import NAMES
from host_sim.sitting.steps import Step

# What follows each verb. A tap is written without its verb.
_FORMS = {
    "tap": ("SEAT", "KEY"),
    "hold": ("SEAT", "KEY", "MS"),
    "down": ("SEAT", "KEY"),
    "up": ("SEAT", "KEY"),
    "wait": ("MS",),
    "unplug": ("SEAT",),
    "plug": ("SEAT",),
    "power-cycle": (),
    "png": ("FILE",),
    "lamps": ("FILE",),
}
_CORNERS = ("a1", "d1", "a4", "d4")


def load_script(path: str, seats: Sequence[int]) -> list[Step]:
    """The steps in a file (`-` is standard input), for a board with pads at those seats."""
    source, steps = source_name(path), []
    for number, line in enumerate(read_text_lines(path, most_mb=20), 1):
        text = re.sub(r"(^|\s)#.*", "", line).strip()
        try:
            if text:
                steps.append(_step(text, seats))
        except ValueError as error:
            raise InputError(f"{source}: line {number}: {error}") from None
    return steps


def _step(text: str, seats: Sequence[int]) -> Step:
    verb, *words = ["tap", *text.split()] if text[0].isdigit() else text.split()
    verb = _known("step", verb, list(_FORMS))
    form = _FORMS[verb]
    if form == ("FILE",) and words:
        name = text.split(maxsplit=1)[1].strip('"')
        if Path(name).is_dir() or not Path(name).parent.is_dir():
            raise ValueError(f"cannot write {name}: it is a folder, or its folder is missing")
        return Step(verb, word=name)
    if len(words) != len(form):
        raise ValueError(f"write this step as: {' '.join((verb, *form)).removeprefix('tap ')}")
    given = dict(zip(form, words, strict=True))
    seat = given.get("SEAT")
    if seat is not None and seat not in map(str, seats):
        raise ValueError(f"there is no pad at seat {seat}: use {', '.join(map(str, seats))}")
    if not re.fullmatch("[0-9]{1,10}", ms := given.get("MS", "0")):
        raise ValueError(f"'{ms}' is not a whole number of milliseconds")
    if given.get("KEY", "").lower() in _CORNERS:
        raise ValueError(f"{given['KEY']} is a corner: its key is stop, go, back or ok")
    key = _known("key", given["KEY"], NAMES) if "KEY" in given else ""
    return Step(verb, int(seat or 0), key, int(ms))


def _known(kind: str, word: str, names: Sequence[str]) -> str:
    by_lower = {name.lower(): name for name in names}
    if word.lower() in by_lower:
        return by_lower[word.lower()]
    near = difflib.get_close_matches(word.lower(), by_lower, 1)
    hint = f"did you mean '{by_lower[near[0]]}'?" if near else f"use {', '.join(names)}"
    raise ValueError(f"unknown {kind} '{word[:40]}': {hint}")
