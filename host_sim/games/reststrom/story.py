"""The words for a game of Reststrom: its opening, a table of its rounds, and its ending."""

from collections.abc import Iterator

from host_sim.core.words import names
from host_sim.core.words.text import Text
from host_sim.games.story import NOT_BEGUN
from lightboard.rules import Game, Record, Reststrom
from lightboard.rules.reststrom import CHIPS, FIRST_WINS, SECOND_WINS, WHITE

_PLAYER = Text("Player {number}")

_ROUND = Text("Round")
_OVERLOAD = Text("Overload")
_SCORE = Text("Score")
_EFFECT = Text("Effect")
_CASHED = Text("{effect}: +{points} for player {number}")
_BOTH_SCORE = Text("{effect}: +1 each")
_LOCKED = Text("{effect}: white is locked")
_REFILL = Text("Both take their chips back.")

_STANDS = Text("After round {round} the score is {score} and the overload is {overload}.")
_WINS = Text("Player {number} wins {score} in round {round}.")
_KNOCKS_OUT = Text(
    "Player {number} wins in round {round} with a strong win worth {points} or more."
)
_OUTLASTS = Text("The chips are spent after round {round}, and player {number} wins {score}.")
_DECIDES = Text("Player {number} wins in round {round}, the last, with the score at {score}.")
_SHARED = Text("The game ends {score} in round {round}, and both players share the win.")


def player_names(game: Game, lang: str) -> list[str]:
    """What each player is called at the start of a sentence."""
    return [_PLAYER.say(lang, number=player + 1) for player in range(game.players)]


def opening(game: Game, lang: str) -> Iterator[str]:
    """The variant, and the target where it is the standard one, which no rule sentence tells."""
    assert isinstance(game, Reststrom)
    yield f"{names.GAMES[game.name].say(lang)}, {names.VARIANTS[game.variant].say(lang)}."
    if game.rules.knockout is None and "rule.target" not in dict(game.rule_changes()):
        yield Text("rule.target").say(lang, count=game.target)


def rounds(record: Record, lang: str) -> Iterator[str]:
    """A table with a row for each round."""
    game = record.new_game()
    assert isinstance(game, Reststrom)
    headings = [text.say(lang) for text in (_ROUND, _OVERLOAD, _SCORE, _EFFECT)]
    players = player_names(game, lang)
    chip = max(map(len, players + [name.say(lang) for name in names.COLOURS.values()]))
    number, overload, score_width, _ = map(len, headings)
    columns = (f">{number}", chip, chip, f">{overload}", f"^{score_width}", "")
    row = "  ".join(f"{{:{column}}}" for column in columns).format
    yield row(headings[0], *players, *headings[1:])
    for index in range(record.game.rounds):
        if index and game.held[0] == game.rules.full_hand:
            yield f"{'':{number}}  {_REFILL.say(lang)}"
        picks, _ = record.round(index)
        chips = (names.COLOURS[CHIPS[pick]].say(lang) for pick in picks)
        effect = _play(game, picks, lang)
        score = f"{game.scores[0]:>2}:{game.scores[1]:<2}"
        yield row(game.rounds, *chips, game.overload, score, effect)


def ending(game: Game, lang: str) -> str:
    """One sentence on how the game ended, or how it stands."""
    assert isinstance(game, Reststrom)
    player = game.winners[0] if game.winners else 0
    return _kind_of_ending(game).say(
        lang,
        number=player + 1,
        score=f"{game.scores[player]}:{game.scores[1 - player]}",
        round=game.rounds,
        overload=game.overload,
        points=game.rules.knockout,
    )


def _play(game: Reststrom, picks: list[int], lang: str) -> str:
    """Play a round, and say what it did."""
    before = sum(game.scores)
    effect = game.play(picks)
    name, points = names.EFFECTS[effect], sum(game.scores) - before
    if effect in (FIRST_WINS, SECOND_WINS):
        return _CASHED.say(
            lang, effect=name, points=points, number=1 if effect == FIRST_WINS else 2
        )
    if points:
        return _BOTH_SCORE.say(lang, effect=name)
    return _LOCKED.say(lang, effect=name) if _lock_matters(game) else name.say(lang)


def _lock_matters(game: Reststrom) -> bool:
    return not game.over and any(
        hand >> WHITE & 1 and WHITE not in game.legal_picks(player)
        for player, hand in enumerate(game.held)
    )


def _kind_of_ending(game: Reststrom) -> Text:
    if not game.over:
        return _STANDS if game.rounds else NOT_BEGUN
    if len(game.winners) > 1:
        return _SHARED
    if game.rules.knockout is None:
        return _WINS if max(game.scores) >= game.target else _OUTLASTS
    # With `hands: once`, the last chips can end Iron Bastion in either way.
    return _DECIDES if game.hands == "once" and not game.held[0] else _KNOCKS_OUT
