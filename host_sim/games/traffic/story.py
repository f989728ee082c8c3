"""The words for a game of Traffic Lights: its opening, each round, and its ending."""

from collections.abc import Iterator

from host_sim.words import names
from host_sim.words.text import Text, listed
from lightboard.rules import Record, TrafficLights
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
# For one light, and for several.
_TURN_GREEN = (
    Text("{lights} turns green."),
    Text("{lights} turn green."),
)
_TURN_RED = (
    Text("{lights} turns red."),
    Text("{lights} turn red."),
)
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
# For one winner, and for several.
_SEVERAL_ARRIVE = (
    Text("{arrived} arrive in round {round}, and {cars} wins with {energy} left."),
    Text("{cars} arrive in round {round} with {energy} each and share the win."),
)
_MOST_ENERGY = (
    Text("{stop}, and {cars} wins with {energy} left."),
    Text("{stop}, and {cars} share the win with {energy} each."),
)
_NEAREST = (
    Text("{stop}, and {cars} wins with {to_go} to go and {energy} left."),
    Text("{stop}, and {cars} share the win with {to_go} to go and {energy} each."),
)
_NOBODY = Text("Nobody has arrived after round {round}")
_STANDSTILL = Text("Round {round} is the third in a row without a move")
_NO_ENERGY = Text("All energy is gone after round {round}")
# For one, and for several.
_MOVES = (Text("{count} move"), Text("{count} moves"))
_ENERGY = (
    Text("{count} energy"),
    Text("{count} energy", "traffic story"),
)


def player_names(game: TrafficLights, lang: str) -> list[str]:
    """What each car is called."""
    return [names.COLOURS[car.colour].say(lang).capitalize() for car in game.cars]


def opening(game: TrafficLights, lang: str) -> Iterator[str]:
    """Who drives where, and who begins."""
    cars = player_names(game, lang)
    yield _TITLE.say(lang, count=game.players)
    for name, car in zip(cars, game.cars, strict=True):
        yield _TRIP.say(lang, car=name, start=STREETS[car.start], goal=STREETS[car.goal])
    yield _FIRST.say(lang, car=cars[game.first])


def rounds(record: Record, lang: str) -> Iterator[str]:
    """A paragraph for each round: the picks, the lights, and the moves in their order."""
    game: TrafficLights = record.new_game()
    for index in range(record.game.rounds):
        picks, moves = record.round(index)
        if index:
            yield ""
        yield _ROUND.say(lang, round=index + 1)
        yield f"  {_picks(game, picks, lang)}"
        yield f"  {_reveal(game, picks, lang)}"
        while game.driver is not None:
            yield f"  {_drive(game, game.driver, moves[game.driver], lang)}"


def ending(game: TrafficLights, lang: str) -> str:
    """One sentence on how the game ended, or how it stands."""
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
    for green, texts in ((True, _TURN_GREEN), (False, _TURN_RED)):
        lights = sorted(CROSSINGS[light] for light in changed if game.is_green(light) == green)
        if lights:
            sentences.append(texts[len(lights) > 1].say(lang, lights=listed(lights, lang)))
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
    shared = len(game.winners) > 1
    if arrived:
        text = _SEVERAL_ARRIVE[shared] if len(arrived) > 1 else _WINS
    else:
        text = (_NEAREST if game.nobody == "nearest" else _MOST_ENERGY)[shared]
    stop = _NOBODY if game.cards == "discard" else _STANDSTILL if any(game.energy) else _NO_ENERGY
    energy, to_go = game.energy[game.winners[0]], game.to_go(game.winners[0])
    return text.say(
        lang,
        cars=listed([cars[player] for player in game.winners], lang),
        arrived=listed(arrived, lang),
        round=game.rounds,
        stop=stop.say(lang, round=game.rounds),
        energy=_ENERGY[energy != 1].say(lang, count=energy),
        to_go=_MOVES[to_go != 1].say(lang, count=to_go),
    )
