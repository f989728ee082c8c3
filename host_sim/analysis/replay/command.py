"""`lightboard replay`: referees records, and tells each game or prints its result."""

import argparse
import json
from collections.abc import Iterable

from host_sim.analysis.batch import print_each_game
from host_sim.analysis.replay.story import story
from host_sim.core.words.catalogue import add_language_option
from lightboard.rules import Record

EXAMPLE = """\
lightboard replay game.txt
lightboard replay --lang de partie.csv
lightboard replay --json history/*.txt"""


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

    def tell(record: Record) -> Iterable[str]:
        return [json.dumps(record.game.result())] if args.json else story(record, args.lang)

    return print_each_game(args.files, tell, args.lang, args.json)
