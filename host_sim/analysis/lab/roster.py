"""Finds the bot that a name stands for: the board's, the lab's, or a class in a designer's file."""

import functools
import sys
import traceback
import types
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from host_sim.core.errors import InputError
from host_sim.core.shipped import open_shipped_table
from host_sim.core.words.text import printable
from host_sim.games.presenters import PRESENTERS
from lightboard.bots import LEVELS, Bot, make_bot
from lightboard.chance import Chance


@dataclass(frozen=True)
class Entrant:
    """A bot as the report names it. One of a designer's also has its file and its class there."""

    name: str
    file: Path | None = None
    class_name: str = ""

    def maker(self, game: str) -> Callable[[Chance], Bot]:
        """What makes a fresh bot for each game."""
        if self.file:
            return _bots_in(self.file)[self.class_name]
        if self.name in LEVELS:
            return lambda chance: make_bot(game, self.name, chance, open_shipped_table)
        return _reference_bots(game)[self.name]


def built_in(game: str) -> list[str]:
    """The names of the bots that come with the lab."""
    return [*LEVELS, *_reference_bots(game)]


def find_entrant(game: str, text: str) -> Entrant:
    """The bot for `hard`, `mine.py` or `mine.py:Class`."""
    if text in built_in(game):
        return Entrant(text)
    path, _, class_name = (text, "", "") if text.endswith(".py") else text.rpartition(":")
    if not path.endswith(".py"):
        raise InputError(
            "{game} has no bot {word}: use {bots}, or FILE.py:CLASS",
            game=game,
            word=repr(text),
            bots=", ".join(built_in(game)),
        )
    file = Path(path).expanduser()
    classes = _bots_in(file)
    if not classes:
        raise InputError("{file}: no class here derives from lightboard.bots.Bot", file=file)
    if not class_name and len(classes) == 1:
        (class_name,) = classes
    if class_name not in classes:
        raise InputError(
            "{file}: no bot is called {word}: use {choices}"
            if class_name
            else "{file}: there are several bots: use {choices}",
            file=file,
            word=repr(class_name),
            choices=", ".join(f"{path}:{name}" for name in classes),
        )
    return Entrant(printable(f"{file.name}:{class_name}"), file, class_name)


def failure_in(file: Path, error: BaseException) -> InputError:
    """An exception from a designer's file, with the last line there that it came through."""
    lines = [
        frame.lineno
        for frame in traceback.extract_tb(error.__traceback__)
        if frame.filename == str(file)
    ]
    cause = str(error)
    if isinstance(error, SyntaxError) and error.filename == str(file):
        lines, cause = [error.lineno], error.msg
    cause = type(error).__name__ + (f": {cause}" if cause else "")
    if lines and lines[-1]:
        return InputError("{file}, line {line}: {cause}", file=file, line=lines[-1], cause=cause)
    return InputError("{file}: {cause}", file=file, cause=cause)


def _reference_bots(game: str) -> dict[str, type[Bot]]:
    return {"random": Bot, **PRESENTERS[game].study.DESIGN.reference_bots}


@functools.cache
def _bots_in(file: Path) -> dict[str, type[Bot]]:
    source = file.read_bytes()
    # The module gets a name that cannot be imported, so that a file called random.py hides nothing.
    module = types.ModuleType(f"lab bot {file}")
    module.__file__ = str(file)
    sys.modules[module.__name__] = module
    sys.path.append(str(file.resolve().parent))  # it may import the files beside it
    try:
        exec(compile(source, str(file), "exec"), vars(module))
    except (Exception, SystemExit) as error:
        raise failure_in(file, error) from None
    return {
        name: value
        for name, value in vars(module).items()
        if isinstance(value, type) and issubclass(value, Bot)
        if value.__module__ == module.__name__
    }
