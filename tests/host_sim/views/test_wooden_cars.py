"""The wooden cars on the screen."""

import pytest

from host_sim.sitting.sitting import Sitting
from host_sim.views.keyboard import LAYOUTS
from host_sim.views.situation import look_at
from host_sim.views.table_top import TableTop
from host_sim.views.wooden_cars import WoodenCars
from tests.tabletop import RACE, sound_board

BY_HAND = RACE + "moves: hand\nB4 green, B1 green\n"
STREET_4AB, STREET_B34 = (-52, 78), (-26, 52)


@pytest.fixture
def table():
    with sound_board("markers") as table:
        yield table


def test_a_car_moves_as_soon_as_the_board_shows_its_move(table):
    table.play(RACE)
    table.tap(1, "B4", "go", "ok")
    table.tap(3, "B1", "go", "ok")
    table.settle()
    top = TableTop(table, LAYOUTS["en"])
    table.tap(1, "go", "ok")
    top.advance(Sitting(table), 30)
    assert top.situation.busy
    assert top.parked()[0].at == STREET_4AB
    assert top.cars.near(STREET_4AB) is None


def test_a_panel_that_shows_the_cars_has_no_wooden_ones():
    with sound_board("panel") as table:
        table.play(RACE)
        assert TableTop(table, LAYOUTS["en"]).parked() == []


def test_a_move_by_hand_costs_energy_once_and_is_undone_with_its_round(table):
    cars = WoodenCars(table.profile)
    table.play(BY_HAND)
    cars.follow(look_at(table))
    cars.put_down(1, STREET_B34)
    cars.put_down(1, (-50, 75))
    cars.put_down(1, (400, 0))
    assert (cars.parked()[0].at, cars.energy(1), cars.energy(3)) == (STREET_4AB, 11, 12)
    for seat in (1, 3):
        table.tap(seat, "C2", "go", "ok")
    table.settle()
    cars.follow(look_at(table))
    cars.put_down(1, STREET_B34)
    assert cars.energy(1) == 10
    table.undo()
    cars.follow(look_at(table))
    assert (cars.parked()[0].at, cars.energy(1)) == (STREET_4AB, 11)


def test_the_cars_stay_during_the_menu_and_go_home_for_a_new_game(table):
    cars = WoodenCars(table.profile)
    table.play(BY_HAND)
    cars.follow(look_at(table))
    home = cars.parked()
    for seat in (1, 3):
        cars.put_down(seat, STREET_B34)
    one, other = moved = cars.parked()
    assert one.at != other.at
    table.leave()
    cars.follow(look_at(table))
    table.tap(1, "go")
    cars.follow(look_at(table))
    assert cars.parked() == moved
    table.play(RACE + "moves: hand\n")
    cars.follow(look_at(table))
    assert cars.parked() == home
