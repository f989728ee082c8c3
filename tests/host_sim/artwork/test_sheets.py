"""The sheets say what lies where, on the shipped builds and on a user's own."""

import math

import pytest

from host_sim.artwork import legend
from host_sim.artwork.pads import pad_face
from host_sim.artwork.placing import middle, turned
from host_sim.artwork.shapes import Circle, Label
from host_sim.artwork.sheets import sheet, sheet_side
from host_sim.profile import load_profile
from host_sim.words.catalogue import languages
from lightboard.rules import city


def labels(shapes):
    return [shape for shape in shapes if isinstance(shape, Label)]


def centre(profile, lamp):
    return middle(profile.places[pixel] for pixel in profile.lamps[lamp])


@pytest.mark.parametrize("board", ["panel", "markers"])
@pytest.mark.parametrize("lang", languages())
def test_each_garage_is_named_beside_its_own_street(board, lang):
    profile = load_profile(board)
    kerbs = [middle(centre(profile, city.CROSSINGS[end]) for end in ends) for ends in city.ENDS]
    printed = {label.text: label.at for label in labels(sheet(profile, "traffic-lights", lang))}
    for seat, garages in enumerate(city.GARAGES, 1):
        for street, name in zip(garages, legend.VALUES["garage"].values(), strict=True):
            at = printed[f"{seat} {name.say(lang).upper()}"]
            assert min(kerbs, key=lambda kerb, at=at: math.dist(kerb, at)) == kerbs[street]


@pytest.mark.parametrize("board", ["panel", "markers"])
@pytest.mark.parametrize("quarters", range(4))
def test_every_seat_reads_upright_coordinates_in_line_with_the_crossings(board, quarters):
    profile = load_profile(board)
    frame = sheet_side(profile) / 2 - 13
    upright = {
        label.text: label.at
        for label in labels(sheet(profile, "traffic-lights", "en"))
        if label.turn == 90 * quarters and max(map(abs, label.at)) > frame
    }
    for name in city.CROSSINGS:
        assert (upright[name[0]][0], upright[name[1]][1]) == pytest.approx(centre(profile, name))


@pytest.mark.parametrize("lang", languages())
def test_no_caption_of_the_panel_gives_way_to_a_lamp(lang):
    profile = load_profile("panel")
    duel = [label.text for label in labels(sheet(profile, "reststrom", lang))]
    for lamp in ("overload", "score", "hand", "lock", "signal"):
        assert duel.count(legend.LAMPS[lamp].say(lang).upper()) == 2
    assert [duel.count(str(number)) for number in range(1, 13)] == [3] * 7 + [1] * 5
    race = [label.text for label in labels(sheet(profile, "traffic-lights", lang))]
    for lamp in ("seat", "first"):
        assert race.count(legend.LAMPS[lamp].say(lang).upper()) == 4
    assert {str(number) for number in range(5, 13)} <= set(race)


def test_the_turned_reststrom_sheet_serves_seats_2_and_4():
    profile = load_profile("panel")
    shapes = sheet(profile, "reststrom", "en")
    bare = {
        turned(s.centre, 1) for s in shapes if isinstance(s, Circle) and s.paint.fill == "#ffffff"
    }
    assert {profile.places[pixel] for lamp in profile.lamps.values() for pixel in lamp} <= bare
    for kind in ("glyph", "score", "hand", "lock", "signal"):
        for seat in (1, 3):
            assert turned(centre(profile, f"{kind} {seat}"), 1) == centre(
                profile, f"{kind} {seat + 1}"
            )


def test_markers_has_one_board_for_both_games():
    profile = load_profile("markers")
    assert sheet(profile, "reststrom", "de") == sheet(profile, "traffic-lights", "de")


@pytest.mark.parametrize("lang", languages())
def test_the_artwork_needs_only_latin_1_and_the_en_dash(lang):
    shapes = [shape for seat in range(1, 5) for shape in pad_face(seat, lang)]
    for board, game in (
        ("panel", "reststrom"),
        ("panel", "traffic-lights"),
        ("markers", "reststrom"),
    ):
        shapes += sheet(load_profile(board), game, lang)
    assert max("".join(label.text for label in labels(shapes)).replace("–", "")) <= "ÿ"
