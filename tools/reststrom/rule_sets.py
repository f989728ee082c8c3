"""The rule sets that the board's menu offers, each as a game before its first round."""

from itertools import product

from host_sim.analysis.solver.kept_values import rules_key
from lightboard.rules import Reststrom

VARIANTS = [str(name) for name in dict(Reststrom.OPTIONS)["variant"]]


def all_rule_sets() -> list[Reststrom]:
    """Every one that differs from the others."""
    found: dict[str, Reststrom] = {}
    for options in product(*(values for _, values in Reststrom.OPTIONS)):
        game = Reststrom(*options)
        found.setdefault(rules_key(game), game)
    return list(found.values())


def label(rules: Reststrom) -> str:
    """A short name, such as `dust-7-refill-play-on`."""
    house = [f"{name}={value}" for name, value in rules.house.items()]
    return "-".join(map(str, [*rules.options.values(), *house]))
