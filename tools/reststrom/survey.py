"""Prints the habits of best play, for the strategy page: `python -m tools.reststrom.survey`."""

import random
from collections import defaultdict
from collections.abc import Iterator
from statistics import fmean

from host_sim.analysis.solver.advice import Decision, Mix
from host_sim.analysis.solver.solve import Solution, solve
from lightboard.rules.reststrom import CHIPS, ORANGE, RED, Reststrom
from tools.reststrom.best_reply import given_away, random_policy
from tools.reststrom.rule_sets import all_rule_sets, label

_GAMES = 1000


def survey(solution: Solution, games: int) -> Iterator[str]:
    """The opening, and the mean mix in each kind of round, over games of best play."""
    start = solution.space.rules.copy()
    loss = given_away(solution.space, random_policy(solution.space))
    mixes = defaultdict(list)
    for game, player, mix in _best_play(solution, games):
        mixes[_situation(game, player)].append(mix)
    rounds = sum(map(len, mixes.values())) / 2 / games
    yield f"{label(start)}: {rounds:.1f} rounds a game; random play gives away {loss:.2f}"
    yield f"  {'':32}{'base':>7}" + "".join(f"{chip:>7}" for chip in CHIPS[ORANGE:])
    yield _row("opening", [Decision(solution, start, 0).best_mix()])
    yield from (_row(situation, mixes[situation]) for situation in sorted(mixes) if situation)
    start.play((RED, ORANGE))
    yield f"  after losing round 1 to orange, the odds are {(1 + solution.value(start)) / 2:.1%}"


def _best_play(solution: Solution, games: int) -> Iterator[tuple[Reststrom, int, Mix]]:
    chance = random.Random(1)
    for _ in range(games):
        game = solution.space.rules.copy()
        while not game.over:
            picks = []
            for player in (0, 1):
                mix = Decision(solution, game, player).best_mix()
                yield game, player, mix
                picks += chance.choices(list(mix), list(mix.values()))
            game.play(picks)


def _situation(game: Reststrom, player: int) -> str:
    """Who holds orange, and what is at stake. Empty once the hands leave little choice."""
    mine, theirs = (game.held[seat] >> ORANGE & 1 for seat in (player, 1 - player))
    if game.held[player].bit_count() < 5 or not (mine or theirs):
        return ""
    holder = "both" if mine and theirs else "only I" if mine else "only they"
    return f"orange: {holder}, overload {game.overload if game.overload < 2 else '2+'}"


def _row(name: str, mixes: list[Mix]) -> str:
    means = [fmean(mix.get(chip, 0) for mix in mixes) for chip in range(8)]
    return f"  {name:32}" + "".join(f"{s:7.1%}" for s in (sum(means[:ORANGE]), *means[ORANGE:]))


def main() -> None:
    """Survey every variant and target, and the standard game with `hands: once`."""
    defaults = [r for r in all_rule_sets() if (r.hands, r.tie) == ("refill", "play-on")]
    for rules in (*defaults, Reststrom(hands="once")):
        print(*survey(solve(rules), _GAMES), "", sep="\n", flush=True)


if __name__ == "__main__":
    main()
