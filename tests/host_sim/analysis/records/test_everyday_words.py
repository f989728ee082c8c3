"""Sheets in the words of the rule cards and the board, by people who never saw the plain form."""

import pytest

HEAD = "Traffic Lights\n"
WOODEN = "Traffic Lights, by hand\n"
BARE = "1. B2 green, C4 green | 4AB, 4CD\n2. B4 green, C3 red | B34, -\n"
NAMED = "1. Ida B2 green 4AB, Max C4 green 4CD\n2. Max C3 red, waits; Ida B4 green, B34\n"
PICKS = "1. B2 green, C4 green\n2. B4 green, C3 red\n"
RACE = ["B2 green, C4 green | 4AB, 4CD\n", "B4 green, C3 red | B34, -\n"]
CARS = HEAD + "Ida (blue, near), Max (red, far)\n"
DUEL = ["red red\n", "black blue\n", "orange green\n", "green yellow\n"]  # 5:1


def rounds(record):
    return [record.line(index) for index in range(record.game.rounds)]


@pytest.mark.parametrize(
    "cars",
    [
        "Ida = blue car, from the near garage\nMax = red car, from the far garage",
        "Blau: Ida (nah)\nRot: Max (fern)",
        "Ida is blue, Max is red. Ida starts near, Max far.",
        "Seat 1 (blue): Ida - near\nSeat 3 (red): Max - far",
        "Sunday, Ida (blue) 4AB, Max (red) 4CD",
        "I = Ida (blue, NEAR), M = Max (red, FAR, so 4CD)",
        ",Ida,,Max\nCar,blue,,red\nStart,near (4AB),,far (4CD)",
        "| | Ida | Max |\n|-|-|-|\n| Car | blue | red |\n| Start | near (4AB) | far (4CD) |",
        "Seats clockwise: Ida (blue, 4AB), Max (red, 4CD)\n(G = voted green)",
        "Blue,Ida\nRed,Max\nBlue start,near\nRed start,far",
        "Spieler;Farbe;Garage\nIda;Blau;nah\nMax;Rot;fern\nRunden:",
    ],
)
@pytest.mark.parametrize("played", [BARE, NAMED, PICKS], ids=["bare", "named", "picks"])
def test_cars_are_told_in_everyday_words(read, cars, played):
    record = read(f"{WOODEN if played == PICKS else HEAD}{cars}\n{played}")
    assert (record.headers["cars"], record.headers["players"]) == ("blue 4AB, red 4CD", "Ida, Max")
    assert (record.new_game().first, record.game.has_moves) == (0, played != PICKS)


@pytest.mark.parametrize("both", ["both far", "jeweils aus der fernen Garage"])
def test_one_start_may_be_everyones(read, both):
    record = read(f"{WOODEN}Ida yellow, Max green, {both}\n{PICKS}")
    assert record.headers["cars"] == "green D34, yellow A34"
    assert record.line(0) == "C4 green, B2 green\n"


@pytest.mark.parametrize(
    "sheet",
    [
        HEAD + "Ida blue, Max red\n" + NAMED,
        "Ida blue, Max red\n" + BARE,
        CARS + "## Ida\nRound|Card|Move\n-|-|-\n1|B2 g|4AB\n2|B4 g|B34\n"
        "## Max\nRound|Card|Move\n-|-|-\n1|C4 g|4CD\n2|C3 r|-",
        HEAD + "Ida, blue\n1. B2 g 4AB\n2. B4 g B34\n\nMax, red\n1. C4 g 4CD\n2. C3 r waits",
        CARS + "1st round: Blue green at B2, Red green at C4. Red drives to 4CD, Blue to 4AB.\n"
        "2nd round: Ida B4 green, Max C3 red. Ida to B34, the others wait.",
        HEAD + "Round;Ida (blue);Max (red)\n1;B2 green 4AB;C4 green 4CD\n2;B4 green B34;C3 red -",
        CARS + "Round,Max's card,Max's move,Ida's card,Ida's move\n"
        "1,C4 green,4CD,B2 green,4AB\n2,C3 red,,B4 green,B34",
        CARS + "1. Ida B2 green (4AB), Max C4 green (4CD)\n2. Ida B4 green (B34), Max C3 red (x)",
        CARS + "1. B2 green, C4 green | garage -> 4AB, out of the garage onto 4CD\n"
        "2. B4 green, C3 red. Ida from 4AB through B4 to B34, Max waits at C4.",
        CARS + BARE + "Stopped after 2 rounds with Ida on B34 and Max on 4CD",
    ],
    ids=lambda text: text[-40:],
)
def test_moves_are_told_in_everyday_words(read, sheet):
    record = read(sheet)
    assert (record.headers["cars"], rounds(record)) == ("blue 4AB, red 4CD", RACE)


@pytest.mark.parametrize(
    "sheet",
    [
        CARS + "Max goes first\n" + BARE,
        HEAD + "Ida is blue, Max is red and begins\n" + BARE,
        CARS + "Das Los bestimmt Max als Startspieler\n" + BARE,
    ],
)
def test_who_begins_is_read(read, sheet):
    assert read(sheet).new_game().first == 1


def test_columns_may_give_the_cars_and_their_order(read):
    record = read(f"{WOODEN}Round;Yellow;Blue\n{PICKS}Yellow wins")
    assert (record.headers["moves"], record.game.result()["winners"]) == ("hand", ["yellow"])
    assert record.line(0) == "C4 green, B2 green\n"


@pytest.mark.parametrize(
    ("sheet", "line", "cause"),
    [
        (HEAD + BARE, 1, "the cars are missing"),
        (HEAD + "Votes: red / green\n" + BARE, 1, "the cars are missing"),
        (HEAD + "Ida, blue\nB2 green 4AB\nMax, red\nC4 green 4CD", 1, "name all of them"),
        (CARS + "Ida\n1. B2 g 4AB\n2. B4 g B34\nMax\n1. C4 g 4CD", 5, "not clear as a round"),
        (CARS + "Ida\n1. B2 g 4AB\n2. B4 g B34\nMax\n1. C4 g 4CD\n3. C3 r -", 5, "not clear"),
        (CARS + "B2 green, C4 green. Ida drives and Max waits", 3, "not clear as a round"),
        (HEAD + "Ida is not blue, Max is red\n" + BARE, 2, "is not a car with"),
        (HEAD + "Sunday, blue (Ida), red (Max)\n" + BARE, 2, "is not a car with"),
        (HEAD + "Ida red, Max blue\n" + NAMED, 3, "leaves its garage onto"),
        (HEAD + "Ida blue, Max red, both near\n" + BARE, 3, "leaves its garage onto"),
        (HEAD + "Ida blue, Max blue\n" + NAMED, 2, "listed twice"),
        (CARS + "Ida starts far\n" + BARE, 3, "listed twice"),
        (HEAD + "blue near, red far\n1. Max B2 green, Ida C4 green", 3, "names none"),
        (CARS + "both B2 red, both pull out", 3, "not clear as a round"),
        (CARS + "Ida B2 green, Max C4 green. Ida drives to 4AB.", 3, "- for a car that stays"),
        (CARS + PICKS, 3, "'moves: hand'"),
    ],
    ids=lambda value: str(value)[15:55],
)
def test_a_race_that_leaves_a_doubt_is_refused(refusal, sheet, line, cause):
    message = refusal(sheet)
    assert message.startswith(f"line {line}: ")
    assert cause in message


def test_the_cure_for_missing_cars_works(read, refusal):
    cure = refusal(HEAD + PICKS).split("'")[-2]
    assert read(f"{WOODEN}{cure}\n{PICKS}").headers["cars"] == "blue 4AB, red 4CD"


SUMS = "Nr;Ida;Max;Points Ida;Points Max\n1;red;red;;\n2;black;blue;;\n3;orange;green;4;0\n"


@pytest.mark.parametrize(
    "sheet",
    [
        "I = Ida, M = Max\nI red, M red\nM blue, I black\nI orange, M green\nI green, M yellow",
        "Ida: red black orange green\nMax: red blue green yellow",
        ";R1;R2;R3;R4\nIda;red;black;orange;green\nMax;red;blue;green;yellow\n"
        "Ida total;0;0;4;5\nMax total;0;0;0;1",
        "Ida gegen Max\nRunde;Max' Chip;Idas Chip\n1;rot;rot\n2;blau;schwarz\n3;grün;orange\n"
        "4;gelb;grün",
        SUMS + "4;green;yellow;5;1\nTotal;;;5;1",
        "Ida v Max\nred red\nblack blue, overload up to 3\norange green (orange beats green)\n"
        "green yellow, 1 each",
        "Ida v Max\nred red\nblack blue\nIda's orange beats Max's green\ngreen yellow",
    ],
    ids=lambda text: text[-40:],
)
def test_a_duel_in_everyday_forms(read, sheet):
    assert rounds(read("Reststrom\n" + sheet)) == DUEL


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        ("red/green, blue/yellow", "not clear as a round"),
        ("red green, green red", "not clear as a round"),
        ("red/red, black/blue, orange/green", "not clear as a round"),
        ("K = black\n1. K B", "neither a header nor a round"),
        ("Ida;Max;Notes\nred;green;Reststrom - empty hands: game ends", "in a header 'hands:'"),
        (SUMS + "4;green;yellow;1;1\nTotal;;;5;1", "says 1 for the score, but the rules give 5"),
        (SUMS + "4;green;yellow;1;2\nTotal;;;5;1", "the sheet says"),
        (SUMS + "4;green;yellow;1;1\nTotal;;;6;1", "the sheet says"),
        (SUMS + "4;greenyellow;;5;1", "unknown chip 'greenyellow'"),
        ("open hands\nred green", "in a header 'variant:'"),
    ],
)
def test_a_duel_that_leaves_a_doubt_is_refused(refusal, sheet, cause):
    assert cause in refusal("Reststrom\n" + sheet)


def test_a_bracket_may_restate_the_variant(read):
    record = read("Reststrom\nIron Bastion (open hands, no target)\nred green")
    assert record.headers == {"game": "reststrom", "variant": "bastion"}


def test_players_joined_by_and_do_the_same(read):
    sheet = "cars: blue, green, red\nall B2 red. Blue and Red wait, Green to A12"
    assert read(HEAD + sheet).line(0) == "B2 red, B2 red, B2 red | -, A12, -\n"
