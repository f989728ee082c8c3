"""How people write Reststrom down: two chips a round, with the score and the overload."""

from host_sim.games.notation import Notation
from lightboard.rules import RuleError
from lightboard.rules.reststrom import CHIPS

NOTATION = Notation(
    pick="colour",
    words={chip: f"colour.{chip}" for chip in CHIPS},
    unclear=lambda _, word: RuleError(
        "{word!r} is not clear as a round: write it like 'red green', with remarks in brackets",
        word=word,
    ),
    noun="chip",
    figures=lambda game: {"score": game.scores[:], "overload": [game.overload]},
    counts_afresh=lambda game: game.held[0] == game.rules.full_hand,
)
