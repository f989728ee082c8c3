"""What `replay` tells of a game that has no story of its own: its rounds as a record has them."""

from collections.abc import Iterator

from host_sim.core.words.names import GAMES
from host_sim.core.words.text import Text
from host_sim.games.story import NOT_BEGUN
from lightboard.rules import Game, Record

_PLAYER = Text("Player {number}")
_ROUND, _PICKS, _SCORE = Text("Round"), Text("Picks"), Text("Score")
_ENDED = Text("After round {round} the game goes to: {winners}.")
_GOES_ON = Text("After round {round} the game goes on.")


def player_names(game: Game, lang: str) -> list[str]:
    """They are numbered."""
    return [_PLAYER.say(lang, number=player + 1) for player in range(game.players)]


def opening(game: Game, lang: str) -> Iterator[str]:
    """The game's name."""
    yield GAMES[game.name].say(lang) + "."


def rounds(record: Record, lang: str) -> Iterator[str]:
    """A table with a row for each round, and with the score if the result has `scores`."""
    game = record.new_game()
    last = _SCORE.say(lang) if "scores" in game.result() else ""
    rows = [(_ROUND.say(lang), _PICKS.say(lang), last)]
    for index in range(record.game.rounds):
        game.play(*record.round(index))
        scores = game.result().get("scores")
        score = ":".join(map(str, scores)) if isinstance(scores, list | tuple) else ""
        rows.append((str(game.rounds), record.line(index).strip(), score))
    first, second = (max(len(row[column]) for row in rows) for column in (0, 1))
    for number, picks, score in rows:
        yield f"{number:>{first}}  {picks:{second}}  {score}".rstrip()


def ending(game: Game, lang: str) -> str:
    """Who has won, if anyone has."""
    if winners := [player_names(game, lang)[player] for player in game.winners]:
        return _ENDED.say(lang, round=game.rounds, winners=winners)
    return (_GOES_ON if game.rounds else NOT_BEGUN).say(lang, round=game.rounds)
