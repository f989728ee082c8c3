"""The legend has words for all that the firmware's menu offers, in the menu's order."""

from host_sim.artwork import legend
from lightboard.display import palette
from lightboard.rules.games import GAMES
from lightboard.table import legend as menu
from lightboard.table import settings


def test_every_choice_has_words():
    assert set(legend.CHOICES) == {choice for _, choice in menu.CHOICES}


def test_every_value_has_words_in_the_order_of_its_key():
    names = {name: name for game in GAMES for name, _ in game.OPTIONS}
    for name, setting in (names | {"brightness": "brightness", "garage": "garage 1"}).items():
        assert list(legend.VALUES[name]) == list(settings.VALUES[setting])
    assert list(legend.VALUES["bot"]) == [v for v in settings.VALUES["seat 1"] if v != "person"]
    assert legend.OPTIONS.keys() == legend.VALUES.keys()


def test_the_printed_dots_have_the_colours_of_the_lamps():
    assert tuple(getattr(palette, name.upper()) for name in legend.VALUE_COLOURS) == palette.VALUES
