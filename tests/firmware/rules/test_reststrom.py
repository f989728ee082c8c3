"""The course of a game of Reststrom, ruling by ruling."""

import pytest

from lightboard.rules import Reststrom, RuleError
from lightboard.rules.reststrom import CHIPS

# Uses up seven chips each, without a point, and leaves both with white alone, locked.
ALL_BUT_WHITE = "red red, green green, blue blue, yellow yellow, orange orange, purple purple"
ALL_BUT_WHITE += ", black black"
# From 0:0 to 4:4, with orange, purple, white and black left.
FOUR_ALL = "red blue, blue red, green yellow, yellow green"
# From there to fresh hands and an overload of 0.
THE_SPECIALS = "orange orange, black black, purple purple, white white"


def play(game, *stretches):
    for chips in ", ".join(stretches).split(", "):
        game.play([CHIPS.index(chip) for chip in chips.split()])
    return game


def choices(game, player):
    return {CHIPS[chip] for chip in game.legal_picks(player)}


def test_each_player_starts_with_one_chip_of_each_colour():
    colours = {"red", "green", "blue", "yellow", "orange", "purple", "white", "black"}
    assert choices(Reststrom(), 0) == choices(Reststrom(), 1) == colours
    assert choices(Reststrom("bastion"), 0) == colours - {"white"}


def test_both_chips_are_spent_even_by_a_diversion():
    game = play(Reststrom(), "purple red")
    assert choices(game, 0) == set(CHIPS) - {"purple"}
    assert choices(game, 1) == set(CHIPS) - {"red"}
    with pytest.raises(RuleError, match="player 2 has already spent red"):
        play(game, "blue red")


@pytest.mark.parametrize("chips", ["white blue", "blue white"])
def test_the_lock_binds_both_players_for_one_round(chips):
    game = play(Reststrom(), "black red")
    with pytest.raises(RuleError, match="locked"):
        play(game, chips)
    assert play(game, "green green", chips).overload == 0


def test_a_lone_white_is_played_in_spite_of_the_lock():
    game = play(Reststrom(), ALL_BUT_WHITE)
    assert game.locked
    assert choices(game, 0) == {"white"}
    assert play(game, "white white").overload == 0


def test_refill_carries_on_scores_overload_and_the_lock():
    game = play(Reststrom(), FOUR_ALL, "white white, orange orange, purple purple, black black")
    assert (game.over, game.scores, game.overload) == (False, [4, 4], 3)
    assert choices(game, 0) == choices(game, 1) == set(CHIPS) - {"white"}


def test_with_hands_once_the_higher_score_wins():
    game = play(Reststrom(hands="once"), "green red, red blue, blue green, yellow purple")
    play(game, "orange orange, black black, purple yellow")
    assert not game.over
    assert (play(game, "white white").winners, game.scores) == ((1,), [1, 3])


def test_with_hands_once_equal_scores_share_the_win():
    assert play(Reststrom(hands="once"), FOUR_ALL, THE_SPECIALS).winners == (0, 1)


@pytest.mark.parametrize(("target", "winners"), [(5, (0,)), (7, ())])
def test_the_first_to_reach_the_target_wins(target, winners):
    assert play(Reststrom(target=target), FOUR_ALL, THE_SPECIALS, "red green").winners == winners


def test_unstable_control_can_win_the_game():
    game = play(Reststrom(), "black black, yellow yellow, orange green, red blue")
    assert (game.scores, game.winners) == ([5, 1], (0,))


def test_level_at_the_target_plays_on_until_one_leads():
    game = play(Reststrom(), FOUR_ALL, THE_SPECIALS, "red blue, blue red")
    assert (game.scores, game.over) == ([6, 6], False)
    assert play(game, "green orange").winners == (1,)


def test_level_at_the_target_is_shared_with_tie_draw():
    assert play(Reststrom(tie="draw"), FOUR_ALL, THE_SPECIALS, "red blue").winners == (0, 1)


def test_iron_bastion_has_no_target():
    hand = f"{FOUR_ALL}, orange purple, purple black, black orange"
    game = play(Reststrom("bastion", tie="draw"), hand, FOUR_ALL)
    assert (game.scores, game.over) == ([8, 8], False)


def test_in_iron_bastion_a_big_strong_win_beats_a_higher_score():
    game = play(Reststrom("bastion"), "red green, green blue, blue yellow, yellow red")
    play(game, "orange purple, purple orange, black black")
    assert (play(game, "green red").winners, game.scores) == ((1,), [4, 3])


def test_a_view_shows_the_other_hand_and_cannot_change_the_game():
    game = play(Reststrom("bastion"), "red blue")
    view = game.view(0)
    assert choices(view.game, 1) == set(CHIPS) - {"white", "blue"}
    play(view.game, "green red")
    assert (view.player, game.rounds, game.scores) == (0, 1, [1, 1])


@pytest.mark.parametrize("picks", [[], [0], [0, 1, 2], [0, 8], [-1, 0], ["red", "blue"]])
def test_what_is_no_round_is_refused(picks):
    with pytest.raises(RuleError):
        Reststrom().play(picks)


@pytest.mark.parametrize("option", [{"variant": "x"}, {"hands": ""}, {"tie": None}])
def test_an_unknown_option_is_refused(option):
    with pytest.raises(RuleError, match=f"unknown {next(iter(option))}"):
        Reststrom(**option)
