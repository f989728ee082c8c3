"""The pages of things to cut out: the pads' labels, and chips, cars and energy markers."""

from functools import partial

from host_sim.artwork.inks import COLOURS, MIST, NIGHT, SEATS, STEEL, ink_on
from host_sim.artwork.pads import PAD_SIZE, pad_face
from host_sim.artwork.placing import placed
from host_sim.artwork.shapes import Box, Circle, Label, Paint, Point, Shape
from host_sim.artwork.symbols import bolt, car, glyph
from host_sim.kit.column import Column
from host_sim.kit.marks import HAIRLINE, cut_marks
from host_sim.kit.page import WIDTH, Leaf, Page
from host_sim.profile import Profile
from host_sim.words.names import COLOURS as COLOUR_NAMES
from host_sim.words.text import Text
from lightboard.rules.reststrom import CHIPS
from lightboard.rules.traffic import ENERGY

_LABELS = Text("Pad labels")
_LABELS_HINT = Text(
    "Print on thin paper and stick each label on its seat's pad, ribbon towards the player. Pads "
    "vary: if the keys do not line up, cut them out one by one."
)
_PIECES = Text("Playing pieces")
_PIECES_HINT = Text(
    "Glue the page on thick card and cut along the thin lines. You need the chips to play "
    "Reststrom by hand, and the cars and markers to move the cars by hand."
)
_CHIPS = Text("Chips: eight for each player")
_CARS = Text("Cars: one each, and a spare")
_ENERGY = Text("Energy markers: {count} for each car")


def labels_leaf(profile: Profile, lang: str) -> Leaf:
    """A label for each pad that the build has."""
    return Leaf(_LABELS.say(lang), _LABELS_HINT.say(lang), partial(_labels, profile))


def pieces_leaf(lang: str) -> Leaf:
    """Two hands of chips, and each seat's cars and energy."""
    return Leaf(_PIECES.say(lang), _PIECES_HINT.say(lang), _pieces)


def _labels(profile: Profile, page: Page) -> None:
    for index, seat in enumerate(profile.seats):
        centre = WIDTH / 2 + 90 * (index % 2 - 0.5), 68 + 100 * (index // 2)
        page.draw(placed(pad_face(seat, page.lang), centre) + cut_marks(centre, PAD_SIZE))


def _pieces(page: Page) -> None:
    column = Column(page, (0, 2), WIDTH, 3.4)
    column.heading(_CHIPS)
    _cut_apart(column, [[_chip(chip, page.lang) for chip in CHIPS]] * 2, (23.75, 23.75))
    column.heading(_CARS)
    cars = [
        [Box((0, 0), (23.75, 14), Paint(MIST)), *car(seat, (0, 0), 20)] for seat in (1, 2, 3, 4)
    ]
    _cut_apart(column, [[shapes for shapes in cars for _ in range(2)]], (23.75, 14))
    column.heading(page.say(_ENERGY, count=ENERGY))
    side = WIDTH / ENERGY
    _cut_apart(column, [[_marker(seat)] * ENERGY for seat in (1, 2, 3, 4)], (side, side))


def _cut_apart(column: Column, rows: list[list[list[Shape]]], cell: Point) -> None:
    top = column.skip(len(rows) * cell[1] + 3, 6) + 3
    outline = Box((0, 0), cell, Paint(None, STEEL, HAIRLINE))
    for down, row in enumerate(rows):
        for across, piece in enumerate(row):
            at = (across + 0.5) * cell[0], top + (down + 0.5) * cell[1]
            column.page.draw(placed([*piece, outline], at))


def _chip(chip: str, lang: str) -> list[Shape]:
    ink = ink_on(COLOURS[chip])
    return [
        Circle((0, 0), 11, Paint(COLOURS[chip], NIGHT, 0.25)),
        Circle((0, 0), 9.9, Paint(None, ink, 0.3)),
        *glyph(chip, (0, -1.8), 9.5),
        Label((0, 5.6), COLOUR_NAMES[chip].say(lang), 3, ink, bold=True),
    ]


def _marker(seat: int) -> list[Shape]:
    colour = SEATS[seat - 1]
    return [Box((0, 0), (13.8, 13.8), Paint(colour), 3), bolt((0, 0), 10, ink_on(colour))]
