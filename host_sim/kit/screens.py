"""A folding screen for each seat: its colours outside, and a crib of the pad and menu inside."""

from functools import partial

from host_sim.artwork import legend as words
from host_sim.artwork.inks import AMBER, COLOURS, MIST, NIGHT, PAPER, SEATS, SLATE, STEEL, ink_on
from host_sim.artwork.shapes import Box, Circle, Label, Paint, Shape
from host_sim.artwork.symbols import car, chip_disc
from host_sim.kit.chip_cycle import chip_cycle
from host_sim.kit.column import Column
from host_sim.kit.fonts import BLACK, text_width
from host_sim.kit.marks import cut_marks, dashed
from host_sim.kit.page import HEIGHT, WIDTH, Leaf, Page
from host_sim.kit.skyline import skyline
from host_sim.profile import Profile
from host_sim.words.names import GAMES, SIDES
from host_sim.words.text import Text
from lightboard.rules.games import game_named
from lightboard.table import legend

_LENGTH, _HALF, _WING = HEIGHT, WIDTH / 2, 60
_SIZE = 2.6
_TOP, _BOTTOM = 3.5, _HALF - 2.5

_TITLE = Text("Screens")
_HINT = Text(
    "Print on card. Fold along the long middle line, print outwards, and glue the halves together. "
    "Then bend both wings towards the side with the text."
)
_PAD = Text("Your pad")
_USES = (
    Text("<b>Pick a chip:</b> the chip, then <b>ok</b>."),
    Text(
        "<b>Pick a light:</b> the crossing, <b>stop</b> for red or <b>go</b> for green, <b>ok</b>."
    ),
    Text("<b>Change it:</b> another key; after <b>ok</b>, press <b>back</b> first."),
    Text(
        "<b>Drive:</b> <b>go</b> steps through your moves, <b>stop</b> stays, <b>ok</b> confirms."
    ),
    Text("<b>See what you have left:</b> <b>ok</b> alone."),
    Text("<b>Real chips:</b> yours, theirs, <b>ok</b>."),
    Text("<b>Counter:</b> <b>go</b> adds, <b>stop</b> takes off."),
    Text("<b>Skip an animation, or rematch:</b> <b>ok</b>."),
    Text("<b>Take back a round:</b> hold <b>back</b> for 2 s."),
    Text("<b>Menu:</b> hold <b>stop</b> for 3 s."),
)
_LAMP = Text("Your lamp")
_MENU = Text("Menu {page}: {name}")
_FIRST_PAGE = Text("<b>ok</b> goes on. <b>go</b> starts at once, as last time.")
_SECOND_PAGE = Text("<b>ok</b> goes on, <b>back</b> returns.")
_THIRD_PAGE = Text(
    "<b>ok</b> joins, <b>ok</b> again is ready, <b>back</b> leaves. <b>go</b> swaps your start "
    "garage."
)
_CYCLE = Text("Who beats whom")
_SPECIALS = (
    (("black",), Text("Overload +2, locks white")),
    (("white",), Text("Overload goes to 0")),
    (("purple",), Text("Nothing changes")),
    (("orange", "orange"), Text("Any pair: overload +1")),
    (("red", "blue"), Text("Opposites: 1 point each")),
)
_CYCLE_NOTE = Text(
    "The first line that fits counts. Otherwise the arrow points at the loser, and the winner "
    "scores 1 plus the overload."
)


def screen_leaves(profile: Profile, lang: str) -> list[Leaf]:
    """A screen for each seat that has a pad."""
    return [
        Leaf(
            _TITLE.say(lang),
            _HINT.say(lang),
            partial(_screen, seat),
            words.SEAT.say(lang, seat=seat),
        )
        for seat in profile.seats
    ]


def _screen(seat: int, page: Page) -> None:
    page.draw(cut_marks((WIDTH / 2, HEIGHT / 2), (WIDTH, HEIGHT)))
    # Both halves hang from the fold, which becomes the screen's top edge.
    with page.moved((_HALF, 0), 1):
        _inside(seat, page)
    with page.moved((_HALF, HEIGHT), 3):
        _outside(seat, page)
    page.draw(dashed((_HALF, 0), (_HALF, HEIGHT), PAPER))


def _outside(seat: int, page: Page) -> None:
    colour, middle = SEATS[seat - 1], _LENGTH / 2
    page.draw([Box((middle, _HALF / 2), (_LENGTH, _HALF), Paint(NIGHT))])
    page.draw(skyline((0, 80), _LENGTH, 30, seat))
    page.draw([Box((middle, 87.5), (_LENGTH, 15), Paint(colour))])
    page.draw([Box((middle, 87.5), (_LENGTH, 10), Paint(SLATE))])
    for x in (_WING / 2, middle, _LENGTH - _WING / 2):
        page.draw(car(seat, (x, 87.5), 15))
    page.label(Label((middle, 22), "LIGHTBOARD", 13, PAPER), BLACK)
    name = f"{page.say(words.SEAT, seat=seat)} · {page.say(SIDES[seat - 1])}".upper()
    page.draw([Label((middle, 34), name, 5, AMBER, bold=True)])
    for x in (_WING / 2, _LENGTH - _WING / 2):
        page.draw([Circle((x, 26), 12, Paint(colour, PAPER, 1))])
        page.draw([Label((x, 26), str(seat), 17, ink_on(colour), bold=True)])


def _inside(seat: int, page: Page) -> None:
    page.draw([Box((_LENGTH / 2, _HALF / 2), (_LENGTH, _HALF), Paint(None, STEEL, 0.15))])
    page.draw([Box((_LENGTH / 2, 0.9), (_LENGTH, 1.8), Paint(SEATS[seat - 1]))])
    for x in (_WING, _LENGTH - _WING):
        page.draw(dashed((x, 0), (x, _HALF), STEEL))

    def column(x: float, width: float) -> Column:
        return Column(page, (x, _TOP), width, _SIZE, _BOTTOM)

    _pad_use(column(3.5, _WING - 6.5), seat)
    _game_page(column(_WING + 3, 30))
    _options_page(column(_WING + 36, 46))
    _seats_page(column(_WING + 85, 32))
    _chips(column(_LENGTH - _WING + 3, _WING - 6.5))


def _pad_use(column: Column, seat: int) -> None:
    column.heading(_PAD)
    for use in _USES:
        column.item([], 0, use, 0.14)
    column.heading(_LAMP)
    for colour, look, meaning in words.SIGNALS:
        lamp = Circle(
            (1.2, 0), 1.1, Paint(COLOURS[colour] if colour else SEATS[seat - 1], NIGHT, 0.15)
        )
        column.item([lamp], 3.6, f"<b>{column.page.say(look)}:</b> {column.page.say(meaning)}", 0)


def _key(crossing: str, x: float = 2.6) -> list[Shape]:
    return [
        Box((x, 0), (5.2, 3.4), Paint(MIST, SLATE, 0.15), 0.8),
        Label((x, 0), crossing, _SIZE, NIGHT, bold=True),
    ]


def _menu_heading(column: Column, number: int) -> None:
    column.heading(column.page.say(_MENU, page=number, name=words.PAGES[number - 1]))


def _values(column: Column, setting: str, indent: float) -> None:
    """A setting's values side by side, each after a dot in its lamp's colour."""
    page, x, line_height = column.page, indent, 1.2 * _SIZE
    y = column.skip(line_height) + line_height / 2
    for colour, value in zip(words.VALUE_COLOURS, words.VALUES[setting].values(), strict=False):
        width = 2.8 + text_width(page.say(value), _SIZE)
        if x + width > column.width:
            x, y = indent, column.skip(line_height) + line_height / 2
        page.draw([Circle((column.x + x + 1, y), 0.95, Paint(COLOURS[colour], NIGHT, 0.15))])
        page.draw([Label((column.x + x + 2.7, y), page.say(value), _SIZE, NIGHT, "left")])
        x += width + 1.6
    column.skip(0, 0.65)


def _setting(column: Column, crossing: str, setting: str) -> None:
    column.item(_key(crossing), 6.4, f"<b>{column.page.say(words.OPTIONS[setting])}</b>", 0)
    _values(column, setting, 6.4)


def _game_page(column: Column) -> None:
    _menu_heading(column, 1)
    for crossing, choice in legend.CHOICES:
        column.item(_key(crossing), 6.4, words.CHOICES[choice], 0.45)
    _setting(column, legend.BRIGHTNESS, "brightness")
    column.skip(1)
    column.paragraph(_FIRST_PAGE)
    column.note(words.VALUE_LAMPS)


def _options_page(column: Column) -> None:
    _menu_heading(column, 2)
    for game, options in ((name, game_named(name).OPTIONS) for name in GAMES):
        column.item([], 0, f"<i>{column.page.say(GAMES[game])}</i>", 0.2)
        for crossing, (setting, _) in zip(legend.OPTIONS, options, strict=False):
            _setting(column, crossing, setting)
    column.paragraph(_SECOND_PAGE)


def _seats_page(column: Column) -> None:
    _menu_heading(column, 3)
    column.paragraph(_THIRD_PAGE)
    settings = {"bot": legend.BOTS, "first": legend.FIRSTS, "garage": legend.GARAGES}
    for setting, crossings in settings.items():
        column.item([], 0, f"<b>{column.page.say(words.OPTIONS[setting])}</b>", 0.3)
        keys: list[Shape] = []
        for seat, crossing in enumerate(crossings):
            x, colour = 8.1 * seat, SEATS[seat]
            keys.append(Box((x + 2, 0), (4, 3.4), Paint(colour), 0.8))
            keys.append(Label((x + 1.3, 0), str(seat + 1), _SIZE, ink_on(colour), bold=True))
            keys += _key(crossing, x + 5.1)
        column.item(keys, 0, "&nbsp;", 0.3)
        _values(column, setting, 0)
        column.skip(0, 1.2)


def _chips(column: Column) -> None:
    column.heading(_CYCLE)
    top = column.skip(43, 2)
    column.page.draw(chip_cycle((column.x + column.width / 2, top + 22), 21))
    for chips, effect in _SPECIALS:
        discs = [s for i, chip in enumerate(chips) for s in chip_disc(chip, (2 + 4.3 * i, 0), 2)]
        column.item(discs, 10, effect, 0.5)
    column.paragraph(_CYCLE_NOTE)
