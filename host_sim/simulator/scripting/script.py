"""Reads a key script."""

import difflib
import re
from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path

from host_sim.core.errors import InputError
from host_sim.core.failures import user_message
from host_sim.core.files.output import check_writable
from host_sim.core.files.text_file import read_text_lines, source
from host_sim.core.words.text import Text
from host_sim.simulator.scripting.key_names import NAMES
from host_sim.simulator.scripting.steps import TAP_MS, ScriptStep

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
    "power-cut": (),
    "png": ("FILE",),
    "lamps": ("FILE",),
}
_MOST_HOURS = 24
# A step takes so many times `tap_ms`, besides its own milliseconds.
_TAP_HALVES = {"tap": 2, "hold": 1}
_SLOW = ("power-cycle", "power-cut", "png", "lamps")  # each keeps the computer busy for a moment
_MOST_SLOW = 2000
_CORNERS = ("a1", "d1", "a4", "d4")
_STEP, _KEY = Text("unknown step"), Text("unknown key", "of a pad")

# What editors and spreadsheets put between words, besides spaces.
_GAPS = " \t,;\"'“”„‘’\u200b\u2060\ufeff"
_WORD = re.compile(rf"[^\s{_GAPS}]+")
_VERB = re.compile(rf"^[\s{_GAPS}]*\w+\s*")
_COMMENT = re.compile(rf"(^|[\s{_GAPS}])#.*")


def load_script(path: str, seats: Sequence[int]) -> list[ScriptStep]:
    """The steps in a file (`-` is standard input), for a board with pads at those seats."""
    steps, ms, slow = [], 0, 0
    read = cache(partial(_step_in, seats=seats))  # a long script repeats its lines
    for number, line in enumerate(read_text_lines(path), 1):
        try:
            if step := read(line):
                steps.append(step)
                ms += step.ms + TAP_MS * _TAP_HALVES.get(step.verb, 0)
                slow += step.verb in _SLOW
                _check_limits(ms, slow)
        except (InputError, PermissionError) as error:
            raise InputError(
                "{file}: line {line}: {cause}",
                file=source(path),
                line=number,
                cause=user_message(error),
            ) from None
    return steps


def _check_limits(ms: int, slow: int) -> None:
    if ms > _MOST_HOURS * 3_600_000:
        raise InputError("here the script passes its limit of {most} hours", most=_MOST_HOURS)
    if slow > _MOST_SLOW:
        raise InputError(
            "here the script passes its limit of {most} restarts, pictures and lamp dumps",
            most=_MOST_SLOW,
        )


def _step_in(line: str, seats: Sequence[int]) -> ScriptStep | None:
    text = _COMMENT.sub("", line).strip()
    words = _WORD.findall(text)
    return _step(words, text, seats) if words else None


def _step(words: list[str], text: str, seats: Sequence[int]) -> ScriptStep:
    verb, *words = ["tap", *words] if words[0][0].isdigit() else words
    verb = _known(_STEP, verb, list(_FORMS))
    form = _FORMS[verb]
    if form == ("FILE",) and words:
        name = _VERB.sub("", text).strip(_GAPS)
        check_writable(Path(name))
        return ScriptStep(verb, word=name)
    if len(words) != len(form):
        written = " ".join((verb, *form)).removeprefix("tap ")
        raise InputError("write this step as: {form}", form=written)
    given = dict(zip(form, words, strict=True))
    seat = given.get("SEAT")
    if seat is not None and seat not in map(str, seats):
        if not seats:
            raise InputError("this board has no pads")
        there = ", ".join(map(str, seats))
        raise InputError("there is no pad at seat {seat}: use {seats}", seat=seat[:40], seats=there)
    if not re.fullmatch("[0-9]{1,10}", ms := given.get("MS", "0")):
        raise InputError("'{word}' is not a whole number of milliseconds", word=ms[:40])
    if given.get("KEY", "").lower() in _CORNERS:
        raise InputError("{word} is a corner: its key is stop, go, back or ok", word=given["KEY"])
    key = _known(_KEY, given["KEY"], NAMES) if "KEY" in given else ""
    return ScriptStep(verb, int(seat or 0), key, int(ms))


def _known(unknown: Text, word: str, names: Sequence[str]) -> str:
    by_lower = {name.lower(): name for name in names}
    plain = re.sub("[\u2010-\u2015_]", "-", word.lower())
    if plain in by_lower:
        return by_lower[plain]
    gaps = {"unknown": unknown, "word": word[:40]}
    if near := difflib.get_close_matches(plain[:40], by_lower, 1):
        raise InputError(
            "{unknown} '{word}': did you mean '{near}'?", near=by_lower[near[0]], **gaps
        )
    raise InputError("{unknown} '{word}': use {names}", names=", ".join(names), **gaps)
