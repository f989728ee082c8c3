"""Games as players write them down: with names, scores, remarks and a result."""

import pytest

# Player 2 wins 5:0. The overload is 2, 3, 4 and 0.
DUEL = "game: reststrom\nblue black\nred red\nyellow yellow\ngreen orange\n"
DUST = "game: reststrom\nvariant: dust\ntarget: 7\nblack blue\nred red\norange green\n"
RACE = (
    "game: traffic-lights\ncars: blue 4AB, red 1AB\nfirst: red\n"
    "B4 green, B1 green | 4AB, 1AB\nB3 green, C2 red | B34, -\n"
)
WOODEN = (
    "game: traffic-lights\ncars: blue 4AB, red 1AB\nlights: toggle\nmoves: hand\n"
    "B4, B1\nB3, C2\nwon: red\n"
)

DUELS = [
    """Reststrom, Friday night
    Anna vs Ben, standard rules, first to 5

    Round 1: Anna blue, Ben black (short circuit, overload 2)
    Round 2: Anna red, Ben red -> neutral, overload 3
    Round 3: Ben yellow, Anna yellow
    Round 4: Anna green, Ben orange - Ben cashes in, 0:5

    Ben wins 5:0! Rematch next week.""",
    """Reststrom – Spieleabend 12.3.2026
    Spieler: Anna und Ben
    Variante: Standard (bis 5 Punkte)
    1. Blau – Schwarz   (0:0, Überlast 2)
    2. Rot – Rot        0:0
    3. Gelb – Gelb      0:0
    4. Grün – Orange    0:5
    Endstand 5:0 für Ben""",
    """Spiel: Reststrom
    Datum: 3. Mai, 20:15 Uhr
    Spieler 1: Anna-Lena
    Spieler 2: Opa Fritz

    Runde 1
    Anna-Lena: blau
    Opa: schwarz
    Stand: 0:0
    Runde 2
    Opa: rot
    Anna-Lena: rot
    Runde 3: beide gelb
    Runde 4
    Anna-Lena spielt Grün, Fritz spielt Orange.
    Sieger: Opa Fritz (5:0)""",
    """Game;Reststrom;;;
    Round;Anna;Ben;Overload;Score;Notes
    1;blue;black;2;0-0;
    2;red;red;3;0-0;white is locked
    3;yellow;yellow;4;0-0;ouch
    4;green;orange;0;0-5;orange beats green
    Winner;Ben;;;""",
    """# Reststrom
    **Players:** Anna, Ben

    | # | Ben | Anna | Points Anna | Points Ben |
    |--:|-----|------|---|---|
    | 1 | black | blue | 0 | 0 |
    | 2 | red | red | 0 | 0 |
    | 3 | yellow | yellow | 0 | 0 |
    | 4 | orange | green | 0 | 5 |

    **Result:** Anna 0, Ben 5""",
    """Game: Reststrom | Players: Lisa & Fred | Target: five points
    Winner: Fred
    Rounds:
    R1 L: blue F: black
    R2 L: red F: red
    R3 yellow (Fred), yellow (Lisa)
    R4 orange (Fred), green (Lisa) => Fred +5
    gg""",
    """game: reststrom
    Anna vs. Ben
    Round #1 - P1 blue / P2 black
    Round #2 - P1 red / P2 red
    (short break for pizza)
    Round #3 - P1 yellow / P2 yellow
    Note: Anna should have played white or purple here
    Round #4 - P1 green / P2 orange
    Final score: Anna 0 - Ben 5""",
    """Reststrom mit Oma
    Oma     Tim
    blau    schwarz
    rot     rot
    gelb    gelb
    grün    orange
    Tim hat gewonnen :)""",
    "Reststrom\nAnna: blau, rot, gelb, grün\nBen: schwarz, rot, gelb, orange",
    """Game: Reststrom
    Tom vs Eva
    Played on Saturday at Eva's
    (Tom first)
    // a close one
    blue black
    red red
    yellow yellow
    green orange 🎉
    Player 1: 0, Player 2: 5""",
]
DUSTS = [
    "Reststrom\nRegeln: Dust, bis 7\nblack blue, 0 points\nred red\norange green, 5 points",
    "Reststrom (Dust Covenant, to 7)\nblack/blue\nred/red\norange/green\nstopped here, it got late",
    "Wir spielen Reststrom in der Variante Dust Covenant bis 7\nSchwarz:Blau\nRot:Rot\nOrange:Grün",
    "Reststrom - Dust Covenant - 7 Punkte\nSpiel: Reststrom\nblack blue\nred red\norange green",
    "Game: Reststrom, Dust Covenant\nTo 7 points\n1) black blue\n2) red red\n3) orange green",
    "game: reststrom\nVariante: Dust Covenant (Schwarz +3, Weiß nimmt 2), Ziel: 7\n"
    "Anna (Spieler 1) gegen Ben (Spieler 2)\nblack blue\nred red\norange green\nAnna führt 5:0",
]
RACES = [
    """Game: Traffic Lights
    Blue 4AB, Red 1AB
    Options: default
    Turn order: Red, Blue
    1. R: B1 g, 1AB; B: B4 g, 4AB
    2. B: B3 g, B34; R: C2 r, doesn't move""",
    """Traffic Lights, 2 players
    Blue (Anna) starts at 4AB, Red (Ben) starts at 1AB
    Red goes first
    R1: Blue B4 green, Red B1 green. Blue -> 4AB, Red -> 1AB
    R2: Red C2 red, Blue B3 green. Red stays on 1AB, Blue 4AB -> B34""",
    """Spiel: Traffic Lights
    Blau: Anna, Start 4AB
    Rot: Ben, Start 1AB
    Startspieler: Ben

    Runde 1
    Blau: B4 grün, fährt auf 4AB
    Rot: B1 grün, fährt auf 1AB
    Runde 2 (Blau beginnt)
    Anna: B3 grün → B34 (10 Energie)
    Ben: C2 rot, bleibt stehen
    abgebrochen, Pizza war da""",
    """Game: Traffic Lights
    Cars:
    - Red, garage 1AB (first)
    - Blue, garage 4AB

    Round 1
      Lights: B1 green, B4 green
      Moves: 1AB, 4AB
    Round 2
      Picks: Blue B3 green, Red C2 red
      Moves: Blue to B34, Red waits""",
    """Spiel;Traffic Lights
    Autos;Blau 4AB;Rot 1AB
    Startspieler;Rot
    Runde;Rot Karte;Rot Farbe;Rot Zug;Blau Karte;Blau Farbe;Blau Zug
    1;B1;grün;1AB;B4;grün;4AB
    2;C2;rot;-;B3;grün;B34""",
    """game,traffic lights
    cars,blue 4AB,red 1AB
    first,red
    round,car,crossing,vote,move
    1,blue,B4,green,4AB
    1,red,B1,green,1AB
    2,red,C2,red,stay
    2,blue,B3,green,B34""",
    """Traffic Lights
    Spieler: Anna (Blau, 4AB), Ben (Rot, 1AB)
    Rot fängt an.
    1. B4 (grün) - B1 (grün) | 4AB / 1AB
    2. B3=grün, C2=rot | B34 / –
    Energie: Blau 10, Rot 11""",
    """Game: Traffic Lights
    Players: Anna (blue), Ben (red)
    Garages: blue 4AB -> 1CD, red 1AB -> 4CD
    First player: Ben
    | Round | Blue | Red | Moves |
    |---|---|---|---|
    | 1 | B4 green | B1 green | Blue 4AB, Red 1AB |
    | 2 | B3 green | C2 red | Blue B34, Red - |""",
]
WOODENS = [
    "Traffic Lights with wooden cars, toggle lights\nblue 4AB, red 1AB\nB4 B1\nB3 C2\nRed wins!",
    "Spiel: Traffic Lights\nGaragen: Blau 4AB, Rot 1AB\nAutos: von Hand\nAmpeln: umschalten\n"
    "Blau B4, Rot B1\nRot C2, Blau B3\nGewonnen: Rot",
]


def game_of(record):
    game, start = record.game, record.new_game()
    rounds = [record.line(index) for index in range(game.rounds)]
    return start.snapshot(), game.options, game.house, rounds, game.result()


@pytest.mark.parametrize(
    ("plain", "typed"),
    [
        pytest.param(plain, typed, id=f"{name} {index}")
        for name, plain, sheets in (
            ("duel", DUEL, DUELS),
            ("dust", DUST, DUSTS),
            ("race", RACE, RACES),
            ("wooden", WOODEN, WOODENS),
        )
        for index, typed in enumerate(sheets)
    ],
)
def test_a_score_sheet_gives_the_plain_game(read, plain, typed):
    assert game_of(read(typed)) == game_of(read(plain))


NAMED = "game: reststrom\nplayers: Anna, Ben\n"
WON = NAMED + DUEL.partition("\n")[2]
CARS = "game: traffic-lights\ncars: blue 4AB, red 1AB\n"


@pytest.mark.parametrize(
    ("typed", "line", "cause"),
    [
        (NAMED + "red green 0:1", 3, "says '0:1', but by its headers and rounds that is 1:0"),
        (NAMED + "black red (overload 3)", 3, "that is 2"),
        (NAMED + "Round;Anna;Ben;Overload\n1;black;red;3", 4, "that is 2"),
        (NAMED + "red green\nScore: Anna 2, Ben 0", 4, "that is 1"),
        (NAMED + "red green\nAnna wins", 4, "nobody has won yet"),
        (WON + "Anna wins against Ben", 7, "the win goes to: Ben"),
        (WON + "unentschieden", 7, "the win goes to: Ben"),
        (WON + "to be continued", 7, "the win goes to: Ben"),
        (WON + "and then purple and white", 7, "the game is over"),
        (NAMED + "Anna: red, Anna: green", 3, "each player once"),
        (NAMED + "Anna: red\nAnna: green\nBen: blue", 4, "each player once"),
        (NAMED + "red green, then blue and yellow", 3, "2 chips, not 4"),
        (NAMED + "red green - later came blue, yellow", 3, "unknown chip"),
        (NAMED + "red green teal", 3, "unknown chip 'teal'"),
        (NAMED + "red green 3", 3, "no part of a round"),
        (NAMED + "red ~~green~~", 3, "unknown chip"),
        (NAMED + "red\ngreen", 3, "2 chips, not 1"),
        (NAMED + "teal red\npink green", 3, "unknown chip 'teal'"),
        (NAMED + "red green\nwhat a game\nblue blue", 4, "neither a header nor a round"),
        (NAMED + "red green\n🔴 🔵", 4, "neither a header nor a round"),
        (NAMED + "#1 red green\n#2 what now", 4, "unknown chip"),
        (NAMED + "Runde;Anna;Ben\nRunde;Ben;Anna\nred green", 4, "already given on line 3"),
        (NAMED + "variant: dust or nord\nred green", 3, "unknown variant"),
        ("Reststrom\nRot gegen Blau\n1. rot grün", 3, "numbered 1, but round 2 is due"),
        ("Reststrom, not Dust Covenant\nred green", 1, "may change a rule"),
        ("Reststrom with a lower knockout\nred green", 1, "may change a rule"),
        ("Reststrom to 7\nTarget: 9\nZiel: 8\nred green", 3, "already given on line 2"),
        ("Reststrom once a week\nred green", 1, "may change a rule"),
        ("Reststrom\nFirst round Ada had red, Ben had blue\nblue red", 2, "no part of a round"),
        (NAMED + "#DIV/0!;red;green\n2;blue;blue", 3, "a spreadsheet's error"),
        (NAMED + "Anna red, Ben green\nBne blue, Ana red", 4, "names none of the players"),
        ("Reststrom, round 1: red green\n2. blue red", 2, "round 1 is due"),
        ("Reststrom\nAnna had 6 points\nred green", 2, "may change a rule"),
        ("Reststrom\nAnna wins 5:0\nred green", 2, "that is 1:0"),
        (NAMED + "red green 1:0\nblue gren 1:0", 4, "did you mean 'green'?"),
        (NAMED + "red green\nteal blue, 0 points", 4, "unknown chip 'teal'"),
        (NAMED + "red green\nbleu gren 1:0", 4, "did you mean 'blue'?"),
        ("Reststrom, Dsut Covenant\nred green", 1, "may change a rule"),
        ("game: reststrom\nVariante: Nord, Zeil: 7", 2, "did you mean 'Ziel'?"),
        ("Traffic Lights\nblue 4AB, red 1AB\nRed opens\nB4 B1", 3, "neither a header"),
        ("Reststrom was fun", 1, "'game:' is missing"),
        (CARS + "B4 green, B1 green - 1AB", 3, "needs 2 moves, not 1"),
        (CARS + "red B1 green, blue B4 green | 1AB, -", 3, "name each move's car"),
        (CARS + "blue B4 green, yellow B1 green | -, -", 3, "names none of the players"),
        (CARS + "B4 green, B1 green | 4AB, 1AB\nB3 red, B2 red | stays on B34, -", 4, "is on 4AB"),
        (CARS + "B4 green, B1 green | 4AB, 1AB (9 energy)", 3, "that is 11"),
        (CARS + "B4 green, B1 green | 4AB, 1AB\nwon: blue", 4, "nobody has won yet"),
        (CARS + "moves: hand\nwon: blue, yellow", 4, "unknown winner"),
        (CARS + "moves: hand\nwon: blue\nB4 red, B1 red", 5, "the game is over"),
        (CARS.replace("1AB", "1AB, gren A12"), 2, "did you mean 'green'?"),
        (CARS.replace("1AB", "1AB to 4CX"), 2, "did you mean '4CD'?"),
    ],
    ids=lambda value: str(value)[-40:],
)
def test_what_is_untrue_or_unclear_is_refused(refusal, typed, line, cause):
    message = refusal(typed)
    assert message.startswith(f"line {line}: ")
    assert cause in message


def test_names_follow_their_cars_into_seat_order(read):
    record = read("game: traffic-lights\nplayers: Ben, Hard\ncars: red 1BC to 4BC, blue 4AB")
    assert record.headers == {
        "game": "traffic-lights",
        "cars": "blue 4AB, red 1BC to 4BC",
        "first": "red",
        "players": "hard, Ben",
    }


def test_house_numbers_are_read_by_their_names_on_the_cards(read):
    typed = "Spiel: Reststrom\nVariante: nord\nHöchste Überlast: keine\nSchwarz bringt 4\nZiel: 12"
    assert read(typed).game.house == {"overload-cap": None, "black-adds": 4, "target": 12}
