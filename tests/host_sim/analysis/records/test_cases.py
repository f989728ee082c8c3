"""Sheets that once gave a wrong game, or were refused though they are clear."""

from pathlib import Path

import pytest

SHEETS = Path(__file__).parent / "sheets"


@pytest.mark.parametrize(
    ("name", "rounds", "scores", "winners", "players"),
    [
        ("date-in-title.txt", 4, [5, 0], [1], None),
        ("columns-spelt-otherwise.txt", 4, [5, 0], [1], "Jürgen, Björn"),
        ("score-columns.csv", 4, [0, 5], [2], "Jürgen, Käthe"),
        ("running-score.txt", 4, [5, 0], [1], "Anna, Ben"),
        ("rounds-on-one-line.txt", 3, [4, 0], [], None),
        ("remarks.txt", 3, [4, 0], [], None),
    ],
)
def test_a_clear_sheet_gives_its_game(read, name, rounds, scores, winners, players):
    record = read((SHEETS / name).read_bytes())
    result = record.game.result()
    assert (result["rounds"], result["scores"], result["winners"]) == (rounds, scores, winners)
    assert record.headers.get("players") == players


@pytest.mark.parametrize(
    ("name", "start"),
    [
        ("variant-turned-down.txt", "line 1: 'Standard statt Dust Covenant' may change a rule"),
        ("surnames.txt", "line 2: 'Jürgen Schwarz gegen Käthe Weiß' may be a round or the players"),
        ("beats.txt", "line 3: 'orange beats red Ben' is not clear as a round"),
        ("round-after-thanks.txt", "line 4: unknown chip 'blak': did you mean 'black'?"),
        ("last-round-first.txt", "line 3: this round is numbered 2, but round 1 is due"),
        ("numbers-start-again.txt", "line 5: this round is numbered 1, but round 3 is due"),
        ("wrong-score.txt", "line 3: the sheet says 1:0 for the score, but the rules give 2:0"),
    ],
)
def test_an_unclear_sheet_is_refused_at_its_line(refusal, name, start):
    assert refusal((SHEETS / name).read_bytes()).startswith(start)


@pytest.mark.parametrize(
    "title",
    ["3. bis 7. Mai", "vom 3. bis 7.", "May 3 to 7", "3 to 7 May", "19 bis 22 Uhr", "bis 7.5.2025"],
)
def test_a_date_is_no_number(read, title):
    assert read(f"Reststrom, {title}\nred red").game.target == 5


@pytest.mark.parametrize("remark", ["(1:7)", "[Süd]", "{red (again)}", "<hm>", ";-)", ":D", "🎉"])
def test_a_remark_after_a_whole_round_is_skipped(read, remark):
    assert list(read(f"red green {remark}").lines()) == ["game: reststrom\n", "red green\n"]


def test_a_round_in_progress_at_the_end_of_a_boards_file_is_a_comment(read):
    race = "game: traffic-lights\ncars: blue 4AB, red 1AB\n"
    for played in ("", "B4 green, B1 green | 4AB, 1AB # so far\n"):
        record = read(f"{race}{played}# open round: B3 green, C2 green | B34\n")
        assert record.game.rounds == bool(played)
