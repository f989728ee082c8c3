"""`lightboard advise`: the best play in an unfinished Reststrom game, or a review of one."""

import argparse
import json
from collections.abc import Iterator

from host_sim.analysis.batch import print_each_game
from host_sim.analysis.solver import wording
from host_sim.analysis.solver.advice import Decision, JudgedPick, Mix, bot_weights, review
from host_sim.analysis.solver.kept_values import KeptValues, kept_values
from host_sim.core.errors import InputError, report, system_cause
from host_sim.core.words.catalogue import add_language_option
from host_sim.core.words.text import Text
from lightboard.bots import LEVELS
from lightboard.rules import Record, Reststrom
from lightboard.rules.reststrom import CHIPS

EXAMPLE = """\
lightboard advise game.txt
lightboard advise --json --bot hard game.txt
echo "game: reststrom" | lightboard advise -"""

_NOT_KEPT = Text("{file}: {cause}, so the next run will solve these rules again")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument(
        "files",
        nargs="+",
        metavar="FILE",
        help="a Reststrom record, or - for standard input; a finished game is reviewed",
    )
    parser.add_argument("--json", action="store_true", help="print a line of JSON for each game")
    parser.add_argument(
        "--bot", choices=LEVELS, help="show what the board's bot draws from, not the best mix"
    )
    add_language_option(parser)


def run(args: argparse.Namespace) -> int:
    """Advise on every game. A bad file or game is reported, and does not stop the others."""
    return print_each_game(args.files, lambda record: _advise(record, args), args.lang, args.json)


def _advise(record: Record, args: argparse.Namespace) -> list[str]:
    start, game = record.new_game(), record.game
    if not (isinstance(start, Reststrom) and isinstance(game, Reststrom)):
        raise InputError(
            "advise knows only reststrom, and this is a game of {game}", game=game.name
        )
    values = _values_for(start, args.lang)
    figures: dict[str, object]
    if game.over:
        verdicts = list(review(values, start, record))
        figures = {"mix": [{}, {}], "review": list(_mistakes(verdicts))}
        lines = wording.reviewed(game, verdicts, args.lang)
    else:
        choices = [Decision(values, game, player) for player in (0, 1)]
        mixes = _mixes(game, choices, args.bot)
        figures = {"mix": [_named(mix) for mix in mixes]}
        lines = wording.next_round(game, choices, mixes, args.bot, args.lang)
    value = round(values.value(game), 9) + 0.0  # adding 0.0 turns -0.0 into 0.0
    return [json.dumps({"value": value, **figures})] if args.json else list(lines)


def _values_for(start: Reststrom, lang: str) -> KeptValues:
    def solve(rules: Reststrom) -> memoryview:
        # The solver is imported only if it is needed: numba takes many times as long to load as an
        # answer from the cache.
        from host_sim.analysis.solver.first_solve import solve_with_progress

        return solve_with_progress(rules, lang)

    def tell_loss(error: OSError) -> None:
        report(_NOT_KEPT.say(lang, file=error.filename, cause=system_cause(error)))

    return kept_values(start, solve, tell_loss)


def _mistakes(verdicts: list[JudgedPick]) -> Iterator[dict[str, object]]:
    for verdict in verdicts:
        if verdict.gave_away:
            yield {
                "round": verdict.round + 1,
                "player": verdict.player + 1,
                "chip": CHIPS[verdict.chip],
                "gave_away": verdict.gave_away,
                "mix": _named(verdict.best_mix),
            }


def _mixes(game: Reststrom, choices: list[Decision], bot: str | None) -> list[Mix]:
    if bot is None:
        return [choice.best_mix() for choice in choices]
    return [
        {chip: weights[chip] / sum(weights) for chip in game.legal_picks(player)}
        for player in (0, 1)
        for weights in [bot_weights(bot, game, player)]
    ]


def _named(mix: Mix) -> dict[str, float]:
    return {CHIPS[chip]: share for chip, share in mix.items()}
