"""The pictures of the docs show today's product."""

import pytest
from PIL import Image

from tests.likeness import distance
from tools import gallery

STALE = "`make pictures` draws them anew"
EVERY = 12


@pytest.mark.parametrize("name", gallery.STILLS)
def test_a_still_is_not_stale(name):
    with Image.open(gallery.FOLDER / f"{name}.png") as kept:
        assert distance(gallery.still(name, gallery.FOLDER).reduce(2), kept.reduce(2)) <= 15, STALE


@pytest.mark.parametrize("game", gallery.FILMS)
def test_a_film_is_not_stale(game):
    shown = []  # a GIF joins equal frames into a longer one
    with Image.open(gallery.FOLDER / f"{game}.gif") as kept:
        assert kept.info["loop"] == 0
        for index in range(kept.n_frames):
            kept.seek(index)
            shown += [kept.convert("RGB")] * (kept.info["duration"] // gallery.FILM_MS)
    fresh = gallery.film(game, gallery.FOLDER, EVERY)
    assert 3 < len(fresh) <= len(shown[::EVERY]), STALE
    # The GIF's 255 colours account for most of this.
    assert max(map(distance, fresh, shown[::EVERY])) <= 30, STALE
