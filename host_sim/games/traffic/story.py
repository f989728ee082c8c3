"""The words for a game of Traffic Lights: its opening, each round, and its ending."""

from collections.abc import Iterator

from host_sim.core.words import names
from host_sim.core.words.text import Plural, Text
from host_sim.games.story import NOT_BEGUN
from lightboard.rules import Game, Record, TrafficLights
from lightboard.rules.city import CROSSINGS, GARAGE, LIGHTS, PLACES, START, STREETS
from lightboard.rules.traffic import GREEN, RED, STAY, crossing_of, vote_of

_TITLE = Text("Traffic Lights for {count} cars.")
_TRIP = Text("{car} drives from the garage on {start} to the one on {goal}.")
_FIRST = Text("{car} is the first player.")

_ROUND = Text("Round {round}")
_VOTES = {
    GREEN: Text("{car} votes green at {crossing}"),
    RED: Text("{car} votes red at {crossing}"),
    0: Text("{car} picks {crossing}"),
}
_TURN_GREEN = Plural("{lights} turns green.", "{lights} turn green.")
_TURN_RED = Plural("{lights} turns red.", "{lights} turn red.")
_NO_CHANGE = Text("No light changes.")
_WAITS = Text("{car} stays in the garage.")
_STAYS = Text("{car} stays on {street}.")
_LEAVES = Text("{car} pulls out onto {street} ({energy} energy left).")
_DRIVES = Text("{car} drives to {street} ({energy} energy left).")
_ARRIVES = Text("{car} reaches the garage ({energy} energy left).")

_STANDS = Text("After round {round} the moves still to go are: {to_go}.")
_LIGHTS_STAND = Text("After round {round}, green shows at {green} of the 12 lights.")
_BY_HAND = Text("The game ends after round {round}, and the cars on the table show who has won.")
_WINS = Text("{cars} reaches the garage in round {round} and wins with {energy} left.")
_OUTLASTS = Text("{arrived} arrive in round {round}, and {cars} wins with {energy} left.")
_SHARE = Text("{arrived} arrive in round {round}, and {cars} share the win with {energy} each.")
_CALLED = Plural("The players say that {cars} has won.", "The players say that {cars} have won.")
_MOST_ENERGY = Plural(
    "{stop}, and {cars} wins with {energy} left.",
    "{stop}, and {cars} share the win with {energy} each.",
)
_NEAREST = Plural(
    "{stop}, and {cars} wins with {to_go} to go and {energy} left.",
    "{stop}, and {cars} share the win with {to_go} to go and {energy} each.",
)
_NOBODY = Text("Nobody has arrived after round {round}")
_STANDSTILL = Text("Round {round} is the third in a row without a move")
_NO_ENERGY = Text("All energy is gone after round {round}")
_MOVES = Plural("{count} move", "{count} moves")
_ENERGY = Plural("{count} energy", "{count} energy")


def player_names(game: Game, lang: str) -> list[str]:
    """What each car is called."""
    return [names.COLOURS[car].say(lang).capitalize() for car in game.player_names()]


def opening(game: Game, lang: str) -> Iterator[str]:
    """Who drives where, and who begins."""
    assert isinstance(game, TrafficLights)
    cars = player_names(game, lang)
    yield _TITLE.say(lang, count=game.players)
    for name, car in zip(cars, game.cars, strict=True):
        yield _TRIP.say(lang, car=name, start=STREETS[car.start], goal=STREETS[car.goal])
    yield _FIRST.say(lang, car=cars[game.first])


def rounds(record: Record, lang: str) -> Iterator[str]:
    """A paragraph for each round: the picks, the lights, and the moves in their order."""
    game = record.new_game()
    assert isinstance(game, TrafficLights)
    for index in range(record.game.rounds):
        picks, moves = record.round(index)
        if index:
            yield ""
        yield _ROUND.say(lang, round=index + 1)
        yield f"  {_picks(game, picks, lang)}"
        yield f"  {_reveal(game, picks, lang)}"
        while game.driver is not None:
            yield f"  {_drive(game, game.driver, moves[game.driver], lang)}"


def ending(game: Game, lang: str) -> str:
    """One sentence on how the game ended, or how it stands."""
    assert isinstance(game, TrafficLights)
    if game.needs_call and game.winners:
        winners = [player_names(game, lang)[player] for player in game.winners]
        return _CALLED.say(lang, count=len(winners), cars=winners)
    if not game.rounds:
        return NOT_BEGUN.say(lang)
    if game.moves == "hand":
        green = sum(game.is_green(light) for light in LIGHTS)
        return (_BY_HAND if game.over else _LIGHTS_STAND).say(lang, round=game.rounds, green=green)
    if game.over:
        return _victory(game, lang)
    cars = enumerate(player_names(game, lang))
    to_go = ", ".join(f"{name} {game.to_go(player)}" for player, name in cars)
    return _STANDS.say(lang, round=game.rounds, to_go=to_go)


def _picks(game: TrafficLights, picks: list[int], lang: str) -> str:
    told = (
        _VOTES[vote_of(pick)].say(lang, car=car, crossing=CROSSINGS[crossing_of(pick)])
        for car, pick in zip(player_names(game, lang), picks, strict=True)
    )
    return ", ".join(told) + "."


def _reveal(game: TrafficLights, picks: list[int], lang: str) -> str:
    """Reveal the picks, and say which lights change."""
    before = game.copy()
    game.reveal(picks)
    changed = [light for light in LIGHTS if game.is_green(light) != before.is_green(light)]
    sentences = []
    for green, text in ((True, _TURN_GREEN), (False, _TURN_RED)):
        lights = sorted(CROSSINGS[light] for light in changed if game.is_green(light) == green)
        if lights:
            sentences.append(text.say(lang, count=len(lights), lights=lights))
    return " ".join(sentences) or _NO_CHANGE.say(lang)


def _drive(game: TrafficLights, player: int, move: int, lang: str) -> str:
    """Make a move, and tell it."""
    at_start = game.places[player] == START
    game.drive(move)
    if move == STAY:
        text = _WAITS if at_start else _STAYS
    else:
        text = _LEAVES if at_start else _ARRIVES if move == GARAGE else _DRIVES
    car = player_names(game, lang)[player]
    return text.say(lang, car=car, street=PLACES[game.places[player]], energy=game.energy[player])


def _victory(game: TrafficLights, lang: str) -> str:
    cars = player_names(game, lang)
    arrived = [car for car, place in zip(cars, game.places, strict=True) if place == GARAGE]
    text: Text | Plural = _NEAREST if game.nobody == "nearest" else _MOST_ENERGY
    if arrived:
        text = _SHARE if len(game.winners) > 1 else _OUTLASTS if len(arrived) > 1 else _WINS
    stall = _STANDSTILL if any(game.energy) else _NO_ENERGY
    stop = _NOBODY if game.rounds == game.last_round else stall
    energy, to_go = game.energy[game.winners[0]], game.to_go(game.winners[0])
    return text.say(
        lang,
        count=len(game.winners),
        cars=[cars[player] for player in game.winners],
        arrived=arrived,
        round=game.rounds,
        stop=stop.say(lang, round=game.rounds),
        energy=_ENERGY.say(lang, count=energy),
        to_go=_MOVES.say(lang, count=to_go),
    )
