"""The Reststrom bots: what `hard` gives away, each level's strength, and their time and memory."""

import random
from collections.abc import Iterator

import numpy as np

from benchmarks.measuring import say
from benchmarks.thinking import LADDER, cost, percent, wins
from host_sim.analysis.solver.advice import bot_weights
from host_sim.analysis.solver.space import Space
from host_sim.core import shipped
from lightboard.games.reststrom.bots.table_file import table_name
from lightboard.rules import Record, Reststrom
from tools.reststrom.best_reply import given_away
from tools.reststrom.hard_policy import hard_policy
from tools.reststrom.rule_sets import VARIANTS, all_rule_sets, label

_GAMES = 800
_CHECKED = 100  # positions of each rule set in which the bot itself is asked

# The longest thought that a search of the openings has found: few lines end the game early.
_LONGEST = "game: reststrom\ntarget: 7\ngreen white\norange orange\npurple purple\n"


def main() -> int:
    """Print each figure against its goal. The exit status is 1 if one falls short."""
    size = sum(path.stat().st_size for path in shipped.TABLES.iterdir()) / 1000
    met = [say(f"the tables take {size:.0f} KB", "640 KB", size <= 640)]
    met += cost(positions_in_play(), longest_pick=600)
    met += [*map(_exploit, all_rule_sets()), *_strength()]
    return 0 if all(met) else 1


def positions_in_play() -> Iterator[str]:
    """The records before each round of `hard` against itself in each variant, and the longest."""
    chance = random.Random(1)
    for variant in VARIANTS:
        record = Record({"game": Reststrom.name, "variant": variant, "target": "7"})
        while isinstance(game := record.game, Reststrom) and not game.over:
            yield "".join(record.lines())
            mixes = [bot_weights("hard", game, player) for player in (0, 1)]
            record.play([chance.choices(range(8), weights)[0] for weights in mixes])
    yield _LONGEST


def _exploit(rules: Reststrom) -> bool:
    space = Space(rules, rotated=False)
    policy = hard_policy(space, (shipped.TABLES / str(table_name(rules))).read_bytes())
    open_choices = np.argwhere(space.reached & (space.deals.choices[:, :1] > 1))
    differ = sum(
        bot_weights("hard", space.game_at(deal, standing)) != policy[deal, standing].tolist()
        for deal, standing in np.random.default_rng(1).choice(open_choices, _CHECKED)
    )
    loss = given_away(space, policy)
    figure = f"{label(rules)}: hard gives away {loss:.4f}; the bot differs in {differ} positions"
    if (rules.hands, rules.tie) == ("refill", "draw"):  # played from the table for play-on
        return say(figure, f"0 of {_CHECKED}", not differ)
    return say(figure, f"0.03, 0 of {_CHECKED}", loss <= 0.03 and not differ)


def _strength() -> Iterator[bool]:
    for variant in VARIANTS:
        for upper, lower in LADDER:
            won = wins(Reststrom.name, f"variant={variant}", upper, lower, _GAMES)
            figure = f"{variant}, {upper} against {lower}: {percent(won)}"
            yield say(figure, "above 50%", won.low > 0.5)


if __name__ == "__main__":
    raise SystemExit(main())
