"""A bad file gets one message with the line and the cause."""

import contextlib
import random

import pytest

from host_sim.analysis.records.reader import load_record
from host_sim.core.errors import InputError
from tests.random_games import random_record

DUEL = "game: reststrom\n"
RACE = "game: traffic-lights\ncars: blue 4AB, red 1AB\n"
OUT = RACE + "B3 green, B1 green | 4AB, 1AB\n"
WOODEN = RACE + "cards: keep\nmoves: hand\nlights: toggle\n"
WON = DUEL + "black black\nred red\nblue blue\norange green\n"


@pytest.mark.parametrize(
    ("content", "line", "cause"),
    [
        ("", 1, "empty"),
        ("\ufeff \n# nothing\n;;;\n", 1, "empty"),
        (b"{\\rtf1\\ansi game: reststrom", 1, "save the file as text or CSV"),
        ("Dear diary\n", 1, "no game is found"),
        ("format: 1\ngmae: reststrom\n", 1, "begin with a line 'game: reststrom'"),
        ("game: restrom\n", 1, "did you mean 'reststrom'?"),
        ("format: 2\n[duel]\ngame: reststrom\n", 1, "format 2 is not known"),
        (DUEL + "target:\n", 2, "in a header 'target:'"),
        (DUEL + "target: -7\n", 2, "not '-7'"),
        (DUEL + "target: 7.5\n", 2, "not '7.5'"),
        (DUEL + "target: 5\ntarget: 7\n", 3, "already given on line 2"),
        (DUEL + "red red\ntarget: 7\n", 3, "'target:' above the rounds"),
        (DUEL + "red red\nmood: fine\n", 3, "neither a header nor a round"),
        (DUEL + "red bleu\n", 2, "unknown chip 'bleu': did you mean 'blue'?"),
        (DUEL + "rot gelp\n", 2, "did you mean 'Gelb'?"),
        (DUEL + "red teal\n", 2, "choose from red, green, blue, yellow, orange"),
        (DUEL + "red\n", 2, "write it like 'red green'"),
        (DUEL + "red red | blue blue\n", 2, "not clear as a round"),
        (DUEL + "1. red red\n3. blue blue\n", 3, "numbered 3, but round 2 is due"),
        (DUEL + "1;red;red\n2;;\n3;blue;blue\n", 4, "numbered 3, but round 2 is due"),
        (DUEL + "red blue\ngreen blue\n", 3, "player 2 has already spent blue"),
        (DUEL + "black red\nwhite blue\n", 3, "white, which is locked"),
        (WON + "yellow yellow\n", 6, "the game is over: it ended in round 4"),
        ("game: traffic-lights\nB4 red, B1 red | -, -\n", 1, "the cars are missing"),
        (RACE.replace("\ncars", "\nPizza\ncars"), 2, "'Pizza' is neither a header nor a round"),
        (RACE.replace("\ncars", "\nB4 red, B1 red | -, -\ncars"), 1, "the cars are missing"),
        (RACE.replace("4AB", "1AB"), 2, "blue starts on 4AB or 1CD"),
        (RACE.replace("4AB", ""), 2, "is not a car with its start garage"),
        (RACE + "B4 gren, B1 red | -, -\n", 3, "did you mean 'green'?"),
        (RACE + "4B red, B1 red | -, -\n", 3, "unknown word '4B'"),
        (RACE + "B4 red, B1 red | 4AX, -\n", 3, "did you mean '4AB'?"),
        (RACE + "B4 red, B1 red | zoom, -\n", 3, "'zoom'"),
        (RACE + "B4, B1 red | -, -\n", 3, "write it like 'B1 red, B1 green | 4AB, 1AB'"),
        (DUEL + "rot gegn blau\n", 2, "unknown chip 'gegn'"),
        (RACE + "B4 red;B1 red;|;;1AB\n", 3, "not clear as a round"),
        (OUT + "C2 red, C2 red | B34, -\n", 4, "blue runs the red light at B4"),
    ],
)
def test_the_message_names_line_and_cause(refusal, content, line, cause):
    message = refusal(content)
    assert message.startswith(f"line {line}: ")
    assert cause in message


@pytest.mark.parametrize("line_break", ["\n", "\r\n", "\r"])
def test_titles_comments_and_blank_lines_count_as_lines(refusal, line_break):
    lines = ["Friday", "", "game: reststrom", "# go", "red red", ";;", "red blue"]
    assert refusal(line_break.join(lines).encode("utf-16")).startswith("line 7: ")


def test_the_first_fault_is_the_one_reported(refusal):
    assert refusal(DUEL + "1. red teal\n5. blue blue\n").startswith("line 2: unknown chip")


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", DUEL.encode() + b"\0" * 9])
def test_a_binary_file_is_refused(refusal, data):
    assert "as text or CSV" in refusal(data)


def test_a_very_long_word_is_cut(refusal):
    assert len(refusal(DUEL + "red " + "x" * 1900)) < 200


def test_a_line_may_hold_two_thousand_characters_and_any_comment(read, refusal):
    full = "red red (".ljust(1999, "o") + ")"
    assert read(f"{DUEL}{full}# {'o' * 5000}").game.rounds == 1
    assert refusal(f"{DUEL}{full}!") == "line 2: a line holds at most 2,000 characters"


def test_a_file_may_hold_ten_thousand_games(refusal):
    assert "holds 10000 games" in refusal(DUEL * 10_000)
    assert refusal(DUEL * 10_001) == "line 10001: a file holds at most 10,000 games"


def test_a_flood_of_accents_is_refused(refusal):
    assert refusal(DUEL + "red e" + "\u0301\u0316" * 100_000).startswith("line 2: a line holds")


def test_a_file_may_hold_one_megabyte_and_no_more(read, refusal):
    full = (DUEL + "#").ljust(1_000_000)
    assert read(full).game.rounds == 0
    assert "larger than 1 MB" in refusal(full + " ")


def test_a_record_may_hold_ten_thousand_rounds(read):
    assert read(WOODEN + "B2, B3\n" * 10_000).game.rounds == 10_000


def test_one_round_more_is_refused_before_any_is_played(refusal):
    assert refusal(DUEL + "red red\n" * 10_001).startswith("line 10002: a record holds at most")


def test_rounds_below_an_endless_title_are_not_cut_off_in_silence(refusal):
    assert "at most 20,000 lines" in refusal("~\n" * 19_999 + DUEL + "red red\nblue blue\n")


def test_a_missing_file_and_a_folder_are_named(tmp_path):
    for path in (tmp_path / "missing.txt", tmp_path):
        with pytest.raises(InputError) as caught:
            load_record(str(path))
        assert str(caught.value).startswith(f"{path}: ")


@pytest.mark.parametrize("game", ["reststrom", "traffic-lights"])
def test_a_damaged_record_is_refused_or_keeps_all_its_rounds(read, game):
    chance = random.Random(game)
    accepted = 0
    for seed in range(30):
        record = random_record(seed, game)
        for _ in range(8):
            data = bytearray("".join(record.lines()).encode())
            data[chance.randrange(len(data))] = chance.choice(b" \t:;,|-.\"'=019aAe\0\x1b\xdf\xff")
            with contextlib.suppress(InputError):
                assert read(bytes(data)).game.rounds == record.game.rounds, data
                accepted += 1
    assert 0 < accepted < 120
