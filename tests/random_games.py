"""Seeded random legal games over all variants and options."""

import random

from lightboard.rules import Record
from lightboard.rules.city import CARS, ENDS, GARAGES, START, STREETS
from lightboard.rules.games import game_named
from lightboard.rules.traffic import RED, STAY, crossing_of, vote_of

# With `cards: keep` and `moves: hand` a game never ends by itself.
_MOST_ROUNDS = 40


def random_record(seed: int, game: str) -> Record:
    """A game of `reststrom` or `traffic-lights`. About one in six stops before its end."""
    chance = random.Random(f"{game} {seed}")
    record = Record(_headers(chance, game))
    rounds = chance.randrange(7) if chance.random() < 0.15 else _MOST_ROUNDS
    purpose = chance.choice((0.0, 0.8, 1.0, 1.0))
    while not record.game.over and record.game.rounds < rounds:
        if game == "reststrom":
            record.play([chance.choice(record.game.legal_picks(player)) for player in (0, 1)])
        else:
            record.play(*_traffic_round(chance, record.game.copy(), purpose))
    return record


def _headers(chance, game):
    headers = {"game": game}
    for name, values in game_named(game).OPTIONS:
        # Wooden cars leave most of the rules unused, so they are rare.
        value = chance.choice(("board",) * 5 + ("hand",) if name == "moves" else values)
        if value != values[0] or chance.random() < 0.5:
            headers[name] = str(value)
    if game == "traffic-lights":
        seats = sorted(chance.sample(range(4), chance.randint(2, 4)))
        headers["cars"] = ", ".join(
            f"{CARS[seat]} {STREETS[chance.choice(GARAGES[seat])]}" for seat in seats
        )
        if chance.random() < 0.8:
            headers["first"] = CARS[chance.choice(seats)]
    return headers


def _traffic_round(chance, game, purpose):
    """`purpose` is how often a player acts for their own trip; at random, no car would arrive."""
    picks = []
    for player in range(game.players):
        helpful = _helpful_picks(game, player) if chance.random() < purpose else []
        picks.append(chance.choice(helpful or game.legal_picks(player)))
    game.reveal(picks)
    moves = {}
    while (player := game.driver) is not None:
        legal = game.legal_moves(player)
        nearer = legal[0] != STAY and game.cars[player].to_go[legal[0]] < game.to_go(player)
        best = legal[0] if nearer else STAY
        moves[player] = best if chance.random() < purpose else chance.choice(legal)
        game.drive(moves[player])
    return picks, [moves[player] for player in sorted(moves)]


def _helpful_picks(game, player):
    """Picks that open a red light at the car's street towards its goal, or failing that, any."""
    car, place = game.cars[player], game.places[player]
    street = car.start if place == START else place
    ahead = {
        crossing
        for other, ends in enumerate(ENDS)
        for crossing in ends
        if car.to_go[other] < car.to_go[street] and crossing in ENDS[street]
    }
    opening = [
        pick
        for pick in game.legal_picks(player)
        if vote_of(pick) != RED and not game.is_green(crossing_of(pick))
    ]
    return [pick for pick in opening if crossing_of(pick) in ahead] or opening
