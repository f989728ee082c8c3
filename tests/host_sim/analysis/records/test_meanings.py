"""Words round a game neither set what they do not mean, nor hide what they do."""

import pytest

from host_sim.analysis.records.reader import each_game

NAMED = "Reststrom\nAnna vs Ben\n"
ROUNDS = "1. red red\n2. black blue\n3. orange green{}\n4. green yellow\n"  # Anna wins 5:1
WON = ROUNDS.format("")
OPEN = "red red\nblack blue\norange green\n"  # 4:0
CARS = "Traffic Lights\nBlue (Anna) 4AB, Red (Ben) 1AB\n"
PLAIN = {"game": "reststrom", "players": "Anna, Ben"}


@pytest.fixture
def games(tmp_path):
    """The headers and the number of rounds of each game in a text."""

    def games(text):
        path = tmp_path / "games.txt"
        path.write_text(text, encoding="utf-8")
        return [(record.headers, record.game.rounds) for record in each_game(str(path))]

    return games


@pytest.mark.parametrize(
    "line",
    [
        "Best of 3",
        "Anna vs Ben, best of three",
        "Spiel 1 von 3",
        "Vereinsmeisterschaft, Halbfinale, Tisch 2",
        "Notiz: schönes Wetter, viel Kuchen",
        "Beginn 19:30",
        "Stand 0:0",
        "Hinspiel 3:5",
        "Ben won the toss",
        "Last week Ben won 5:3",
        "Sieger: Anna",
        "Ergebnis: 5:1",
        "Ergebnis: Anna 5, Ben 1",
    ],
)
def test_an_ordinary_line_above_the_rounds_changes_nothing(read, line):
    record = read(f"{NAMED}{line}\n{WON}")
    assert (record.headers, record.game.scores) == (PLAIN, [5, 1])


@pytest.mark.parametrize(
    "line", ["First to 7 wins", "Datum: 3.5.2026, Ziel: 7", "Spieleabend (Konklave Nord, bis 7)"]
)
def test_a_whole_rule_counts_beside_a_title_or_a_note(read, line):
    assert read(f"{NAMED}{line}\n{WON}").game.target == 7


@pytest.mark.parametrize(
    ("line", "header"),
    [
        ("Best of 7", "target: 5"),
        ("Match: first to 3 wins", "target: 5"),
        ("Uhrzeit: ab 5, bis 7", "target: 5"),
        ("Ort: Hamburg, Nord", "variant: standard"),
        ("Ort;Nord", "variant: standard"),
        ("Kreisliga (Nord), 3. Spieltag", "variant: standard"),
        ("Im Vereinsheim Nord", "variant: standard"),
        ("Notiz: es war schon länger (Dust Covenant)", "variant: standard"),
        ("[ ] Dust Covenant", "variant: standard"),
        ("Variante: [ ] Standard [ ] Nord", "variant: standard"),
        ("reis möglich", "tie: draw"),
    ],
)
def test_what_only_looks_like_a_rule_is_refused_with_a_header_that_cures_it(
    read, refusal, line, header
):
    message = refusal(f"{NAMED}{line}\n{WON}")
    assert message.startswith("line 3: ")
    assert f"in a header '{header.split()[0]}'" in message
    assert read(f"{NAMED}{line}\n{header}\n{WON}").game.scores == [5, 1]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Sieger: Ben", "give the win to Anna"),
        ("Ergebnis: 1:5", "says 1:5 for the score, but the rules give 5:1"),
        ("Ergebnis: Anna 5, Ben 2", "says 2 for the score"),
        ("Spielstand zu Beginn 0:2", "says 0:2 for the score"),
        ("Wir starten bei 0:2", "says 0:2 for the score"),
        ("Handicap: Ben starts with 2 points", "the rules do not have"),
        ("Vorgabe: Ben 2", "the rules do not have"),
        ("Ben bekommt 2 Punkte", "the rules do not have"),
    ],
)
def test_a_result_or_a_head_start_above_the_rounds_is_checked(read, refusal, line, cause):
    message = refusal(f"{NAMED}{line}\ntarget: 5\n{WON}")
    assert message.startswith("line 3: ")
    assert cause in message
    assert read(f"{NAMED}# {line}\n{WON}").game.scores == [5, 1]


def test_the_winner_of_wooden_cars_may_stand_above_the_rounds(read):
    record = read(CARS + "moves: hand\nSieger: Ben\n1. B4 green, B1 green")
    assert record.game.result()["winners"] == ["red"]


@pytest.mark.parametrize(
    "heading",
    [
        "Ben vs Anna\ngame: reststrom",
        "Reststrom\nBen (Gast) gegen Anna (Heim)",
        "Reststrom\nBen vs Anna 🎲",
        "Hamburg vs Bremen\ngame: reststrom\nBen vs Anna",
        "# Reststrom\n## Game 1: Ben vs Anna",
    ],
)
def test_the_players_line_gives_their_order(read, heading):
    record = read(f"{heading}\n{WON.replace('red red', 'Anna red, Ben red')}")
    assert (record.headers["players"], record.game.winners) == ("Ben, Anna", (0,))


def test_names_with_their_sides_are_not_taken_in_their_order(read):
    assert "players" not in read("Reststrom\nAnna (right) vs Ben (left)\n" + WON).headers


def test_players_in_a_sentence_matter_once_a_round_has_no_names(read, refusal):
    sheet = "Reststrom\nHeute spielen Ben und Anna\n1. Anna red, Ben green\n"
    assert read(sheet).headers == PLAIN
    assert refusal(sheet + "2. black blue").startswith("line 2: ")


@pytest.mark.parametrize(
    "line",
    [
        "Game 2",
        "## Game 2: Ben vs Anna",
        "## Revanche",
        "Rematch, Ben vs Anna",
        "We gave up and started a new game.",
        "Abgebrochen, wir fangen neu an.",
        "Wir spielen nochmal",
        "Table 3",
    ],
)
def test_two_games_are_never_joined_and_both_cures_work(read, refusal, games, line):
    sheet = f"{NAMED}{OPEN}{{}}{line}\ngreen yellow"
    assert refusal(sheet.format("")).startswith("line 6: ")
    assert [n for _, n in games("game: " + sheet.format("game: reststrom\n"))] == [3, 1]
    assert read(f"{NAMED}{OPEN}({line.strip('# ')})\ngreen yellow").game.rounds == 4


@pytest.mark.parametrize(
    "line", ["(pizza)", "# nice game", "Note: pizza", "Stand 4:0", "Anna 4, Ben 0", "strong win"]
)
def test_a_remark_or_a_score_parts_no_games(read, line):
    assert read(f"{NAMED}{OPEN}{line}\ngreen yellow").game.rounds == 4


@pytest.mark.parametrize(
    "sheet",
    [
        NAMED + WON + "\nReststrom\n1. red green",
        "Game,Round,Anna,Ben\n1,1,red,red\n2,1,green,yellow",
        "Game,Anna,Ben\n1,red,red\n2,green,yellow",
        OPEN + "game: reststrom\nred green",
    ],
)
def test_the_cure_for_a_second_game_is_its_header(refusal, sheet):
    assert "with 'game:'" in refusal(sheet)


@pytest.mark.parametrize(
    "between",
    ["\nBen gegen Carla, bis 7\n", "\nFriday\nBen vs Carla\nbis 7\n", "bis 7\nBen v Carla\n"],
)
def test_the_lines_above_a_second_game_belong_to_it(games, between):
    text = f"game: reststrom\nAnna vs Ben\n{WON}Anna wins 5:1\n{between}Spiel: Reststrom\n{WON}"
    assert games(text) == [(PLAIN, 4), (PLAIN | {"target": "7", "players": "Ben, Carla"}, 4)]


@pytest.mark.parametrize(
    ("remark", "cause"),
    [
        (" (first to 7)", "in a header 'target:'"),
        (" (wir spielen Dust Covenant)", "in a header 'variant:'"),
        (" (Ben, Anna)", "order of the players"),
        (" (void, replayed)", "correct the rounds"),
    ],
)
def test_a_remark_that_tells_of_another_game_is_refused(refusal, remark, cause):
    message = refusal(NAMED + ROUNDS.format(remark))
    assert message.startswith("line 5: ")
    assert cause in message


@pytest.mark.parametrize(
    "remark",
    [" (Anna, Ben)", " (Anna goes up to 4)", " (no white)", " - Anna +4", ", Ben gets nothing"],
)
def test_a_remark_that_agrees_is_skipped(read, remark):
    assert read(NAMED + ROUNDS.format(remark)).game.scores == [5, 1]


@pytest.mark.parametrize(
    ("column", "right", "wrong"),
    [
        ("Bemerkung", "Ben flucht :) 2. Versuch", "wir spielen Dust Covenant bis 7"),
        ("Bemerkung", "Anna erhöht auf 1", "ab jetzt bis 7"),
        ("Bemerkung", "", "ungültig, wiederholt"),
    ],
)
def test_a_column_of_remarks_is_skipped_unless_it_may_matter(read, refusal, column, right, wrong):
    sheet = f"Runde;Anna;Ben;{column}\n1;Rot;Grün;{{}}\n2;Blau;Blau;-"
    assert read(sheet.format(right)).game.scores == [1, 0]
    assert refusal(sheet.format(wrong)).startswith("line 2: ")


def test_the_points_of_each_round_may_stand_in_a_column_of_notes(read, refusal):
    sheet = "Runde;Anna;Ben;{0} Anna;{0} Ben\n1;Rot;Grün;1;0\n2;Grün;Blau;1;0"
    assert "name its column 'Note'" in refusal(sheet.format("Punkte"))
    assert read(sheet.format("Note")).game.scores == [2, 0]


@pytest.mark.parametrize(
    "result",
    ["{1} lost", "{0} beat {1}", "{1} lost to {0}", "Verlierer: {1}"],
)
def test_a_result_is_checked_however_it_is_put(read, refusal, result):
    assert read(NAMED + WON + result.format("Anna", "Ben")).game.winners == (0,)
    assert refusal(NAMED + WON + result.format("Ben", "Anna")).startswith("line 7: the sheet says")


def test_a_resignation_is_refused_with_a_cure(read, refusal):
    assert refusal(f"{NAMED}{OPEN}Anna resigns, Ben wins").endswith("put # before it")
    assert not read(f"{NAMED}{OPEN}# Anna resigns, Ben wins").game.over
