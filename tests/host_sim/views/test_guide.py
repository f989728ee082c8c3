"""The words round the board say what the board is really waiting for."""

import random

import pytest

from host_sim.sitting.key_names import NAMES
from host_sim.sitting.sitting import Sitting
from host_sim.views.guide import guide
from host_sim.views.keyboard import LAYOUTS
from host_sim.views.markup import Piece, cap, words_of
from host_sim.views.standing import seat_caption, spent_keys
from host_sim.views.table_top import TableTop
from host_sim.views.terminal_screen import TerminalScreen
from host_sim.views.terminal_text import width_of
from host_sim.words.catalogue import languages
from tests.tabletop import BUILDS, DUEL, RACE, Tabletop, changed, sound_board


@pytest.fixture
def table():
    with sound_board() as table:
        yield table


def plain(text):
    marks = {"key": "{}", "cap": "({})", "lamp": "", "words": "{}"}
    words = ("".join(marks[kind].format(part) for kind, part in word) for word in words_of(text))
    return " ".join(" ".join(words).split())


def told(table, lang="en"):
    words = guide(TableTop(table, LAYOUTS[lang]), {}, lang)
    side = [plain(line) for section in words.sections for line in section.lines]
    return plain(words.headline), plain(words.detail), side


def test_the_first_page_says_what_go_starts(table):
    headline, detail, _ = told(table)
    assert headline == "Press go(4) to play Reststrom"
    assert "Seat 1 (person) and Seat 3 (bot, easy)" in detail
    table.tap(1, "C2")
    assert told(table, "de")[0] == "Drücke go(4), um Traffic Lights zu spielen"


def test_the_seats_page_leads_to_a_full_table(table):
    table.tap(1, "ok", "ok")
    assert told(table)[0] == "Take a seat: press ok(V)"
    table.tap(1, "ok")
    assert told(table)[0] == "Add a bot from the list, or another person with ok(/)"
    table.tap(1, "C1")
    assert told(table)[0] == "Seat 1: press ok(V) when ready"


@pytest.mark.parametrize(
    "keys",
    [(), ("ok",), ("C2", "ok", "B3"), ("ok", "ok", "ok", "C1"), ("C2", "ok", "ok", "ok", "A2")],
)
def test_the_legend_lists_just_the_crossings_that_are_lit(keys):
    with sound_board("markers") as table:
        table.tap(1, *keys)
        lit = {name for name in NAMES if name in table.profile.lamps and table.lit(name)}
        entries = guide(TableTop(table, LAYOUTS["en"]), {}, "en").entries
        assert sorted(entry.crossing for entry in entries) == sorted(lit)


def test_the_legend_shows_the_present_values(table):
    table.tap(1, "ok", "B2", "B2", "C2")
    entries = guide(TableTop(table, LAYOUTS["de"]), {}, "de").entries
    assert [(entry.value, entry.lamp) for entry in entries[:2]] == [
        ("FEU-Werk", "blue"),
        ("7 Punkte", "yellow"),
    ]


def test_a_duel_tells_its_last_reveal_and_its_variant(table):
    table.play(DUEL + "variant: dust\nblack red\nblue green\npurple black\n")
    side = told(table)[2]
    assert side[:3] == [
        "Score 0 : 4 · overload 3",
        "Purple against black: short circuit.",
        "White is locked in this round.",
    ]
    assert "Else any white: overload −2." in side
    situation = TableTop(table, LAYOUTS["en"]).situation
    assert seat_caption(situation, 3, None, "en") == ("Seat 3", "4 points · picking")
    assert spent_keys(situation, 1) == {6, 9, 10, 11}


def test_the_driver_is_asked_about_the_chosen_move(table):
    table.play(RACE + "first: red\n")
    table.tap(1, "B4", "go", "ok")
    table.tap(3, "B1", "stop", "ok")
    table.settle()
    assert told(table)[0] == "Seat 3, red: go(0) chooses a move, stop(7) stays"
    assert "Last picks: B4 green, B1 red" in told(table)[2]
    table.tap(3, "go")
    assert told(table)[0] == "Seat 3, red: drive onto 1AB? ok(/)"


def test_the_words_keep_up_with_a_game_of_bots(table):
    table.tap(1, "C2", "ok", "ok", "B4", "C1", "go")
    sitting, top = Sitting(table), TableTop(table, LAYOUTS["en"])
    while table.status()["rounds"] < 3:
        top.advance(sitting, 30)
    assert top.situation.game.rounds == 2


@pytest.mark.parametrize("printed", ["[", "]", "<", "=", "Ö", "Tab"])
def test_any_key_of_a_layout_survives_the_markup(printed):
    assert words_of(f"a {cap(printed)}") == [[Piece("words", "a")], [Piece("cap", printed)]]


FEW_PADS = changed("panel", pads={"addresses": [None, None, None, "0x23"]})


@pytest.mark.parametrize("build", [*BUILDS, pytest.param(FEW_PADS, id="one-pad")])
def test_random_keys_always_leave_words_that_fit_a_terminal(build):
    chance, phases = random.Random(5), set()
    with Tabletop(build) as table:
        sitting, top = Sitting(table), TableTop(table, LAYOUTS["en"])
        screens = [TerminalScreen(table.profile, lang) for lang in languages()]
        for count in range(400):
            seat = chance.choice(table.profile.seats)
            if count % 40 == 39:
                table.leave(seat)
            table.tap(seat, chance.choice([*NAMES, *["ok", "go"] * 6]))
            top.advance(sitting, 4)
            phases.add(top.situation.phase)
            lines = screens[count % 2].lines(top, table.leds.colours(), (80, 24))
            assert [width_of(line) for line in lines] == [80] * 24
            assert not any(mark in span.text for line in lines for span in line for mark in "{<=")
            assert "[hold" not in "".join(span.text for line in lines for span in line)
    assert phases >= {"menu", "options", "seats"}
    assert len(phases) >= 4
