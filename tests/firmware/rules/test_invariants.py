"""What holds in every round of every game, whatever is played."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lightboard.rules import Reststrom, RuleError, TrafficLights
from lightboard.rules.city import CARS, CROSSINGS, ENDS, GARAGE, GARAGES, LIGHTS, START, STREETS
from lightboard.rules.traffic import STAY, crossing_of
from tests.random_games import random_record


def options(rules):
    return st.fixed_dictionaries({name: st.sampled_from(values) for name, values in rules.OPTIONS})


def start_on(seat):
    return st.tuples(st.just(CARS[seat]), st.sampled_from([STREETS[at] for at in GARAGES[seat]]))


SEATS = st.sets(st.integers(0, 3), min_size=2).map(sorted)
DUELS = options(Reststrom).map(lambda chosen: Reststrom(**chosen))
RACES = st.builds(
    lambda cars, chosen: TrafficLights(cars, **chosen),
    SEATS.flatmap(lambda seats: st.tuples(*map(start_on, seats))),
    options(TrafficLights),
)
CHANCE = st.randoms(use_true_random=True)
SEEDS = st.integers(0, 10**6)


def any_picks(game, chance):
    return [chance.choice(game.legal_picks(player)) for player in range(game.players)]


def is_allowed(game, step, *arguments):
    """Tries a step on a copy, which a refusal must leave as it was."""
    trial = game.copy()
    try:
        getattr(trial, step)(*arguments)
    except RuleError:
        assert vars(trial) == vars(game)
        return False
    return True


@given(DUELS, CHANCE)
def test_a_duel_keeps_its_books(game, chance):
    chips = 7 if game.variant == "bastion" else 8
    while not game.over and game.rounds < 60:
        assert [hand.bit_count() for hand in game.held] == [chips - game.rounds % chips] * 2
        before = game.copy()
        game.play(any_picks(game, chance))
        gains = [now - then for now, then in zip(game.scores, before.scores, strict=True)]
        assert gains == [1, 1] or min(gains) == 0
        assert max(gains) == min(gains) or game.overload == 0
        assert 0 <= game.overload <= (3 if game.variant == "nord" else before.overload + 3)
        assert game.over == bool(game.winners)
        if game.variant != "bastion":
            assert all(game.scores[player] == max(game.scores) for player in game.winners)
            assert game.over or max(game.scores) < game.target or len(set(game.scores)) == 1
    assert game.hands == "refill" or game.rounds <= chips


@given(DUELS, CHANCE)
def test_neither_seat_of_a_duel_is_favoured(game, chance):
    mirror = game.copy()
    while not game.over and game.rounds < 60:
        picks = any_picks(game, chance)
        game.play(picks)
        mirror.play(picks[::-1])
        assert (mirror.scores[::-1], mirror.overload) == (game.scores, game.overload)
        assert {1 - player for player in mirror.winners} == set(game.winners)


@given(DUELS | RACES, CHANCE)
def test_exactly_the_legal_picks_and_moves_are_accepted(game, chance):
    racing = isinstance(game, TrafficLights)
    step = "reveal" if racing else "play"
    while not game.over and game.rounds < 14:
        picks, player = any_picks(game, chance), chance.randrange(game.players)
        for pick in chance.sample(range(-1, 50 if racing else 9), 8):
            tried = [*picks[:player], pick, *picks[player + 1 :]]
            assert is_allowed(game, step, tried) == (pick in game.legal_picks(player))
        getattr(game, step)(picks)
        while racing and game.driver is not None:
            legal = game.legal_moves(game.driver)
            for move in chance.sample(range(-1, 28), 4):
                assert is_allowed(game, "drive", move) == (move in legal)
            game.drive(chance.choice(legal))
    if game.over:
        assert not game.legal_picks(0)
        assert not is_allowed(game, step, picks)


@given(RACES, CHANCE)
def test_a_round_with_one_illegal_move_is_not_played_at_all(game, chance):
    moves = [car.start for car in game.cars[:-1]] + [GARAGE]
    assert not is_allowed(game, "play", any_picks(game, chance), moves)


@given(SEEDS)
def test_a_race_keeps_its_books(seed):
    record = random_record(seed, "traffic-lights")
    game = record.new_game()
    for index in range(record.game.rounds):
        before = game.copy()
        picks, moves = record.round(index)
        game.play(picks, moves)
        switched = {at for at in range(len(CROSSINGS)) if game.is_green(at) != before.is_green(at)}
        assert switched <= set(map(crossing_of, picks)) <= set(LIGHTS)
        cards = 12 if game.cards == "keep" else 12 - game.rounds
        assert {hand.bit_count() for hand in game.held} == {cards}
        for player, move in enumerate(moves):
            was = before.places[player]
            assert game.places[player] == (was if move == STAY else move)
            assert game.energy[player] == before.energy[player] - (move != STAY) >= 0
            if was != START and move not in (STAY, GARAGE):
                (passed,) = set(ENDS[was]) & set(ENDS[move])
                assert game.is_green(passed)
        on_streets = [place for place in game.places if place not in (START, GARAGE)]
        assert game.streets == "shared" or len(set(on_streets)) == len(on_streets)
        if GARAGE in game.places:
            assert game.rounds >= 7
            assert {game.places[player] for player in game.winners} == {GARAGE}
        assert bool(game.winners) == (game.over and game.moves == "board")


@pytest.mark.parametrize("name", ["reststrom", "traffic-lights"])
@given(seed=SEEDS)
def test_a_copy_is_equal_and_shares_no_state(name, seed):
    game = random_record(seed, name).game
    twin = game.copy()
    assert vars(twin) == vars(game)
    lists = [field for field, value in vars(game).items() if isinstance(value, list)]
    assert all(getattr(twin, field) is not getattr(game, field) for field in lists)
