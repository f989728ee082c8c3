"""No view depends on which legal pick a seat has made, and none spoils a reveal."""

from hashlib import sha256

import pygame
import pytest

from host_sim.sitting.sitting import Sitting
from host_sim.views.guide import guide
from host_sim.views.keyboard import LAYOUTS
from host_sim.views.picture import save_picture
from host_sim.views.table_top import TableTop
from host_sim.views.terminal_input import TerminalInput
from host_sim.views.terminal_screen import TerminalScreen
from tests.tabletop import BUILDS, DUEL, RACE, Tabletop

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

        def look():
            desk.wait(70)
            seen.append(sha256(desk.picture()).digest())

        for letter in letters:
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                desk.key(kind, letter)
                look()
        for name in names:
            for kind in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
                desk.send(kind, pos=desk.pad_key(1, name), button=1)
                look()
        desk.type("v")
        look()
        assert desk.table.status()["awaited"] == [3]
        desk.type(other_pick)
        desk.wait(5000, frame_ms=1000)
        return seen, desk.picture()

    (one, one_revealed), (other, other_revealed) = map(watch, typed, pad_keys)
    assert len(set(one)) > 1
    assert one == other
    assert one_revealed != other_revealed


@each_game_and_build
def test_the_saved_picture_is_the_same_while_the_key_is_down(game, build, tmp_path):
    record, picks, *_ = PICKS[game]
    files = [tmp_path / "one.jpg", tmp_path / "other"]
    for keys, file in zip(picks, files, strict=True):
        with Tabletop(build) as table:
            table.play(record)
            table.tap(1, *keys[:-1])
            table.down(1, keys[-1])
            table.run(60)
            save_picture(table, file, "en")
    assert files[0].read_bytes().startswith(b"\x89PNG")
    assert files[0].read_bytes() == files[1].read_bytes()


@each_game_and_build
def test_the_terminal_is_the_same_for_two_picks(game, build):
    record, _, typed, _ = PICKS[game]

    def watch(letters):
        with Tabletop(build) as table:
            table.play(record)
            sitting, top = Sitting(table), TableTop(table, LAYOUTS["en"])
            keys, screen, seen = (
                TerminalInput(sitting, top),
                TerminalScreen(table.profile, "en"),
                [],
            )
            top.advance(sitting, 30)
            keys.type(letters + "v")
            for _ in range(20):
                top.advance(sitting, 30)
                seen.append(screen.lines(top, table.leds.colours(), (80, 24)))
            assert table.status()["awaited"] == [3]
            return seen

    assert watch(typed[0]) == watch(typed[1])


@pytest.mark.parametrize("watched_from_before", [True, False])
def test_the_words_wait_for_the_end_of_the_reveal(watched_from_before):
    def words(chip):
        with Tabletop() as table:
            table.play(DUEL + "black black\nred red\ngreen green\n")
            sitting, top = Sitting(table), TableTop(table, LAYOUTS["en"])
            table.tap(1, chip, "ok")
            table.tap(3, "blue", "ok")
            top = top if watched_from_before else TableTop(table, LAYOUTS["en"])
            top.advance(sitting, 500)
            during = guide(top, {}, "en"), top.state()
            table.settle()
            top.advance(sitting, 30)
            return during, guide(top, {}, "en").headline

    (won, afterwards), (diverted, _) = words("orange"), words("purple")
    assert won == diverted
    assert afterwards.startswith("Seat 1 wins!")
