"""The pictures of the docs show today's product."""

import pytest
from PIL import Image, ImageSequence

from tests.likeness import distance
from tools import gallery

STALE = "`make pictures` draws them anew"


@pytest.mark.parametrize("name", gallery.STILLS)
def test_a_still_is_not_stale(name):
    with Image.open(gallery.FOLDER / f"{name}.png") as kept:
        assert distance(gallery.still(name, gallery.FOLDER).reduce(2), kept.reduce(2)) <= 15, STALE


@pytest.mark.parametrize("game", gallery.FILMS)
def test_a_film_has_the_same_pictures_in_the_same_order(game):
    with Image.open(gallery.FOLDER / f"{game}.gif") as kept:
        assert kept.info["loop"] == 0
        shown = [frame.convert("RGB") for frame in ImageSequence.Iterator(kept)]
    fresh = [frame.image for frame in gallery.film(game, gallery.FOLDER)]
    assert len(fresh) == len(shown), STALE
    # The GIF's 255 colours account for most of this.
    assert max(map(distance, fresh, shown)) <= 30, STALE
