"""The numbers that a designer may change, and the winners of a race with wooden cars."""

import random

import pytest

from lightboard.rules import RecordError, Reststrom, RuleError, TrafficLights, read_record
from lightboard.rules.games import GAMES
from lightboard.rules.reststrom import BLACK, ORANGE, RED, VARIANTS, WHITE

CARS = [("blue", "4AB"), ("red", "1AB")]
RACE = "game: traffic-lights\ncars: blue 4AB, red 1AB\n"


@pytest.mark.parametrize(("variant", "numbers"), VARIANTS)
def test_a_variant_spelled_as_house_numbers_gives_the_same_games(variant, numbers):
    chance = random.Random(variant)
    for _ in range(200):
        named, spelled = Reststrom(variant), Reststrom(**numbers)
        while not named.over:
            assert spelled.legal_picks(0) == named.legal_picks(0)
            picks = [chance.choice(named.legal_picks(player)) for player in (0, 1)]
            assert (spelled.play(picks), spelled.result()) == (named.play(picks), named.result())


def test_a_house_number_overrides_the_variants_own():
    game = Reststrom("dust", overload_cap=4, white_takes="all")
    game.play([BLACK, RED])
    game.play([RED, BLACK])
    assert game.overload == 4
    game.play([ORANGE, ORANGE])
    game.play([WHITE, WHITE])
    assert game.overload == 0
    assert Reststrom("nord", overload_cap=None).rules.overload_cap is None


def test_only_numbers_that_the_menu_cannot_set_count_as_house_numbers():
    assert Reststrom("nord", 7, overload_cap=3, knockout="none").house == {}
    assert Reststrom("nord", 6, overload_cap=2).house == {"target": 6, "overload-cap": 2}
    assert TrafficLights(CARS, energy=12, last_round=12).house == {}


@pytest.mark.parametrize(
    ("game", "number"), [(game, number) for game in GAMES for number in game.NUMBERS]
)
def test_a_number_out_of_range_is_refused_at_its_line_with_its_range(game, number):
    start = "game: reststrom\n\n\n" if game is Reststrom else RACE + "cards: keep\n"
    for value in (number.lowest, number.highest):
        assert read_record(f"{start}{number.name}: {value}\n").headers[number.name] == str(value)
    for value in (number.lowest - 1, number.highest + 1, "2.5", "", "many"):
        with pytest.raises(RecordError, match=f"line 4: .* {number.lowest} to {number.highest}"):
            read_record(f"{start}{number.name}: {value}\n")


def test_with_cards_that_are_discarded_there_are_at_most_twelve_rounds():
    with pytest.raises(RuleError, match="1 to 12"):
        TrafficLights(CARS, last_round=13)


def test_numbers_under_which_nobody_can_win_are_refused():
    with pytest.raises(RecordError, match="line 3: nobody can ever win"):
        read_record("game: reststrom\nvariant: bastion\noverload-cap: 1\n")
    assert not Reststrom("bastion", overload_cap=1, doubles_from=1).over
    assert not Reststrom("bastion", hands="once", overload_cap=1).over


def test_energy_the_last_round_and_garages_change_a_race():
    headers = "game: traffic-lights\ncars: blue 4BC to B34, red 1AB\nenergy: 3\nlast-round: 3\n"
    rounds = "B4 green, B1 red | 4BC, 1AB\nB3 red, B3 red | B34, -\nC3 red, C3 red | "
    arrived, stayed = (read_record(headers + rounds + last).game for last in ("garage, -", "-, -"))
    assert (arrived.winners, arrived.energy) == ((0,), [0, 2])
    assert (stayed.over, stayed.winners) == (True, (1,))


def test_a_cars_garages_lie_on_two_streets():
    with pytest.raises(RecordError, match=r"line 2: .* two different streets"):
        read_record("game: traffic-lights\ncars: blue 4BC to 4BC, red 1AB\n")


def test_won_ends_a_wooden_race_and_undo_takes_it_back_first():
    text = RACE + "moves: hand\nB4 green, B1 red\nwon: blue, red\n"
    record = read_record(text.replace("blue, red\n", "red, blue\n"))
    assert (record.game.result()["winners"], "".join(record.lines())) == (["blue", "red"], text)
    record.undo()
    assert (record.game.rounds, record.game.over) == (1, False)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (RACE + "won: blue\n", "only a race with 'moves: hand'"),
        ("game: reststrom\nwon: 1\n", "only a race with 'moves: hand'"),
        (RACE + "moves: hand\nwon: green\n", "unknown winner 'green'"),
        (RACE + "moves: hand\nwon:\n", "name each winner once"),
        (RACE + "moves: hand\nwon: red, red\n", "name each winner once"),
        (RACE + "moves: hand\nwon: red\nwon: blue\n", "named already"),
        (RACE + "moves: hand\nwon: red\nB4 red, B4 red\n", "the game is over"),
    ],
)
def test_a_wrong_won_line_is_refused(text, cause):
    with pytest.raises(RecordError, match=cause):
        read_record(text)
