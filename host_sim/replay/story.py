"""Tells a recorded game round by round, in English or German."""

from collections.abc import Iterator

from host_sim.games.reststrom import story as reststrom_story
from host_sim.games.traffic import story as traffic_story
from host_sim.words import names
from host_sim.words.text import Text
from lightboard.rules import Record, Reststrom, TrafficLights
from lightboard.rules.games import game_named

_HOUSE_RULES = {
    "once": Text("Each chip is played only once."),
    "draw": Text("If both reach the target with the same score, they share the win."),
    "toggle": Text("Each card flips its light."),
    "keep": Text("Cards return to the hand."),
    "exclusive": Text("A street holds only one car."),
    "nearest": Text("If nobody arrives, the nearest car wins."),
    "hand": Text("The cars are moved by hand."),
}
_NOT_BEGUN = Text("No round has been played yet.")
_BOT = Text("{player} is a bot ({level}).")


def ending(game: Reststrom | TrafficLights, lang: str) -> str:
    """One sentence on how a game ended, or how it stands."""
    if not game.rounds:
        return _NOT_BEGUN.say(lang)
    if isinstance(game, Reststrom):
        return reststrom_story.ending(game, lang)
    return traffic_story.ending(game, lang)


def story(record: Record, lang: str) -> Iterator[str]:
    """The whole game, line by line: how it was set up, each round, and the ending."""
    teller = reststrom_story if isinstance(record.game, Reststrom) else traffic_story
    game = record.new_game()
    yield from teller.opening(game, lang)
    yield from _house_rules(record, lang)
    yield from _bots(record, teller.player_names(game, lang), lang)
    if record.game.rounds:
        yield ""
        yield from teller.rounds(record, lang)
    yield ""
    yield ending(record.game, lang)


def _house_rules(record: Record, lang: str) -> Iterator[str]:
    game = record.game
    no_target = isinstance(game, Reststrom) and game.rules.knockout is not None
    for option, _ in game_named(game.name).OPTIONS:
        value = getattr(game, option)
        if value in _HOUSE_RULES and not (option == "tie" and no_target):
            yield _HOUSE_RULES[value].say(lang)


def _bots(record: Record, players: list[str], lang: str) -> Iterator[str]:
    """The header may hold any text, so only the levels that the board writes are told."""
    levels = [level.strip() for level in record.headers.get("players", "").split(",")]
    if len(levels) == len(players):
        for player, level in zip(players, levels, strict=True):
            if level in names.LEVELS:
                yield _BOT.say(lang, player=player, level=names.LEVELS[level])
