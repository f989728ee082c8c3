"""Each option and house number in a sentence, worded once and filled in from the rules."""

from host_sim.core.words.text import Text
from lightboard.rules import Game


def rule_sentences(game: Game, lang: str) -> list[str]:
    """Where a game differs from the standard one: a sentence for each option and number."""
    return [Text(key).say(lang, **gaps) for key, gaps in game.rule_changes()]
