"""`lightboard lab`: reads what to play, plays it, and writes the reports."""

import argparse
import shlex
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from pathlib import Path

from host_sim.analysis.lab.export import as_csv, as_json
from host_sim.analysis.lab.plan import (
    SEATS,
    LabPlan,
    name_rule_sets,
    read_series,
    read_settings,
    read_sweep,
)
from host_sim.analysis.lab.results import run_plan
from host_sim.analysis.lab.roster import built_in
from host_sim.analysis.lab.tournament import usable_cores
from host_sim.core.errors import InputError
from host_sim.core.files.output import check_writable, write_whole
from host_sim.core.files.same_file import protect_inputs
from host_sim.core.words.catalogue import add_language_option
from host_sim.core.words.text import Text, printable
from host_sim.games.presenters import PRESENTERS

EXAMPLE = """\
lightboard lab
lightboard lab --cars 2 --bots medium,racer --versus nobody=nearest --versus cards=keep
lightboard lab --rules nobody=nearest --sweep energy=8..14
lightboard lab reststrom --rules variant=dust,overload-cap=3 --bots mine.py,hard --csv dust.csv"""

_USUAL_GAME = "traffic-lights"  # the one whose designer asked whether it works
_MOST_RULE_SETS = 4


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """The options of the lab."""
    add = parser.add_argument
    designs = {game: PRESENTERS[game].study.DESIGN for game in PRESENTERS}
    bots = (
        f"{game}: {', '.join(built_in(game))} (default: {designs[game].bots})"
        for game in PRESENTERS
    )
    versus = (f"{game}: {text}" for game in PRESENTERS for text in designs[game].versus)
    add("game", nargs="?", choices=PRESENTERS, default=_USUAL_GAME, help=f"default: {_USUAL_GAME}")
    add(
        "--bots",
        metavar="BOT,...",
        help=f"who plays; the last fills the table. {'; '.join(bots)}; or your own FILE.py[:CLASS]",
    )
    add("--cars", help="2, 3 or 4 (the default), or cars such as 'blue 4AB,green,red 1BC to 4BC'")
    add(
        "--rules",
        action="append",
        default=[],
        metavar="NAME=VALUE,...",
        help="options and house numbers as in a game record, such as lights=toggle,energy=10",
    )
    add(
        "--versus",
        action="append",
        default=[],
        metavar="NAME=VALUE,...",
        help="compare with the rules changed so, up to three times "
        f"(default without --rules or --sweep: {'; '.join(versus)})",
    )
    add("--sweep", metavar="NAME=LOW..HIGH", help="play each value of a house number, and chart it")
    add("--games", type=_number("--games", 2), metavar="N", help="games under each rule set")
    add(
        "--side-games",
        type=_number("--side-games", 0),
        metavar="N",
        help="games of each pairing that weighs skill against luck, or standing still "
        "(default: a fifth of --games; 0 for none)",
    )
    add("--seed", type=int, default=1, metavar="N", help="default: %(default)s")
    add(
        "--jobs",
        type=_number("--jobs", 1),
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
    add_language_option(parser)


def run(args: argparse.Namespace) -> int:
    """Check everything, then play, then write."""
    # These are imported late, so that --help needs neither rich nor matplotlib.
    from host_sim.analysis.lab.report import as_html
    from host_sim.analysis.lab.terminal import print_summary, progress_bar

    report = None if args.no_report else args.output
    with redirect_stdout(sys.stderr):  # a designer's bot may print
        plan = _read_plan(args)
        _check_outputs([path for path in (report, args.csv) if path])
        with progress_bar(sum(series.games for series in plan.all_series()), args.lang) as advance:
            results = run_plan(plan, args.jobs, advance)
    files = {args.csv: as_csv(results)} if args.csv else {}
    if report:
        files[report] = as_html(plan, results, _command_line(args, plan), args.lang)
    write_whole({path: text.encode() for path, text in files.items()})
    if args.json:
        print(as_json(plan, results))
        return 0
    print_summary(plan, results, args.lang)
    if report:
        print("\n" + printable(Text("The report, with charts: {file}").say(args.lang, file=report)))
    return 0


def _number(option: str, least: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not text.isdecimal() or int(text) < least:
            raise InputError(
                "{option}: {word} is not a whole number of {least} or more",
                option=option,
                word=repr(text),
                least=least,
            )
        return int(text)

    return read


def _read_plan(args: argparse.Namespace) -> LabPlan:
    game, design = args.game, PRESENTERS[args.game].study.DESIGN
    settings = read_settings(game, ",".join(args.rules))
    if args.cars is not None:
        if SEATS in settings:
            raise InputError("the option {word} is given twice in one rule set", word=repr(SEATS))
        settings[SEATS] = args.cars
    sweep = None if args.sweep is None else read_sweep(game, args.sweep)
    if sweep and (args.versus or sweep.name in settings):
        raise InputError("--sweep goes neither with --versus nor with its own number in --rules")
    versus = args.versus or ([] if args.rules else design.versus)
    if len(versus) >= _MOST_RULE_SETS:
        raise InputError("a report compares at most {most} rule sets", most=_MOST_RULE_SETS)
    changes = (
        ({sweep.name: str(value)} for value in sweep.values)
        if sweep
        else (read_settings(game, text) for text in ("", *versus))
    )
    bots = design.bots if args.bots is None else args.bots
    games = args.games or (design.games // 4 if sweep else design.games)
    series = [read_series(game, settings | change, bots, games, args.seed) for change in changes]
    side_games = games // 5 if args.side_games is None else args.side_games
    return LabPlan(name_rule_sets(series), side_games, sweep)


def _check_outputs(paths: list[Path]) -> None:
    # No output may replace a loaded module. That covers the designer's bots and all that they
    # import.
    protect_inputs(
        paths, (getattr(m, "__dict__", {}).get("__file__") for m in sys.modules.values())
    )
    for path in paths:
        check_writable(path)
    if len({path.resolve() for path in paths}) < len(paths):
        raise InputError("{file}: the report and the CSV need a file each", file=paths[0])


def _command_line(args: argparse.Namespace, plan: LabPlan) -> str:
    """The options that decide the report, and no others."""
    options = [
        ("--cars", args.cars),
        ("--bots", args.bots),
        *(("--rules", text) for text in args.rules),
        *(("--versus", text) for text in args.versus),
        ("--sweep", args.sweep),
        ("--games", plan.first.games),
        ("--side-games", plan.side_games),
        ("--seed", args.seed),
        ("--lang", args.lang),
    ]
    words = [str(word) for option in options if option[1] is not None for word in option]
    return printable(shlex.join(["lightboard", "lab", args.game, *words]))
