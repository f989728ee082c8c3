"""`lightboard lab`: reads what to play, plays it, and writes the reports."""

import argparse
import os
import shlex
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from pathlib import Path

from host_sim.errors import InputError
from host_sim.lab.export import as_csv, as_json
from host_sim.lab.results import games_in, run_study
from host_sim.lab.roster import built_in
from host_sim.lab.study import Series, Study, read_changes, read_entrants, read_rules, read_seats
from host_sim.lab.tournament import usable_cores
from lightboard.rules import Reststrom, TrafficLights
from lightboard.rules.games import NAMES

EXAMPLE = """\
lightboard lab
lightboard lab --cars 2 --bots medium,racer --versus nobody=nearest --versus cards=keep
lightboard lab reststrom --rules variant=dust,target=7 --bots mine.py,hard --csv dust.csv"""

# Each takes about a minute on two cores.
_USUAL_BOTS = {Reststrom.name: "hard,medium", TrafficLights.name: "hard"}
_USUAL_GAMES = {Reststrom.name: 1500, TrafficLights.name: 1200}
_MOST_RULE_SETS = 4


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """The options of the lab."""
    add = parser.add_argument
    add(
        "game", nargs="?", choices=NAMES, default=TrafficLights.name, help="default: traffic-lights"
    )
    add(
        "--bots",
        metavar="BOT,...",
        help=f"who plays; the last fills the table: {', '.join(built_in(TrafficLights.name))} "
        "(Reststrom has the first four), or your own FILE.py[:CLASS] "
        "(default: hard; for Reststrom hard,medium)",
    )
    add("--cars", help="2, 3 or 4 (the default), or cars such as 'blue,green' or 'blue 4AB,red'")
    add(
        "--rules",
        action="append",
        default=[],
        metavar="OPTION=VALUE,...",
        help="options as in a game record, such as lights=toggle",
    )
    add(
        "--versus",
        action="append",
        default=[],
        metavar="OPTION=VALUE,...",
        help="compare with the rules changed so, up to three times "
        "(default for Traffic Lights, unless --rules is given: nobody=nearest)",
    )
    add("--games", type=_number(2), metavar="N", help="games under each rule set")
    add(
        "--side-games",
        type=_number(0),
        metavar="N",
        help="games of each pairing that weighs skill against luck, or standing still "
        "(default: a fifth of --games; 0 for none)",
    )
    add("--seed", type=int, default=1, metavar="N", help="default: %(default)s")
    add(
        "--jobs",
        type=_number(1),
        default=usable_cores(),
        metavar="N",
        help="cores to use (default: all)",
    )
    add(
        "-o",
        "--output",
        type=Path,
        default=Path("lab-report.html"),
        metavar="FILE",
        help="the HTML report (default: %(default)s)",
    )
    add("--no-report", action="store_true", help="write no HTML report")
    add("--csv", type=Path, metavar="FILE", help="also write the figures as CSV")
    add("--json", action="store_true", help="print the figures as JSON")


def run(args: argparse.Namespace) -> int:
    """Check everything, then play, then write."""
    # Not at the top, so that --help needs neither rich nor matplotlib.
    from host_sim.lab.report import as_html
    from host_sim.lab.terminal import print_summary, progress_bar

    report = None if args.no_report else args.output
    with redirect_stdout(sys.stderr):  # a designer's bot may print
        study = _read_study(args)
        _check_outputs([path for path in (report, args.csv) if path], study)
        with progress_bar(games_in(study)) as advance:
            results = run_study(study, args.jobs, advance)
    if report:
        report.write_bytes(as_html(results, _command_line(args, study)).encode(errors="replace"))
    if args.csv:
        args.csv.write_bytes(as_csv(results).encode(errors="replace"))
    if args.json:
        print(as_json(results, study.side_games))
    else:
        print_summary(results)
        if report:
            print(f"The report, with charts: {report}")
    return 0


def _number(least: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not text.isdecimal() or int(text) < least:
            raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of {least} or more")
        return int(text)

    return read


def _read_study(args: argparse.Namespace) -> Study:
    game = args.game
    seats = read_seats(game, args.cars)
    series = Series(
        game,
        read_rules(game, args.rules),
        seats,
        read_entrants(game, _USUAL_BOTS[game] if args.bots is None else args.bots, len(seats)),
        args.games or _USUAL_GAMES[game],
        args.seed,
    )
    usual_versus = ["nobody=nearest"] if game == TrafficLights.name and not args.rules else []
    changes = tuple(read_changes(game, text) for text in args.versus or usual_versus)
    if len(changes) >= _MOST_RULE_SETS:
        raise InputError(f"a report compares at most {_MOST_RULE_SETS} rule sets")
    study = Study(
        series, changes, series.games // 5 if args.side_games is None else args.side_games
    )
    if len(study.rule_sets()) <= len(changes):
        raise InputError("--versus gives the same rules twice: change at least one option")
    return study


def _check_outputs(paths: list[Path], study: Study) -> None:
    taken = {one.file.resolve(): "a bot" for one in study.first.entrants if one.file}
    for path in paths:
        if path.resolve() in taken:
            raise InputError(f"{path}: that file holds {taken[path.resolve()]}")
        if path.is_dir():
            raise InputError(f"{path}: that is a folder; name a file")
        if not path.parent.is_dir():
            raise InputError(f"{path}: the folder {path.parent} does not exist")
        if not os.access(path if path.exists() else path.parent, os.W_OK):
            raise InputError(f"{path}: no permission to write there")
        taken[path.resolve()] = "the report"


def _command_line(args: argparse.Namespace, study: Study) -> str:
    """The options that decide the figures, and no others."""
    options = [
        ("--cars", args.cars),
        ("--bots", args.bots),
        *(("--rules", text) for text in args.rules),
        *(("--versus", text) for text in args.versus),
        ("--games", study.first.games),
        ("--side-games", study.side_games),
        ("--seed", args.seed),
    ]
    words = [str(word) for option in options if option[1] is not None for word in option]
    return shlex.join(["lightboard", "lab", args.game, *words])
