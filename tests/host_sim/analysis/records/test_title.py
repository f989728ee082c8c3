"""A title is skipped, but never a header or a round with it."""

import pytest

DUEL = "game: reststrom\nplayers: person, easy\nred green\n"


@pytest.mark.parametrize(
    "title",
    [
        "Reststrom",
        "Reststrom: the rematch",
        "Game night: Friday, 20:15",
        "Game: Ada against Ben",
        "Game: Reststrom\nDate: Friday",
        "Game: Reststrom\nAda's party",
        "Game 3",
        "Game #3: the decider",
        "Game Reststrom",
        "Name: Reststrom",
        "Spiel: Reststrom",
        "Games: three",
        "Players: Ada, Ben\nDate: 2025-03-01",
        "Format: best of three",
        "First: coffee",
        "Target practice",
        "Tag: 7",
        "Ziel: Oma schlagen",
        "Rot gegen Blau",
        "Freitag, 19 bis 22 Uhr",
        "Sieger: Oma",
        "Table 5",
        "Start 19 Uhr",
        "Ada vs Ben: draw",
        "Black Friday",
        "Red vs Blue",
        "Red - Blue",
        "B4 the party",
        "3. Spieltag",
        "https://example.org/games/3",
        "=========",
        "🎲 Spieleabend 🎲",
    ],
)
def test_a_title_changes_nothing(read, title):
    assert "".join(read(f"{title}\n{DUEL}").lines()) == DUEL


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("varaint: dust", "variant"),
        ("traget;7", "target"),
        ("traget: 7", "target"),
        ("tye: draw", "tie"),
    ],
)
def test_a_near_miss_of_a_header_is_no_title(refusal, line, meant):
    message = refusal(f"Friday\n{line}\n{DUEL}")
    assert message.startswith("line 2: ")
    assert f"in a header '{meant}:'" in message


@pytest.mark.parametrize(("line", "meant"), [("frist: red", "first"), ("crads: keep", "cards")])
def test_a_near_miss_of_a_header_of_the_race_is_no_title(refusal, line, meant):
    message = refusal(f"{line}\ngame: traffic-lights\ncars: blue 4AB, red 1AB\n")
    assert message.startswith("line 1: ")
    assert f"in a header '{meant}:'" in message


@pytest.mark.parametrize("line", ["Variante: Staub", "variant;chaos", "variant dusk"])
def test_a_header_with_a_wrong_value_is_no_title(refusal, line):
    assert refusal(f"{line}\n{DUEL}").startswith("line 1: unknown ")


@pytest.mark.parametrize(
    "line",
    [
        "red blue",
        "1. red blue (nice)",
        "1. Rot;Grün;;",
        "red bleu",
        "B4 green, B1 red | 4AB, -",
        "A2, A3",
        "B4 gren, B1",
    ],
)
def test_a_round_above_the_first_header_is_no_title(refusal, line):
    assert refusal(f"Friday\n{line}\n{DUEL}").startswith("line 2: a round stands above")


@pytest.mark.parametrize("line", ["Ziel 7 Punkte", "target: 7", "target: 6"])
def test_a_header_that_a_later_one_contradicts_is_no_title(refusal, line):
    assert refusal(f"{line}\ngame: reststrom\ntarget: 5\n").endswith("already given on line 1")


def test_the_title_ends_at_the_first_header(refusal):
    assert refusal("game: reststrom\nMood: fine\n").startswith("line 2: 'Mood fine' is neither")


@pytest.mark.parametrize(
    "line",
    [
        "Ziel: 7",
        "Ziel 7 Punkte",
        "* target: 7",
        "**Spielziel:** 7",
        "Reststrom, first to 7",
        "Bis 7",
    ],
)
def test_a_line_that_sets_an_option_is_no_title(read, line):
    assert read(f"Friday\n{line}\n{DUEL}").game.target == 7


@pytest.mark.parametrize("line", ["target: 60", "target 60", "Ziel: 7.5"])
def test_a_number_out_of_range_is_no_title(refusal, line):
    assert refusal(f"{line}\n{DUEL}").startswith("line 1: target must be 1 to 30")
