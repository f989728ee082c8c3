"""`lightboard replay`: referees records, and tells each game or prints its result."""

import argparse
import json
import sys

from host_sim.errors import InputError, report
from host_sim.files.text_file import source_name
from host_sim.records.reader import load_record
from host_sim.replay.story import story
from host_sim.words.catalogue import add_language_option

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
    """Referee every file. A bad one is reported, and does not stop the others."""
    status = 0
    gap = ""
    for path in args.files:
        try:
            record = load_record(path)
        except InputError as error:
            sys.stdout.flush()  # so that a log of both streams keeps the order of the files
            status = report(str(error))
            continue
        if args.json:
            print(json.dumps(record.game.result()))
            continue
        if len(args.files) > 1:
            name = "".join(c if c.isprintable() else "?" for c in source_name(path))
            print(f"{gap}== {name} ==")
            gap = "\n"
        print("\n".join(story(record, args.lang)))
    return status
