"""A game told in words."""

from pathlib import Path

import pytest

from host_sim.analysis.replay.story import ending, story
from lightboard.rules import Record, read_record
from tests.random_games import random_record

RECORDS = Path(__file__).parents[3] / "records"
DUEL = "game: reststrom\nvariant: dust\nred red\nblack blue\ngreen yellow\norange green\n"
RACE = (
    "game: traffic-lights\ncars: blue 4AB, red 1AB\nfirst: red\n"
    "B4 green, B1 green | 4AB, -\nB1 red, B3 red | B34, 1AB\n"
)
STANDSTILL = "game: traffic-lights\ncars: blue 4AB, red 1AB\ncards: keep\n"


def told(text, lang):
    return "".join(f"{line}\n" for line in story(read_record(text), lang))


def example(name):
    return (RECORDS / f"{name}.txt").read_text()


def test_a_duel_in_english():
    assert told(DUEL, "en").splitlines() == [
        "Reststrom, Dust Covenant.",
        "The first to 5 points wins.",
        "Black adds 3 to the overload.",
        "White takes 2 off the overload, down to 0.",
        "",
        "Round  Player 1  Player 2  Overload  Score  Effect",
        "    1  red       red              1   0:0   neutral",
        "    2  black     blue             4   0:0   short circuit: white is locked",
        "    3  green     yellow           4   1:1   unstable control: +1 each",
        "    4  orange    green            0   6:1   strong win: +5 for player 1",
        "",
        "Player 1 wins 6:1 in round 4.",
    ]


def test_a_duel_in_german():
    assert told(DUEL, "de").splitlines()[5:] == [
        "Runde  Spieler 1  Spieler 2  Überlast  Stand  Wirkung",
        "    1  Rot        Rot               1   0:0   neutral",
        "    2  Schwarz    Blau              4   0:0   Kurzschluss: Weiß ist gesperrt",
        "    3  Grün       Gelb              4   1:1   instabile Kontrolle: +1 für beide",
        "    4  Orange     Grün              0   6:1   starker Sieg: +5 für Spieler 1",
        "",
        "Spieler 1 gewinnt in Runde 4 mit 6:1.",
    ]


def test_a_race_tells_the_moves_in_the_order_in_which_they_were_made():
    assert told(RACE, "en").splitlines()[3:] == [
        "Red is the first player.",
        "",
        "Round 1",
        "  Blue votes green at B4, Red votes green at B1.",
        "  B1 and B4 turn green.",
        "  Red stays in the garage.",
        "  Blue pulls out onto 4AB (11 energy left).",
        "",
        "Round 2",
        "  Blue votes red at B1, Red votes red at B3.",
        "  B1 turns red.",
        "  Blue drives to B34 (10 energy left).",
        "  Red pulls out onto 1AB (11 energy left).",
        "",
        "After round 2 the moves still to go are: Blue 5, Red 6.",
    ]


def test_fresh_hands_are_told_between_the_rounds():
    lines = [line.strip() for line in told(example("reststrom-standard"), "en").splitlines()]
    assert lines[lines.index("Both take their chips back.") + 1].startswith("9 ")


def test_a_lock_is_not_told_where_there_is_no_white():
    assert "locked" not in told(example("reststrom-bastion"), "en")


def test_options_are_told_when_they_change_the_game():
    assert "flips its light" in told(example("traffic-toggle"), "en")
    assert "share the win" in told("game: reststrom\ntie: draw", "en")
    assert "share the win" not in told("game: reststrom\ntie: draw\nvariant: bastion", "en")


@pytest.mark.parametrize(
    ("text", "sentence"),
    [
        ("game: reststrom", "No round has been played yet."),
        (example("reststrom-unfinished"), "After round 9 the score is 0:1 and the overload is 0."),
        (example("reststrom-feu"), "Player 2 wins 12:3 in round 12."),
        (example("reststrom-bastion"), "Player 2 wins in round 9 with a strong win worth 3"),
        (example("reststrom-once"), "The game ends 0:0 in round 8, and both players share"),
        (example("traffic-2-cars"), "Red reaches the garage in round 12 and wins with 2 energy"),
        (example("traffic-3-cars"), "Green and Red arrive in round 9, and Red wins with 4 energy"),
        (example("traffic-keep"), "Blue and Green arrive in round 13, and Blue and Green share"),
        (example("traffic-nobody-arrives"), "Nobody has arrived after round 12, and Blue wins"),
        (example("traffic-nearest"), "Nobody has arrived after round 12, and Yellow wins with 4 m"),
        (STANDSTILL + "B2 red, B2 red | -, -\n" * 3, "Round 3 is the third in a row without a"),
        (STANDSTILL + "last-round: 1\nB2 red, B2 red | -, -", "Nobody has arrived after round 1,"),
        (STANDSTILL + "moves: hand\nwon: red, blue", "The players say that Blue and Red have won."),
        (STANDSTILL + "moves: hand\nB2 green, B3 red", "After round 1, green shows at 1 of the 12"),
    ],
    ids=lambda value: value[-30:],
)
def test_the_ending_says_who_won_and_why(text, sentence):
    assert ending(read_record(text).game, "en").startswith(sentence)


def test_house_numbers_are_told():
    lines = told("game: reststrom\ntarget: 1\noverload-cap: 2", "en").splitlines()
    assert lines[1:3] == [
        "The first to 1 point wins.",
        "The overload never passes 2; the rest is lost.",
    ]


def test_a_name_is_told_as_text():
    assert "Player 1 is {level}\\x1b.\n" in told(
        "game: reststrom\nplayers: {level}\x1b, person", "en"
    )


def test_bots_are_named_with_their_level():
    assert "Rot ist ein Bot (Stufe: schwer)." in told("players: person, hard\n" + RACE, "de")


@pytest.mark.parametrize("text", ["", ",", "hard", "hard, hard, hard", "\x1b[2J"])
def test_the_notes_of_the_board_may_hold_any_text(text):
    notes = dict.fromkeys(("mode", "seats", "players", "tally"), text)
    noted, bare = Record({"game": "reststrom", **notes}), Record({"game": "reststrom"})
    assert list(story(noted, "en")) == list(story(bare, "en"))


@pytest.mark.parametrize("game", ["reststrom", "traffic-lights"])
def test_every_game_can_be_told_alike_in_both_languages(game):
    for seed in range(40):
        record = random_record(seed, game)
        english, german = (list(story(record, lang)) for lang in ("en", "de"))
        assert len(english) == len(german) > record.game.rounds
        assert all(one != other for one, other in zip(english[1:], german[1:], strict=True) if one)
