"""The first page: the title, what is on which page, and how to print it."""

from itertools import groupby

from host_sim.artwork.inks import AMBER, NIGHT, PAPER, SLATE
from host_sim.artwork.shapes import Box, Circle, Label, Paint
from host_sim.artwork.symbols import bolt, car, chip_disc
from host_sim.kit.column import Column
from host_sim.kit.marks import dashed
from host_sim.kit.page import WIDTH, Leaf, Page
from host_sim.kit.skyline import skyline
from host_sim.words.text import Text
from lightboard.rules.reststrom import CHIPS

KIT = Text("Print-and-build kit")

_GAMES = Text("Reststrom and Dee's Traffic Lights")
_CONTENTS = Text("Contents")
_HOW = Text("One evening's work")
_STEPS = (
    Text(
        "<b>Print</b> on one side at <b>actual size</b> (100%), on A4 or Letter. Check the ruler "
        "at the foot of a page."
    ),
    Text("<b>Flash</b> the Pico before you wire it: docs/install.md says how."),
    Text(
        "<b>Wire</b> the pixels and switch on. With no pad plugged in, the self-test starts by "
        "itself. Then add the pads. If something is wrong, look it up in docs/build.md."
    ),
    Text("<b>Cut</b> at the corner marks, and <b>fold</b> on dashed lines."),
    Text("<b>Play.</b> The inside of your screen explains the menu."),
)


def draw_cover(name: str, leaves: list[Leaf], page: Page) -> None:
    """The cover of a kit whose other pages are `leaves`."""
    page.draw([Box((WIDTH / 2, 60), (WIDTH, 144), Paint(NIGHT))])
    page.draw(skyline((0, 118), WIDTH, 48, 9))
    page.draw([Box((WIDTH / 2, 127), (WIDTH, 18), Paint(SLATE))])
    page.draw(dashed((0, 127), (WIDTH, 127), PAPER, 0.6))
    for seat, x in enumerate((28, 70, 104, 158), 1):
        page.draw(car(seat, (x, 122.6 if seat % 2 else 131.5), 14))
    page.title("Lightboard", (12, 12), 23, PAPER)
    page.draw([bolt((168, 12), 24, AMBER)])
    page.draw([Label((13, 29), page.say(_GAMES), 6, AMBER, "left", True)])
    page.draw([Label((13, 39), page.say(KIT), 4.6, PAPER, "left", True)])
    page.users_words(name, (13, 45.5), 4.6, WIDTH - 26, PAPER)
    for index, chip in enumerate(CHIPS):
        at = 17.5 + 11 * index, 58
        page.draw([Circle(at, 4.8, Paint(SLATE)), *chip_disc(chip, at, 4.4)])

    contents = Column(page, (0, 144), 76, 3.4)
    contents.heading(_CONTENTS)
    for title, group in groupby(enumerate(leaves, 2), lambda numbered: numbered[1].title):
        first, *more = (number for number, _ in group)
        pages = f"{first}–{more[-1]}" if more else str(first)
        page.draw([Label((76, contents.row([title], [0], 7)), pages, 3.4, NIGHT, "right", True)])
    steps = Column(page, (86, 144), WIDTH - 86, 3.4)
    steps.heading(_HOW)
    steps.skip(1.5)
    steps.steps(_STEPS, gap=1.1)
