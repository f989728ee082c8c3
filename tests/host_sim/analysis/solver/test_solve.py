"""The solver's values, against scipy and against what can be worked out by hand."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.solver import linprog_value, payoffs, sample_games
from host_sim.analysis.solver import matrix_game
from host_sim.analysis.solver.advice import Decision
from host_sim.analysis.solver.kept_values import rules_key
from host_sim.analysis.solver.solve import solve
from host_sim.analysis.solver.space import Space
from lightboard.rules.reststrom import BLUE, GREEN, ORANGE, RED, VARIANTS, WHITE, Reststrom
from tools.reststrom.best_reply import against_best_reply, given_away, policy_of, random_policy
from tools.reststrom.rule_sets import label
from tools.reststrom.survey import survey

RULE_SETS = [
    Reststrom("standard"),
    Reststrom("nord", tie="draw"),
    Reststrom("feu", 7, "once"),
    Reststrom("dust"),
    Reststrom("bastion"),
    Reststrom("bastion", hands="once"),
    Reststrom("dust", 2, overload_cap=17, black_adds=9, white_takes=1, doubles_from=1),
    Reststrom(hands="once", knockout=4, white_takes=3, overload_cap=5),
]


def matrices(columns):
    payoff = st.sampled_from([-1, -0.5, 0, 0, 1 / 3, 1])  # few values, for many ties
    return st.lists(st.lists(payoff, min_size=columns, max_size=columns), min_size=1, max_size=8)


@given(st.integers(1, 8).flatmap(matrices))
def test_a_matrix_game_has_scipys_value_and_a_mix_that_secures_it(matrix):
    value, mix = matrix_game.solve(matrix)
    assert value == pytest.approx(linprog_value(matrix), abs=1e-8)
    assert min(np.dot(mix, matrix)) == pytest.approx(value, abs=1e-8)


@pytest.mark.parametrize("rules", RULE_SETS, ids=label)
def test_values_agree_with_a_linear_program(solved, rules):
    solution = solved(rules)
    for game in sample_games(solution, 60):
        expected = linprog_value(payoffs(solution, game))
        assert solution.value(game) == pytest.approx(expected, abs=1e-7)


def test_overload_past_the_cap_changes_no_value_in_dust(solved):
    solution = solved(Reststrom("dust"))
    for game in sample_games(solution, 1500):
        game.overload = 30
        if solution.space.reached[solution.space.position_of(game)]:
            expected, _ = matrix_game.solve(payoffs(solution, game))
            assert solution.value(game) == pytest.approx(expected, abs=1e-7)


def test_the_opening_at_target_5(solved):
    mix = Decision(solved(Reststrom()), Reststrom(), 0).best_mix()
    assert list(mix.values()) == pytest.approx([0.194] * 4 + [0.209, 0, 0.015, 0], abs=5e-4)


def test_two_last_chips_that_are_a_coin_toss(solved):
    game = Reststrom(hands="once")
    game.held, game.scores = [1 << RED | 1 << BLUE, 1 << GREEN | 1 << WHITE], [2, 2]
    choice = Decision(solved(Reststrom(hands="once")), game, 0)
    assert choice.value == pytest.approx(0, abs=1e-9)
    assert choice.best_mix() == pytest.approx({RED: 0.5, BLUE: 0.5})


def test_progress_rises_to_the_end():
    shares = []
    solve(Reststrom(hands="once"), on_progress=shares.append)
    assert len(shares) > 10
    assert shares == sorted(shares)
    assert shares[-1] == 1


def test_best_play_gives_nothing_away_anywhere(solved):
    solution = solved(Reststrom("bastion"))
    space = Space(Reststrom("bastion"), rotated=False)

    def best(game):
        mix = Decision(solution, game, 0).best_mix()
        return [mix.get(chip, 0) for chip in range(8)]

    secured = against_best_reply(space, policy_of(space, best))
    values = solution.values[solution.space.deals.number[space.deals.keys]]
    assert np.abs(secured - values)[space.reached].max() < 1e-7


def test_a_player_who_can_be_foreseen_always_loses():
    space = Space(Reststrom("bastion"), rotated=False)
    orange_first = policy_of(
        space,
        lambda game: np.arange(8) == min(game.legal_picks(0), key=lambda chip: chip != ORANGE),
    )
    assert given_away(space, orange_first) == pytest.approx(1)


def test_random_play_gives_away_about_nine_tenths(solved):
    space = solved(Reststrom()).space
    assert given_away(space, random_policy(space)) == pytest.approx(0.92, abs=0.005)


def test_the_survey_starts_with_the_opening(solved):
    lines = list(survey(solved(Reststrom()), games=5))
    assert lines[2].split() == ["opening", "77.6%", "20.9%", "0.0%", "1.5%", "0.0%"]


@pytest.mark.parametrize(("variant", "numbers"), VARIANTS)
def test_a_variant_spelled_as_house_numbers_has_the_same_values(variant, numbers):
    named, spelled = (
        solve(Reststrom(*name, target=2, **more)) for name, more in [([variant], {}), ([], numbers)]
    )
    assert named.space.standings == spelled.space.standings
    assert np.array_equal(named.values, spelled.values)
    assert rules_key(named.space.rules) == rules_key(spelled.space.rules)


@pytest.mark.parametrize("number", Reststrom.NUMBERS, ids=lambda number: number.name)
def test_each_value_of_a_house_number_has_its_own_place_in_the_cache(number):
    values = [*range(number.lowest, number.highest + 1), *filter(None, [number.word])]
    assert len({rules_key(Reststrom(**{number.name: value})) for value in values}) == len(values)
