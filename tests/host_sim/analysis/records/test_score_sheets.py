"""Games as players write them down: with names, tables and remarks."""

from pathlib import Path

import pytest

from host_sim.core.errors import InputError
from lightboard.rules.record import read_record

# Typed by a model that saw the rule cards and no example. The reader was tuned on them.
# Each has its game beside it.
SAMPLES = sorted(
    path for path in (Path(__file__).parent / "typed").iterdir() if path.suffix != ".plain"
)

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

    Round 1: Anna blue, Ben black (short circuit, white is locked)
    Round 2: Anna red, Ben red
    Round 3: Ben yellow, Anna yellow
    Round 4: Ben orange, Anna green (0:5)

    Thanks for looking at it!
    Anna""",
    """Spiel: Reststrom
    Datum: 3. Mai, 20:15 Uhr
    Spieler 1: Anna-Lena
    Spieler 2: Opa Fritz

    Runde 1
    Opa: schwarz
    Anna-Lena: blau
    Runde 2: beide rot
    Runde 3: beide gelb
    Runde 4
    Anna-Lena spielt Grün, Fritz spielt Orange.""",
    """# Reststrom
    **Players:** Anna, Ben

    | # | Ben | Anna |
    |--:|-----|------|
    | 1 | black | blue |
    | 2 | red | red |
    | 3 | yellow | yellow |
    | 4 | orange | green |""",
    """Game: Reststrom | Target: five points
    Players: Lisa & Fred
    Rounds:
    R1 L: blue F: black
    R2 L: red F: red
    R3 yellow (Fred), yellow (Lisa)
    R4 orange (Fred), green (Lisa)""",
    """game: reststrom
    Played on Saturday at Eva's
    Round #1 - P1 blue / P2 black
    Round #2 - P1 red / P2 red
    (short break for pizza)
    Round #3 - P1 yellow / P2 yellow
    Note: Anna should have played white or purple here
    Round #4 - P2 orange / P1 green""",
    "Reststrom\nAnna first, Tom second\nblue black\nred red\nyellow yellow\ngreen orange",
    DUEL.replace("\n", "\nplayers: Anna, Ben\nPlayer 1: Anna\nRound;Anna;Ben\n", 1),
    DUEL.replace("\n", "\nplayers: Nord, Dust\n", 1),
]
DUSTS = [
    "Reststrom\nRegeln: Dust, bis 7\nblack blue\nred red\norange green",
    "Reststrom (Dust Covenant, to 7)\nblack/blue\nred/red\norange/green\nstopped here, it got late",
    "Wir spielen Reststrom in der Variante Dust Covenant bis 7\nSchwarz:Blau\nRot:Rot\nOrange:Grün",
    "Reststrom - Dust Covenant - 7 Punkte\nSpiel: Reststrom\nblack blue\nred red\norange green",
    "Game: Reststrom, Dust Covenant\nTo 7 points\n1) black blue\n2) red red\n3) orange green",
    "game: reststrom\nVariante: Dust Covenant (Schwarz +3, Weiß nimmt 2), Ziel: 7\n"
    "Anna (Spieler 1) gegen Ben (Spieler 2)\nblack blue\nred red\norange green",
]
RACES = [
    """Traffic Lights, Friday, Sam blue from 4AB, Jo red from 1AB
    Jo first. All lights start red.
    1. Sam B4 g, out onto 4AB; Jo B1 g, leaves the garage to 1AB
    2. Jo C2 r, bleibt auf 1AB stehen; Sam B3 g, on to B34""",
    """Game: Traffic Lights
    Blue 4AB, Red 1AB
    Options: default
    Starts: Red
    1. Red: B1 green, 1AB; Blue: B4 green, 4AB
    2. Blue: B3 green, B34; Red: C2 red, doesn't move""",
    """Traffic Lights, 2 players
    Blue (Anna) starts at 4AB, Red (Ben) starts at 1AB
    Red goes first
    R1: Blue B4 green, Red B1 green. Blue -> 4AB, Red -> 1AB
    R2: Red C2 red, Blue B3 green. Red stays on 1AB, Blue to B34""",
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
    2. B3=grün, C2=rot | B34 / –""",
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
    "Traffic Lights, by hand, toggle\nblue 4AB, red 1AB\nB4 B1\nB3 C2 - Red wins",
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


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.name)
def test_a_typed_sample_gives_the_game_that_was_played(read, sample):
    played = read_record(sample.with_suffix(".plain").read_text())
    assert game_of(read(sample.read_bytes())) == game_of(played)


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.name)
def test_a_wrong_letter_never_gives_another_game(read, sample):
    text = sample.read_text(encoding="utf-8")
    right, refused = game_of(read(text)), 0
    for at in (at for at in range(0, min(len(text), 200), 5) if text[at].isalnum()):
        try:
            assert game_of(read(text[:at] + "q" + text[at + 1 :])) == right, at
        except InputError:
            refused += 1
    assert refused


NAMED = "game: reststrom\nplayers: Anna, Ben\n"
WON = NAMED + DUEL.partition("\n")[2]
CARS = "game: traffic-lights\ncars: blue 4AB, red 1AB\n"


@pytest.mark.parametrize(
    ("typed", "line", "cause"),
    [
        (WON + "and then purple and white", 7, "the game is over"),
        (NAMED + "Anna: red, Anna: green", 3, "each player once"),
        (NAMED + "Anna: red\nAnna: green\nBen: blue", 4, "each player once"),
        (NAMED + "red green, then blue and yellow", 3, "not clear as a round"),
        (NAMED + "red green - later came blue, yellow", 3, "unknown chip"),
        (NAMED + "red green\nPS: we played Iron Bastion", 4, "may change a rule"),
        (NAMED + "red green\nthanks!\nIt was first to 7", 5, "may change a rule"),
        (NAMED + "Anna refuses red, Ben blue", 3, "'refuses' names none"),
        ("red green, a fine start\ngame: reststrom", 1, "a round stands above"),
        ("Anna red, Ben green\ngame: reststrom", 1, "a round stands above"),
        (NAMED + "Anna whqte, Ben blue", 3, "unknown chip 'whqte'"),
        ("Reststrom\nChips werden nie erneuert\nred green", 2, "may change a rule"),
        ("Reststrom\nEnds after 8 rounds\nred green", 2, "in a header 'hands:'"),
        (CARS + "House rule: dice\n", 3, "the rules do not have"),
        (CARS.replace("1AB", "1AB (* = first)"), 2, "is not a car with"),
        (CARS + "B4 green, B1 green | out, -", 3, "not clear as a round"),
        (CARS + "no toggle lights\nB4, B1 | -, -", 3, "in a header 'lights:'"),
        ("Reststrom\nboth urple\nred green", 2, "unknown chip 'urple'"),
        ("Reststrom, bi 7\nred green", 1, "in a header 'target:'"),
        (
            "Traffic Lights\nAnna blue, Ben red\nFrist player,Ben,,\nB4 r, B1 r | -, -",
            3,
            "'first:'",
        ),
        (CARS + "Lights: toggle and Streets: one kar only", 3, "in a header 'streets:'"),
        (CARS + "Firs player,Red", 3, "put # before"),
        (NAMED + "1. Y O\n2. K W", 3, "unknown chip 'Y'"),
        (NAMED + "Y / O\nK / W\nAnna wins", 3, "neither a header nor a round"),
        (NAMED + "Ort - Rot\nblue blue", 3, "not clear as a round"),
        ("Reststrom\nBla ulila\nred green", 2, "unknown chip"),
        ("Reststrom (FUE-Werk)\nred green", 1, "may change a rule"),
        ("# Reststrom\n## Not Iron Bastion\nred green", 2, "may change a rule"),
        ("Reststrom, first wo 7\nred green", 1, "may change a rule"),
        (CARS + "rex goes first", 3, "'rex' names none"),
        ("Varainte: Dsut\ngame: reststrom", 1, "did you mean 'dust'?"),
        (CARS + "Round 1 (red begins)\nB4 red, B1 red | -, -", 3, "may change a rule"),
        (CARS + "Round;Picks (bue, red);Moves (blue, red)", 3, "'bue' names none"),
        (NAMED + "red green teal", 3, "unknown chip 'teal'"),
        (NAMED + "red green 3", 3, "says 3 for the overload"),
        (NAMED + "red ~~green~~", 3, "not clear as a round"),
        (NAMED + "red\ngreen", 3, "not clear as a round"),
        (NAMED + "teal red\npink green", 3, "unknown chip 'teal'"),
        (NAMED + "red green\nwhat a game\nblue blue", 4, "may part two games"),
        (NAMED + "red green\n🔴 🔵", 4, "neither a header nor a round"),
        (NAMED + "#1 red green\n#2 what now", 4, "unknown chip"),
        (NAMED + "1;red;green\nRunde;Ben;Anna\n2;blue;red", 4, "order of the players"),
        (NAMED + "variant: dust or nord\nred green", 3, "in a header 'variant:'"),
        ("Reststrom\nRot gegen Blau\n1. rot grün", 2, "a round or the players' names"),
        ("Reststrom, not Dust Covenant\nred green", 1, "may change a rule"),
        ("Reststrom once a week\nred green", 1, "may change a rule"),
        ("Reststrom, Nordvariante\nred green", 1, "may change a rule"),
        ("Reststrom with a lower knockout\nred green", 1, "may change a rule"),
        ("Reststrom to 7\nTarget: 9\nZiel: 8\nred green", 2, "already given on line 1"),
        (NAMED + "#DIV/0!;red;green\n2;blue;blue", 3, "unknown chip 'DIV'"),
        (NAMED + "Anna red, Ben green\nBne blue, Ana red", 4, "names none of the players"),
        ("Reststrom, round 1: red green\n2. blue red", 1, "a round stands above"),
        ("Reststrom\nAnna had 6 points\nred green", 2, "may change a rule"),
        (NAMED + "red green\nteal blue, 0 points", 4, "unknown chip 'teal'"),
        ("Reststrom, Dsut Covenant\nred green", 1, "may change a rule"),
        ("game: reststrom\nVariante: Nord, Zeil: 7", 2, "in a header 'target:'"),
        ("Traffic Lights\nblue 4AB, red 1AB\nRed leaps ahead\nB4 B1", 3, "header 'first:'"),
        ("Reststrom was fun", 1, "no game is found"),
        (NAMED + "Ben's chip first\nred green", 3, "order of the players"),
        ("Round,Anna,Ben,Variant\n1,black,red,Bastion", 2, "in a header 'variant:'"),
        (NAMED + "black red (dust)", 3, "in a header 'variant:'"),
        ("Anna vs Ben\nR R\nblue black", 2, "neither a header nor a round"),
        ("Anna vs Ben\n🔴 🔴\nblue black", 2, "neither a header nor a round"),
        ("Reststrom\nFreitag, bis 10\nred green", 2, "in a header 'target:'"),
        (NAMED + "Winner's chip first\nred green", 3, "correct the rounds"),
        (CARS + "Round,Blue,Red,Move Red,Move Blue", 3, "order of the players"),
        (NAMED + "Ben steht links\nred green", 3, "order of the players"),
        (NAMED + "Ben vs Anna\nred green", 3, "order of the players"),
        (NAMED + "red green\nBen Anna\nblue yellow", 4, "order of the players"),
        (NAMED + "Round;Mum;Dad\n1;red;green", 3, "'Mum' names none of the players"),
        (NAMED + "Round;Ben;Dad\n1;red;green", 3, "'Dad' names none of the players"),
        (NAMED + "red (Ben), green", 3, "not clear as a round"),
        (NAMED + "orange > red", 3, "write it like 'red green'"),
        ("Nord gegen Süd\n" + NAMED, 1, "in a header 'variant:'"),
        ("Reststrom, Dust Covenant? No\nred green", 1, "in a header 'variant:'"),
        ("Reststrom, overload up to 3 only\nred green", 1, "may change a rule"),
        ("Reststrom, Dust Covenant (next time)\nred green", 1, "in a header 'variant:'"),
        ("Reststrom, Nord - nein\nred green", 1, "in a header 'variant:'"),
        (CARS + "moves: hand\nB3 red, B3 red\nRed wins, then Blue", 5, "as in 'won: blue'"),
        ("Reststrom, Spiel 2 bis 7\nred green", 1, "in a header 'target:'"),
        ("Reststrom, Montag bis 7\nred green", 1, "in a header 'target:'"),
        ("Reststrom, Dust vs Standard\nred green", 1, "in a header 'variant:'"),
        ("Anna Schwarz gegen Ben Weiß (Finale)\nred green", 1, "or the players' names"),
        (NAMED + "Anna Schwarz, Ben Weiß\nAnna rot, Ben grün", 3, "or the players' names"),
        (NAMED + "1. red green\n2. r g", 4, "not clear as a round"),
        ("# Dust Covenant at Eva's\nred green", 1, "in a header 'variant:'"),
        (CARS + "lights: toggle\nB4, B1 | 4AB, 1AB, B4", 4, "not clear as a round"),
        (CARS + "lights: toggle\nB4 % B1 | -, -", 4, "write it like 'B1, C1 | 4AB, 1AB'"),
        (CARS + "B4 green, B1 green - 1AB", 3, "not clear as a round"),
        (CARS + "red B1 green, blue B4 green | 1AB, -", 3, "name each move's car"),
        (CARS + "blue B4 green, yellow B1 green | -, -", 3, "not clear as a round"),
        (CARS + "moves: hand\nwon: blue, yellow", 4, "as in 'won: blue'"),
        (CARS + "moves: hand\nB3 red, B3 red\nwon: blue\nB4 red, B1 red", 5, "may part two games"),
        (CARS.replace("1AB", "1AB, gren A12"), 2, "is not a car with its start"),
        (CARS.replace("1AB", "1AB to 4CX"), 2, "is not a car with its start"),
    ],
    ids=lambda value: str(value)[-40:],
)
def test_what_is_unclear_is_refused(refusal, typed, line, cause):
    message = refusal(typed)
    assert message.startswith(f"line {line}: ")
    assert cause in message


def test_names_follow_their_cars_into_seat_order(read):
    record = read("game: traffic-lights\nplayers: Ben, hard\ncars: red 1BC to 4BC, blue 4AB")
    assert record.headers == {
        "game": "traffic-lights",
        "cars": "blue 4AB, red 1BC to 4BC",
        "first": "red",
        "players": "hard, Ben",
    }


def test_house_numbers_are_read_by_their_names_on_the_cards(read):
    typed = "Spiel: Reststrom\nVariante: nord\nHöchste Überlast: keine\nSchwarz bringt 4\nZiel: 12"
    assert read(typed).game.house == {"overload-cap": None, "black-adds": 4, "target": 12}
