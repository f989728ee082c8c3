"""A sheet's own figures and result are held against the rules."""

import pytest

NAMED = "Reststrom\nAnna vs Ben\n"
WON = NAMED + "black black\nred blue\ngreen green\nblue orange\n"  # Ben wins 1:5
CARS = "Traffic Lights\nAnna (blue) 4AB, Ben (red) 1AB\n"
OUT = CARS + "B4 green, B1 green | 4AB, -"
RACED = "last round: 1\n" + OUT + "\n"  # Ben wins with 12 against 11

# Each has one place for a figure, then the right figure and a wrong one.
FIGURES = [
    (NAMED + "red green {}", "1:0", "0:1"),
    (NAMED + "red green -> {}", "1 - 0", "2 - 0"),
    (NAMED + "rot grün, Stand {}", "1 zu 0", "1 zu 1"),
    (NAMED + "red red, neutral, overload {}, 0-0", "1", "2"),
    (NAMED + "red red OL{} 0:0", "1", "0"),
    (NAMED + "red red {} 0 : 0", "1", "3"),
    (NAMED + "red green - Ben 0, Anna {}", "1", "0"),
    (NAMED + "red green, strong win Anna, +1, score {}", "1/0", "1/1"),
    (NAMED + "red green: strong win for 1 point. {}", "1-0", "0-1"),
    (NAMED + "red green\nLeft it at {} with 0 on the overload", "1-0", "2-0"),
    (NAMED + "red green\nScore: {}", "1:0", "0:1"),
    (NAMED + "Round;Ben;Anna;Score\n1;green;red;{}", "0:1", "1:0"),
    (NAMED + "Nr,Anna,Ben,Note,Points Ben,Points Anna\n1,red,green,blue next,,{}", "1", "0"),
    (NAMED + "Rd  Anna  Ben    OL  Score\n1   red   red    {}   0:0", "1", "0"),
    (NAMED + "|#|Anna|Ben|Effect|Overload|\n|-|-|-|-|-|\n|1|red|red|red again|{}|", "1", "2"),
    (NAMED + "Remark;Overload;Ben;Anna;Round\nblue next;{};red;red;1", "1", "0"),
    (WON + "Ben wins {}", "5:1", "6:1"),
    (WON + "Ben gewinnt locker mit {}!", "1:5", "0:5"),
    (WON + "Final score {}", "5-1", "5-2"),
    (WON + "Anna {} Ben", "1 : 5", "5 : 1"),
    (OUT + " | energy {}", "11/12", "12/11"),
    (OUT + "\nEnergie: Rot {}, Blau 11", "12", "11"),
    (CARS + "Anna B4 green 4AB {}, Ben B1 green stays 12", "11", "12"),
    (CARS + "B4 green, 4AB, 11, B1 green, -, {}", "12", "11"),
    (CARS + "Ben: B1 green, waits\nAnna: B4 green, 4AB, energy {}", "11", "12"),
    (RACED + "Red wins with {} energy left", "12", "11"),
]


@pytest.mark.parametrize(("sheet", "right", "wrong"), FIGURES, ids=lambda text: text[-30:])
def test_a_figure_is_checked_at_its_line(read, refusal, sheet, right, wrong):
    assert read(sheet.format(right)).game.rounds
    line = sheet.count("\n") + 1
    assert refusal(sheet.format(wrong)).startswith(f"line {line}: the sheet says")


def test_the_message_has_both_figures_in_the_sheets_order(refusal):
    assert refusal(NAMED + "Round;Ben;Anna;Score\n1;green;red;0:2") == (
        "line 4: the sheet says 0:2 for the score, but the rules give 0:1: "
        "correct it, put # before it, or name its column 'Note'"
    )


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        (WON + "Anna wins", "'Anna wins', but the rules give the win to Ben"),
        (WON + "Winner;Anna", "the rules give the win to Ben"),
        (WON + "Anna and Ben share the win", "the rules give the win to Ben"),
        (WON + "Draw", "the rules give the win to Ben"),
        (RACED + "Blau gewinnt", "the rules give the win to Ben"),
        (NAMED + "red green\nAnna wins", "that is not so after round 1"),
    ],
    ids=lambda text: text[-30:],
)
def test_a_wrong_result_is_refused(refusal, sheet, cause):
    message = refusal(sheet)
    assert message.startswith(f"line {len(sheet.splitlines())}: ")
    assert cause in message


@pytest.mark.parametrize(
    "ending",
    ["Ben wins", "Sieger: Ben", "Anna didn't win", "Ben won after 4 rounds", "stopped at 22:30"],
)
def test_what_agrees_with_the_result_passes(read, ending):
    assert read(WON + ending).game.winners == (1,)
