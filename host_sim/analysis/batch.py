"""The loop of a command that takes many files of many games."""

from collections.abc import Callable, Iterable, Sequence

from host_sim.analysis.records.reader import each_game
from host_sim.core.errors import InputError, report
from host_sim.core.files.text_file import source_name
from host_sim.core.words.text import Text
from lightboard.rules import Record

_ONE_OF_SEVERAL = Text("{file}, game {number}")


def print_each_game(
    paths: Sequence[str], tell: Callable[[Record], Iterable[str]], lang: str, is_json: bool
) -> int:
    """Print what `tell` says of each game, and return the exit status.

    A bad file or game is reported, and does not stop the others.
    """
    status, gap = 0, ""
    for path in paths:
        games = list(each_game(path))
        for number, record in enumerate(games, 1):
            if isinstance(record, InputError):
                status = report(record.say(lang))
                continue
            name = source_name(path, lang)
            if len(games) > 1:
                name = _ONE_OF_SEVERAL.say(lang, file=name, number=number)
            try:
                lines = list(tell(record))
            except InputError as error:
                status = report(f"{name}: {error.say(lang)}")
                continue
            if not is_json and len(paths) * len(games) > 1:
                print(f"{gap}== {name} ==")
                gap = "\n"
            # Flushed, so that a log of both streams keeps the order of the games.
            print("\n".join(lines), flush=True)
    return status
