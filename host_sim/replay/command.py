"""`lightboard replay`: referees records, and tells each game or prints its result."""

import argparse
import json
import sys

from host_sim.errors import InputError, report
from host_sim.files.text_file import source_name
from host_sim.records.reader import each_game
from host_sim.words.catalogue import add_language_option
from host_sim.words.text import Text

EXAMPLE = """\
lightboard replay game.txt
lightboard replay --lang de partie.csv
lightboard replay --json history/*.txt"""

_ONE_OF_SEVERAL = Text("{file}, game {number}")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument(
        "files", nargs="+", metavar="FILE", help="a game record, or - for standard input"
    )
    parser.add_argument(
        "--json", action="store_true", help="print each result as a line of JSON, not the story"
    )
    add_language_option(parser)


def run(args: argparse.Namespace) -> int:
    """Referee every game of every file. A bad one is reported, and does not stop the others."""
    status, gap = 0, ""
    for path in args.files:
        games = list(each_game(path))
        for number, record in enumerate(games, 1):
            if isinstance(record, InputError):
                sys.stdout.flush()  # so that a log of both streams keeps the order of the games
                status = report(record.say(args.lang))
            elif args.json:
                print(json.dumps(record.game.result()))
            else:
                from host_sim.replay.story import story  # --json starts sooner without presenters

                name = source_name(path, args.lang)
                if len(games) > 1:
                    name = _ONE_OF_SEVERAL.say(args.lang, file=name, number=number)
                if len(games) > 1 or len(args.files) > 1:
                    print(f"{gap}== {name} ==")
                    gap = "\n"
                print("\n".join(story(record, args.lang)))
    return status
