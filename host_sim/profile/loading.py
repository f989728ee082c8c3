"""Reads a profile, shipped or a user's own, and words what is wrong with it."""

import argparse
import difflib
import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from host_sim.errors import InputError
from host_sim.files.text_file import read_text_lines
from host_sim.profile import lamps, model, parts
from host_sim.profile.model import Profile, ProfileError
from host_sim.shipped import BOARDS

_SECTIONS = (Profile, model.Pixels, model.Pads, parts.Matrix, parts.Ring, parts.Stick)
_KEYS = ["extends", *lamps.PIPS, *(key for section in _SECTIONS for key in section.model_fields)]


def shipped_names() -> list[str]:
    """The builds that come with Lightboard."""
    return sorted(path.stem for path in BOARDS.glob("*.json"))


def add_board_option(parser: argparse.ArgumentParser) -> None:
    """Give a command `--board`."""
    names = ", ".join(shipped_names())
    parser.add_argument(
        "--board",
        default="panel",
        metavar="NAME|FILE",
        help=f"the build: {names}, or a profile of your own (default: panel)",
    )


def load_profile(board: str) -> Profile:
    """The profile with that name, or in that file."""
    path = BOARDS / f"{board}.json" if board in shipped_names() else Path(board)
    if not path.exists():
        raise InputError(f"{board}: no such board: name a file, or {' or '.join(shipped_names())}")
    text = "\n".join(read_text_lines(str(path)))
    try:
        data = json.loads(text, object_pairs_hook=_without_repeats)
        return Profile.model_validate_json(json.dumps(_completed(data, path.stem)))
    except json.JSONDecodeError as error:
        raise InputError(f"{path}: line {error.lineno}: not JSON: {error.msg}") from None
    except RecursionError:
        raise InputError(f"{path}: line 1: nested too deeply for a profile") from None
    except (ProfileError, ValidationError) as error:
        fault = error if isinstance(error, ProfileError) else _first_fault(error)
    except ValueError as error:
        fault = ProfileError(f"not JSON that can be read: {str(error).partition(':')[0]}")
    cause = str(fault)
    if cause == "unknown key" and (near := difflib.get_close_matches(fault.keys[-1], _KEYS, 1)):
        cause += f' (did you mean "{near[0]}"?)' if near[0] != fault.keys[-1] else " in this place"
    where = ".".join(fault.keys) + ": " if fault.keys else ""
    raise InputError(f"{path}: line {_line_of(fault.keys, text)}: {where}{cause}")


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for key, value in pairs:
        if key in data:
            raise ProfileError("this key is given twice", key)
        data[key] = value
    return data


def _completed(data: object, name: str) -> dict[str, Any]:
    """The profile's own values over those of the build that it extends."""
    if not isinstance(data, dict):
        raise ProfileError("a profile is a JSON object, in { }")
    if data.get("format", 1) != 1:
        raise ProfileError(f"format {data['format']} is not known: this version reads 1", "format")
    base = {}
    if "extends" in data:
        if (parent := data.pop("extends")) not in shipped_names():
            raise ProfileError(f"must be {' or '.join(shipped_names())}", "extends")
        base = json.loads((BOARDS / f"{parent}.json").read_bytes())
    for key, value in {"name": name[:80], **data}.items():
        merge = isinstance(value, dict) and isinstance(base.get(key), dict)
        base[key] = {**base[key], **value} if merge else value
    return base


def _first_fault(error: ValidationError) -> ProfileError:
    # A misspelt key is also a missing one, and the misspelling says more.
    fault = min(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
    if isinstance(own := fault.get("ctx", {}).get("error"), ProfileError):
        return own
    keys = [key for key in fault["loc"] if isinstance(key, str)]
    if keys[:1] == ["chain"]:
        del keys[1:2]  # the part's kind, which is no key
    causes = {"extra_forbidden": "unknown key", "missing": "a value is missing"}
    cause = fault["msg"].replace("Input should", "should")
    return ProfileError(causes.get(fault["type"], cause[0].lower() + cause[1:]), *keys)


def _line_of(keys: Sequence[str], text: str) -> int:
    position = 0
    for key in keys:
        if found := re.compile(rf'"{re.escape(key)}"\s*:').search(text, position):
            position = found.start()
    return text.count("\n", 0, position) + 1
