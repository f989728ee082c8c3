"""Half a clause sets nothing, and unread words about a player are not skipped in silence."""

import pytest

CARS = "Traffic Lights, wooden cars\nAnna is blue, Ben is red\n"
DRIVEN = CARS.replace(", wooden cars", "")
THREE = CARS[:-1] + ", Carl is green\n1. B4 green, B1 green, C2 green\n"
PICKS = "\n1. B4 green, B1 green\n"
MOVES = "\n1. Anna B4 green 4AB, Ben B1 green 1AB\n"
WOODEN = CARS + PICKS[1:]
NAMED = "Reststrom\nAnna vs Ben\n"
OPEN = NAMED + "1. red green\n2. yellow blue\n3. orange red\n"  # 2:1
WON = NAMED + "1. red red\n2. black blue\n3. yellow yellow\n4. orange green\n"  # 5:0


def table(columns, *points):
    rounds = ["1;red;green", "2;yellow;blue", "3;orange;red", "Total;;"]
    rows = map(";".join, zip(rounds, points, strict=False))
    return "\n".join([f"Round;Anna;Ben;{columns}", *rows])


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        (WON + "Endstand: 5:0 für Ben", "give the win to Anna"),
        (WON + "5:0 Ben", "give the win to Anna"),
        (WON + "It was a tie", "give the win to Anna"),
        (OPEN + "Ben leads 2:1", "that is not so"),
        (OPEN + "Anna trails 2:1", "not clear as a result"),
        (WON + "Final score Ben-Anna 5:0", "the rules give 0:5"),
        (WON + "Result: Ben", "give the win to Anna"),
        (WON + "Winner: Benn", "not clear as a result"),
        (WON + "The game goes to Ben", "not clear as a result"),
        (WON + "Ben takes the game", "not clear as a result"),
        (WON + "Anna did not win", "give the win to Anna"),
        (WON + "Anna gewinnt 5 zu 2", "the rules give 5:0"),
        (NAMED + "red green, Ben leads 1:0", "that is not so"),
        (NAMED + "red green 1:0 für Ben", "that is not so"),
        (NAMED + "red red, overload rises to 2", "the rules give 1"),
        (NAMED + "red green (Proberunde)", "correct the rounds"),
        ("Round,1,2,3\nAnna,red,green,blue\nBen,green,red,blue\nScore,1:1,1:1,1:1", "give 1:0"),
        (DRIVEN + "last round: 1\nB4 g, B1 g | 4AB, -\nBen wins, 11 energy left", "says 11"),
        (WON.replace("Anna vs Ben", "") + "5:1 für Anna", "the rules give 5:0"),
        (OPEN + "Score so far: 7:1", "the rules give 2:1"),
        (table("Points Ben;Points Anna", "0;1", "1;1", "2;1"), "the rules give 1"),
        (table("Running total", "1:0", "0:1"), "the rules give 1:1"),
        (THREE + "Everyone but Carl wins", "won: Anna"),
        (THREE + "A shared win", "won: Anna"),
        ("Traffic Lights, by hand\ncars: blue, red" + PICKS + "Ben wins", "won: blue"),
        (OPEN + "Stopped after green and white", "not clear as a round"),
        (THREE + "Anna beat Ben", "won: Anna"),
        (WOODEN + "Ben hätte gewonnen", "won: Anna"),
        (WOODEN + "Ben was winning", "won: Anna"),
        (WOODEN + "Winner: Ben (and Anna)", "won: Anna"),
        (WOODEN + "Ben arrives first", "put # before it"),
        (WOODEN + "PS: Anna was red, Ben was blue", "won: Anna"),
        (CARS + MOVES[1:-1], "the cars are wooden"),
    ],
    ids=lambda text: text[-30:],
)
def test_a_wrong_or_unclear_last_line_is_refused(refusal, sheet, cause):
    message = refusal(sheet)
    assert message.startswith(f"line {len(sheet.splitlines())}: ")
    assert cause in message


@pytest.mark.parametrize(
    ("sheet", "line", "cause"),
    [
        (WON.replace("Ben", "Ben 3:5"), 2, "the rules give 5:0"),
        (WON.replace("Ben", "Ben\nPlayer 2: Ben\nPlayer 1: Ben"), 4, "order of the players"),
        ("Überlast max. 3\n" + WON, 1, "'overload-cap:'"),
        (WON.replace("Ben", "Ben\nMatch: first to 3"), 3, "'target:'"),
        (WON.replace("Ben", "Ben\nBen starts with 2 points\ntarget: 5"), 3, "rules do not have"),
        (WON.replace("Ben", "Ben\nHouse rule: dice\nvariant: standard"), 3, "rules do not have"),
        ("Overload max 2\n" + WON, 1, "'overload-cap:'"),
        ("Schwarz +3\n" + WON, 1, "'black-adds:'"),
    ],
)
def test_a_title_that_is_wrong_or_may_matter_is_refused(refusal, sheet, line, cause):
    message = refusal(sheet)
    assert message.startswith(f"line {line}: ")
    assert cause in message


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Date: 3 May, Ben starts", "header 'first:'"),
        ("Anna doesn't start", "header 'first:'"),
        ("Turn order: red, blue", "order of the players"),
        ("The second car starts", "header 'first:'"),
        ("Energiemarker: 10", "header 'energy:'"),
        ("Variante 2", "the rules do not have"),
        ("Anna goes second", "header 'first:'"),
        ("Anna starts after Ben", "header 'first:'"),
        ("Anna goes first - no, Ben", "header 'first:'"),
        ("Ben beginnt in 4CD", "is not a car with its start"),
        ("Anna drives to 4AB", "is not a car with its start"),
        ("Goal: Anna 4AB, Ben 1AB", "is not a car with its start"),
        ("Ben starts in the far garage, Anna too", "is not a car with its start"),
        ("Note: both far", "is not a car with its start"),
        ("They swapped cars", "correct the rounds"),
        ("Ben, then Anna", "header 'first:'"),
        ("Carl plays for Ben", "header 'first:'"),
    ],
)
def test_unclear_words_about_a_car_are_refused(read, refusal, line, cause):
    message = refusal(CARS + line + PICKS)
    assert message.startswith("line 3: ")
    assert cause in message
    assert read(f"{CARS}# {line}{PICKS}").game.rounds == 1


@pytest.mark.parametrize(
    ("cars", "cause"),
    [
        ("Blau spielt Anna, Rot übernimmt Ben", "is not a car with"),
        ("Anna and Ben are red and blue", "is not a car with"),
        ("Anna is blue, Ben is red (usually green)", "is not a car with"),
    ],
)
def test_unclear_cars_are_refused_at_their_own_line(refusal, cars, cause):
    message = refusal("Traffic Lights\n" + cars + PICKS)
    assert message.startswith("line 2: ")
    assert cause in message


@pytest.mark.parametrize(
    ("sheet", "winners"),
    [
        (WOODEN + "Result: Ben", ["red"]),
        (WOODEN + "Ben wins with 5 energy left", ["red"]),
        (WOODEN + "Draw", ["blue", "red"]),
        (THREE + "Anna and Ben share the win", ["blue", "red"]),
        ("Traffic Lights, by hand\nAnna vs Ben\ncars: red, blue" + PICKS + "Anna wins", ["red"]),
        (WON + "5:0 für Anna", [1]),
        (WON + "Anna wins\nSeries: 2:1", [1]),
        (CARS + "Round,Anna,Ben,Winner\n1,B4 green,B1 green,Ben", ["red"]),
        (WON + "Well played, Anna", [1]),
        (WON + "Anna wins, and Ben buys the beer", [1]),
        (OPEN + "Stopped at 2:1, Ben had to leave", []),
        (table("Note;Total", "1:0;1:0", "0:1;1:1", "1:0;2:1"), []),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_a_clear_ending_is_read(read, sheet, winners):
    assert read(sheet).game.result()["winners"] == winners


@pytest.mark.parametrize(
    "line",
    [
        "Beide starten in der Garage auf ihrer Seite",
        "Ordinary rules",
        "Each line: card first, then the move",
        "Anna goes first, then Ben",
    ],
)
def test_everyday_words_above_a_race_pass(read, line):
    record = read(DRIVEN + line + MOVES)
    assert (record.headers["cars"], record.new_game().first) == ("blue 4AB, red 1AB", 0)


def test_columns_may_number_the_players_in_either_order(read):
    assert read("Reststrom\nSpieler 2;Spieler 1\nRot;Grün\n").game.scores == [0, 1]


@pytest.mark.parametrize(
    ("names", "players"),
    [
        ("C. Meier vs B. Lang", "C Meier, B Lang"),
        ("Dr. Meier gegen Prof. Lang", "Dr Meier, Prof Lang"),
        ("Spieler: Ben (rechts), Anna (links)", "Anna, Ben"),
        ("Spieler: Müller, Anna; Schmidt, Ben", None),
        ("Müller, Anna vs Schmidt, Ben", None),
        ("Berlin, Germany", None),
        ("Anna - Ben", "Anna, Ben"),
        ("Anna vs Ben on Friday", "Anna, Ben"),
        ("Anna & Tom vs Ben & Lea", None),
        ("Köln gegen Bonn\nAnna gegen Ben", None),
    ],
)
def test_names_are_taken_whole_or_not_at_all(read, names, players):
    assert read(f"Reststrom\n{names}\nred green").headers.get("players") == players


def test_numbered_players_take_the_cars_by_their_numbers(read):
    record = read("Player 2: Ben\nPlayer 1: Anna\ngame: traffic-lights\ncars: red, blue")
    assert record.headers["players"] == "Ben, Anna"  # in seat order: blue, red
