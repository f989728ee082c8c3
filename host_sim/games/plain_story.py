"""What `replay` tells of a game that has no story of its own: its rounds as a record has them."""

from collections.abc import Iterator

from host_sim.core.words.names import GAMES
from host_sim.core.words.text import Text
from host_sim.games.story import NOT_BEGUN
from lightboard.rules import Game, Record

_PLAYER = Text("Player {number}")
_ENDED = Text("After round {round} the game goes to: {winners}.")
_GOES_ON = Text("After round {round} the game goes on.")


def player_names(game: Game, lang: str) -> list[str]:
    """They are numbered."""
    return [_PLAYER.say(lang, number=player + 1) for player in range(game.players)]


def opening(game: Game, lang: str) -> Iterator[str]:
    """The game's name."""
    yield GAMES[game.name].say(lang) + "."


def rounds(record: Record, _lang: str) -> Iterator[str]:
    """Each with its number."""
    return (f"{at + 1:5}  {record.line(at).strip()}" for at in range(record.game.rounds))


def ending(game: Game, lang: str) -> str:
    """Who has won, if anyone has."""
    if winners := [player_names(game, lang)[player] for player in game.winners]:
        return _ENDED.say(lang, round=game.rounds, winners=winners)
    return (_GOES_ON if game.rounds else NOT_BEGUN).say(lang, round=game.rounds)
