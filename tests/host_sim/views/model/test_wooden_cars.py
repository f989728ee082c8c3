"""The wooden cars on the screen."""

import pytest

from host_sim.simulator.scripting.runner import Runner
from host_sim.views.model.keyboard import QWERTY
from host_sim.views.model.table_top import TableTop
from tests.boards import RACE, sound_board

BY_HAND = RACE + "moves: hand\nB4 green, B1 green\n"
STREET_4AB, STREET_B34 = (-52, 78), (-26, 52)


@pytest.fixture
def table():
    with sound_board("markers") as table:
        yield table


def test_the_simulator_moves_the_cars_that_the_board_drives(table):
    table.play(RACE + "B4 green, B1 green | 4AB, -\n")
    top = TableTop(table, QWERTY)
    assert top.parked()[0].at == STREET_4AB
    assert top.pieces.near(STREET_4AB) is None


def test_a_panel_that_shows_the_cars_has_no_wooden_ones(tabletop):
    table = tabletop("panel")
    table.play(RACE)
    assert TableTop(table, QWERTY).parked() == []


def test_a_move_by_hand_costs_energy_once_and_is_undone_with_its_round(table):
    table.play(BY_HAND)
    top = TableTop(table, QWERTY)
    cars = top.pieces
    for point in (STREET_B34, (-50, 75), (400, 0)):
        cars.put_down(1, point)
    assert cars.parked()[0].at == STREET_4AB
    assert [cars.facts(seat, "en") for seat in (1, 2, 3)] == [["11 energy"], [], ["12 energy"]]
    for seat in (1, 3):
        table.tap(seat, "C2", "go", "ok")
    table.settle()
    top.follow()
    cars.put_down(1, STREET_B34)
    assert cars.facts(1, "en") == ["10 energy"]
    table.undo()
    top.follow()
    assert (cars.parked()[0].at, cars.facts(1, "en")) == (STREET_4AB, ["11 energy"])


def test_the_cars_stay_during_the_menu_and_go_home_for_a_new_game(table):
    table.play(BY_HAND)
    top = TableTop(table, QWERTY)
    home = top.parked()
    for seat in (1, 3):
        top.pieces.put_down(seat, STREET_B34)
    one, other = moved = top.parked()
    assert one.at != other.at
    table.leave()
    top.follow()
    table.tap(1, "go")
    top.follow()
    assert top.parked() == moved
    table.play(RACE + "moves: hand\n")
    top.follow()
    assert top.parked() == home


def test_cars_moved_by_hand_stand_there_in_the_next_run_but_not_in_another_game(table, tmp_path):
    table.play(BY_HAND)
    top = TableTop(table, QWERTY, pieces_file=tmp_path / "pieces")
    at_the_start = top.parked()
    top.pieces.put_down(1, STREET_4AB)
    top.advance(Runner(table), 30)
    table.restart()
    again = TableTop(table, QWERTY, pieces_file=tmp_path / "pieces")
    assert (again.parked(), again.pieces.facts(1, "en")) == (top.parked(), ["11 energy"])
    table.play(BY_HAND.replace("moves:", "cards: keep\nmoves:"))
    assert TableTop(table, QWERTY, pieces_file=tmp_path / "pieces").parked() == at_the_start
