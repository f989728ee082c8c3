"""`lightboard advise`: the best play in an unfinished Reststrom game, or a review of one."""

import argparse
import json
import sys
from collections.abc import Callable, Iterator
from functools import cache

from host_sim.errors import InputError, report
from host_sim.files.text_file import source_name
from host_sim.records.reader import load_record
from host_sim.solver import telling
from host_sim.solver.advice import Choice, Mix, review
from host_sim.solver.board_bot import bot_weights
from host_sim.solver.kept_values import KeptValues, kept_values
from host_sim.solver.rule_set import RuleSet
from host_sim.words.catalogue import add_language_option
from lightboard.bots import LEVELS
from lightboard.rules import Record, Reststrom
from lightboard.rules.reststrom import CHIPS

EXAMPLE = """\
lightboard advise game.txt
lightboard advise --json --bot hard game.txt
echo "game: reststrom" | lightboard advise -"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument(
        "files",
        nargs="+",
        metavar="FILE",
        help="a Reststrom record, or - for standard input; a finished game is reviewed",
    )
    parser.add_argument("--json", action="store_true", help="print a line of JSON for each file")
    parser.add_argument(
        "--bot", choices=LEVELS, help="show what the board's bot draws from, not the best mix"
    )
    add_language_option(parser)


def run(args: argparse.Namespace) -> int:
    """Advise on every file. A bad one is reported, and does not stop the others."""
    values_for = _value_source(args.lang)
    status = 0
    for number, path in enumerate(args.files):
        try:
            record = _load_reststrom(path)
        except InputError as error:
            status = report(str(error))
            continue
        values = values_for(RuleSet.of(record.game))
        if args.json:
            lines = [json.dumps(_as_json(values, record, args.bot))]
        else:
            lines = list(_as_text(values, record, args.bot, args.lang))
            if len(args.files) > 1:
                name = "".join(c if c.isprintable() else "?" for c in source_name(path))
                lines.insert(0, ("\n" if number else "") + f"== {name} ==")
        print("\n".join(lines))
        sys.stdout.flush()  # the next file may have to be solved first
    return status


def _load_reststrom(path: str) -> Record:
    record = load_record(path)
    if not isinstance(record.game, Reststrom):
        cause = f"advise knows only reststrom, and this is a game of {record.game.name}"
        raise InputError(f"{source_name(path)}: {cause}")
    return record


def _value_source(lang: str) -> Callable[[RuleSet], KeptValues]:
    def solve(rules: RuleSet) -> bytes:
        # Importing numba takes many times as long as an answer from the cache.
        from host_sim.solver.first_solve import solve_in_view

        return solve_in_view(rules, lang)

    return cache(lambda rules: kept_values(rules, solve))


def _as_json(values: KeptValues, record: Record, bot: str | None) -> dict[str, object]:
    game = record.game
    value = round(values.value(game), 9) + 0.0  # adding 0.0 turns -0.0 into 0.0
    if not game.over:
        choices = [Choice(values, game, player) for player in (0, 1)]
        return {"value": value, "mix": [_named(mix) for mix in _mixes(game, choices, bot)]}
    mistakes = [
        {
            "round": verdict.round + 1,
            "player": verdict.player + 1,
            "chip": CHIPS[verdict.chip],
            "gave_away": verdict.gave_away,
            "mix": _named(verdict.best_mix),
        }
        for verdict in review(values, record)
        if verdict.gave_away
    ]
    return {"value": value, "mix": [{}, {}], "review": mistakes}


def _as_text(values: KeptValues, record: Record, bot: str | None, lang: str) -> Iterator[str]:
    game = record.game
    if game.over:
        return telling.reviewed(game, list(review(values, record)), lang)
    choices = [Choice(values, game, player) for player in (0, 1)]
    return telling.next_round(game, choices, _mixes(game, choices, bot), bot, lang)


def _mixes(game: Reststrom, choices: list[Choice], bot: str | None) -> list[Mix]:
    if bot is None:
        return [choice.best_mix() for choice in choices]
    return [
        {chip: weights[chip] / sum(weights) for chip in game.legal_picks(player)}
        for player in (0, 1)
        for weights in [bot_weights(bot, game, player)]
    ]


def _named(mix: Mix) -> dict[str, float]:
    return {CHIPS[chip]: share for chip, share in mix.items()}
