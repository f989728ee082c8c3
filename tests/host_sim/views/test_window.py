"""The window, used with mouse and keyboard."""

import os
import subprocess
import sys

import pygame
import pytest

from host_sim.sitting.sitting import Sitting
from host_sim.views import window
from host_sim.views.keyboard import LAYOUTS
from host_sim.views.layout import Layout
from host_sim.views.window_input import layout_caps
from tests.tabletop import DUEL, RACE, Tabletop


def test_one_key_starts_a_game_on_a_new_board(open_desk):
    desk = open_desk()
    desk.type("4")
    assert desk.table.status()["players"] == ["person", "easy"]


def test_two_players_type_at_once_and_with_overlapping_keys(open_desk):
    desk = open_desk(record=DUEL)
    for letter in "qaiv/":
        desk.key(pygame.KEYDOWN, letter)
    desk.wait(700)
    assert desk.table.last_round == "orange green"


def test_a_held_key_stays_down_until_the_window_loses_focus(open_desk):
    desk = open_desk(record=DUEL + "red red\ngreen green\n")
    desk.key(pygame.KEYDOWN, "z")
    desk.wait(2400, frame_ms=200)
    assert desk.table.game.rounds == 1
    desk.key(pygame.KEYUP, "z")
    desk.key(pygame.KEYDOWN, "z")
    desk.wait(500)
    desk.send(pygame.WINDOWFOCUSLOST)
    desk.wait(2400, frame_ms=200)
    assert desk.table.game.rounds == 1


def test_the_mouse_chooses_from_the_legend_the_board_and_the_pads(open_desk):
    desk = open_desk()
    desk.click(next(rect for rect, name in desk.window.painter.targets if name == "C3").center)
    assert desk.table.status()["selected"] == "counter"
    profile = desk.table.profile
    desk.click(desk.on_board(profile.places[profile.lamps["C2"][0]]))
    desk.click(desk.pad_key(4, "go"))
    assert desk.table.status()["game"] == "traffic-lights"
    desk.send(pygame.MOUSEBUTTONDOWN, pos=desk.pad_key(2, "stop"), button=1)
    desk.wait(3400, frame_ms=200)
    assert desk.table.phase == "menu"


def test_four_people_join_with_tab_and_pick_in_turn(open_desk):
    desk = open_desk()
    desk.type("evv" + "v/")
    desk.type("\t", pygame.KMOD_LSHIFT)
    desk.type("v\t/" + "vv//")
    assert desk.table.status()["awaited"] == [1, 2, 3, 4]
    desk.type("x4v" + "x4v" + "80/" + "87/")
    assert desk.table.status()["revealed"] == ["B4 green", "A2 green", "C4 green", "A3 red"]


def test_shortcuts_of_the_desktop_press_nothing(open_desk):
    desk = open_desk()
    desk.type("4", pygame.KMOD_LALT)
    assert desk.table.phase == "menu"


def test_a_key_shows_while_it_is_down_unless_picks_are_due(open_desk):
    def pad_changes(desk):
        pad = pygame.display.get_surface().subsurface(desk.window.painter.layout.pads[1])
        before = pygame.image.tobytes(pad, "RGB")
        desk.key(pygame.KEYDOWN, "2")
        desk.wait(70)
        return pygame.image.tobytes(pad, "RGB") != before

    assert pad_changes(open_desk())
    assert not pad_changes(open_desk(record=RACE))


def test_a_wooden_car_follows_the_mouse(open_desk):
    desk = open_desk("markers", RACE + "moves: hand\nB4 green, B1 green\n")

    def shows_a_car(mm):
        x, y = desk.on_board(mm)
        return pygame.display.get_surface().get_at((int(x), int(y) + 7)).b > 150

    garage, street = (-52, 92), (-52, 78)
    assert (shows_a_car(garage), shows_a_car(street)) == (True, False)
    desk.drag(desk.on_board(garage), desk.on_board((-45, 72)))
    assert (shows_a_car(garage), shows_a_car(street)) == (False, True)


def test_painting_only_the_changes_gives_the_whole_picture(open_desk):
    desk = open_desk(record=DUEL)
    desk.type("qvi/")
    desk.wait(1500)
    patched = desk.picture()
    pygame.display.get_surface().fill("black")
    desk.send(pygame.WINDOWEXPOSED)
    desk.window.frame(0)
    assert desk.picture() == patched


def test_the_keys_are_found_after_a_resize(open_desk):
    desk = open_desk()
    before = desk.pad_key(3, "go")
    pygame.display.set_mode((700, 900), pygame.RESIZABLE)
    desk.wait(70)
    assert desk.pad_key(3, "go") != before
    desk.click(desk.pad_key(3, "go"))
    assert desk.table.phase == "pick"


@pytest.mark.parametrize("size", [(1320, 680), (660, 340), (700, 900), (3800, 1000)])
def test_nothing_overlaps_or_leaves_the_window(size):
    layout = Layout(size)
    parts = [layout.banner, layout.side, layout.board, *layout.pads.values()]
    for part in (parts := [*parts, *layout.captions.values()]):
        assert pygame.Rect((0, 0), size).contains(part)
        assert len(part.collidelistall(parts)) == 1


def test_the_keys_are_named_by_the_layout(open_desk, monkeypatch):
    open_desk()
    assert ["".join(block) for block in layout_caps()] == list(LAYOUTS["en"])
    german = {"y": pygame.KSCAN_Z, "ö": pygame.KSCAN_SEMICOLON, "ß": pygame.KSCAN_SLASH}

    class Wrapper(tuple):
        def __getitem__(self, code):
            return german.get(chr(code), 0)

    monkeypatch.setattr(pygame.key, "ScancodeWrapper", Wrapper)
    left, right = layout_caps()
    assert (left[12], right[11], right[15]) == ("Y", "Ö", "ß")


def test_closing_the_window_ends_the_run():
    with Tabletop() as table:
        sitting, start = Sitting(table), table.now_us
        sitting.watchers.append(lambda: pygame.event.post(pygame.event.Event(pygame.QUIT)))
        window.run_window(sitting, "de")
        assert table.now_us > start
    assert not pygame.display.get_init()


@pytest.mark.parametrize(("named", "expected"), [("dummy", True), ("no-such-driver", False)])
def test_a_named_driver_counts_as_a_display_if_it_works(monkeypatch, named, expected):
    monkeypatch.setenv("SDL_VIDEODRIVER", named)
    assert window.has_display() is expected


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_nothing_is_printed(tmp_path):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
    hidden += ("PYGAME_HIDE_SUPPORT_PROMPT",)
    env = {name: value for name, value in os.environ.items() if name not in hidden}
    code = "from host_sim.views.window import has_display; print(has_display())"
    done = subprocess.run([sys.executable, "-c", code], env=env, capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("False\n", "")
