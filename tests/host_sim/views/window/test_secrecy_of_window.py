"""With two people, the window never depends on which legal pick a seat has made."""

from hashlib import sha256

import pygame
import pytest

from host_sim.tabletop import Tabletop
from host_sim.views.window.camera import Camera
from tests.boards import BUILDS, DUEL, RACE

# For each game: two picks of seat 1, as pad keys and as typed, and the keys of seat 3's pick.
PICKS = {
    "reststrom": (DUEL, (["red"], ["black"]), ("q", "f"), "i/"),
    "traffic-lights": (RACE, (["B1", "stop"], ["go", "C4"]), ("21", "4c"), "i0/"),
}
each_game_and_build = pytest.mark.parametrize(
    ("game", "build"), [(game, build) for game in PICKS for build in BUILDS]
)


@each_game_and_build
def test_the_window_is_the_same_for_two_picks_until_the_reveal(game, build, open_desk):
    record, pad_keys, typed, other_pick = PICKS[game]

    def watch(letters, names):
        desk, seen = open_desk(build, record), []

        def note():
            desk.wait(70)
            seen.append(sha256(desk.picture()).digest())

        for letter in letters:
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                desk.key(kind, letter)
                note()
        for name in names:
            for kind in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
                desk.send(kind, pos=desk.pad_key(1, name), button=1)
                note()
        desk.type("v")
        note()
        assert desk.table.status()["awaited"] == [3]
        desk.type(other_pick)
        desk.wait(5000, frame_ms=1000)
        return seen, desk.picture()

    (one, one_revealed), (other, other_revealed) = map(watch, typed, pad_keys)
    assert len(set(one)) > 1
    assert one == other
    assert one_revealed != other_revealed


def test_the_window_is_the_same_for_clicks_on_two_crossings(open_desk):
    def watch(*crossings):
        desk, seen = open_desk(record=RACE), []
        for crossing in crossings:
            desk.click(desk.on_board(desk.window.painter.board.plan.centre(crossing)))
            for _ in range(4):
                desk.wait(70)
                seen.append(sha256(desk.picture()).digest())
        return seen

    assert watch("B2", "B2") == watch("C4", "A3")


def test_with_two_people_the_board_is_never_asked_for_a_pick(open_desk, monkeypatch):
    desk = open_desk(record=RACE)
    monkeypatch.setattr(desk.table, "offers", lambda seat: pytest.fail(f"asked for seat {seat}"))
    desk.click_lamps("B2")
    desk.type("vi0")
    assert desk.table.status()["awaited"] == [3]


@each_game_and_build
def test_the_saved_picture_is_the_same_while_the_key_is_down(game, build):
    record, picks, *_ = PICKS[game]

    def png(keys):
        with Tabletop(build) as table:
            table.play(record)
            table.tap(1, *keys[:-1])
            table.down(1, keys[-1])
            table.run(60)
            return Camera(table, "en").png()

    one, other = map(png, picks)
    assert one.startswith(b"\x89PNG")
    assert one == other


def test_the_only_person_sees_their_pick_unless_the_window_is_bare(open_desk):
    def picture(letter, bare):
        desk = open_desk(bare=bare)
        desk.type("4")
        desk.settle()
        desk.type(letter)
        return desk.picture()

    assert picture("q", bare=False) != picture("w", bare=False)
    assert picture("q", bare=True) == picture("w", bare=True)
