"""What both rule cards have in common: the banner, and two columns under it."""

from host_sim.artwork import legend
from host_sim.artwork.inks import AMBER, NIGHT, PAPER
from host_sim.artwork.shapes import Box, Label, Paint
from host_sim.kit.column import Column
from host_sim.kit.page import WIDTH, Page
from host_sim.kit.skyline import skyline
from host_sim.words.text import Text

TITLE = Text("Rule cards")
HINT = Text(
    "Where the original rules leave something open, this card follows Lightboard's reading."
)
ROUND = Text("A round")
END = Text("The end")
EXAMPLE = Text("Example")
VARIANTS = Text("Variants")
OPTIONS = Text("Options")
LAMPS = Text("The lamps")

_BANNER, _GUTTER = 26, 7


def begin_card(page: Page, game: Text, motto: Text, size: float) -> tuple[Column, Column]:
    """Draw the banner, and return two columns with text of that size."""
    page.draw([Box((WIDTH / 2, _BANNER / 2), (WIDTH, _BANNER), Paint(NIGHT))])
    page.draw(skyline((WIDTH - 72, _BANNER), 72, 22, len(game.say("en"))))
    page.draw([Box((WIDTH / 2, _BANNER + 0.6), (WIDTH, 1.2), Paint(AMBER))])
    page.title(page.say(game), (6, 10.5), 13, PAPER)
    page.draw([Label((6.3, 20), page.say(motto), 3.9, AMBER, "left", True)])
    width = (WIDTH - _GUTTER) / 2
    left, right = (Column(page, (x, _BANNER + 5), width, size) for x in (0, width + _GUTTER))
    return left, right


def option_rule(page: Page, option: str, value: object, rule: str) -> str:
    """A rule under the name that the menu has for it."""
    name, choice = legend.OPTIONS[option], legend.VALUES[option][value]
    return f"<b>{page.say(name)}: {page.say(choice)}.</b> {rule}"
