"""The options of a Reststrom game, as one value that names its solution."""

from itertools import product
from typing import Any, NamedTuple

from lightboard.rules.reststrom import Reststrom

# The values of each option.
CHOICES: dict[str, tuple[Any, ...]] = dict(Reststrom.OPTIONS)


class RuleSet(NamedTuple):
    """A variant with its options."""

    variant: str = "standard"
    target: int = 5
    hands: str = "refill"
    tie: str = "play-on"

    @classmethod
    def of(cls, game: Reststrom) -> "RuleSet":
        """The rules of a game. Options that its variant ignores take their defaults."""
        if game.rules.knockout:
            return cls(game.variant, hands=game.hands)
        return cls(game.variant, game.target, game.hands, game.tie)

    def new_game(self) -> Reststrom:
        """A game before its first round."""
        return Reststrom(*self)

    def __str__(self) -> str:
        if self.new_game().rules.knockout:
            return f"{self.variant}-{self.hands}"
        return "-".join(map(str, self))


def all_rule_sets() -> list[RuleSet]:
    """Every rule set that differs from the others."""
    games = (Reststrom(*options) for options in product(*CHOICES.values()))
    return list(dict.fromkeys(map(RuleSet.of, games)))
