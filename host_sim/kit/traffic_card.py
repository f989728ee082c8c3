"""The rule card of Dee's Traffic Lights."""

from functools import partial

from host_sim.artwork.placing import placed
from host_sim.kit import card, traffic_example
from host_sim.kit.column import Column
from host_sim.kit.page import Leaf, Page
from host_sim.profile import Profile
from host_sim.words.names import GAMES
from host_sim.words.text import Text
from lightboard.rules.traffic import ENERGY, ROUNDS, STANDSTILL

_NUMBERS = {"energy": ENERGY, "rounds": ROUNDS, "standstill": STANDSTILL}

_MOTTO = Text("A race for two to four, by Dee")
_IDEA = Text(
    "Drive your electric car to your garage across town. Everyone sets the traffic lights in "
    "secret, for their own way or against yours."
)
_SET_UP = Text("Setting up")
_START = Text(
    "Start in one of your two garages; the other is your goal. You have <b>{energy} energy</b> and "
    "a <b>card for each of the twelve lights</b>, which the board keeps for you. All lights start "
    "red. The four corners are always green. The first player is drawn by lot."
)
_STEPS = (
    Text("<b>Pick.</b> Everyone secretly picks one of their crossing cards, and red or green."),
    Text(
        "<b>Reveal.</b> At each picked crossing the majority sets the light; a tie leaves it as it "
        "is. The cards are discarded."
    ),
    Text(
        "<b>Drive.</b> Clockwise from the first player, each may move once, for 1 energy: out of "
        "the start garage onto its street, <b>through a green crossing</b> onto any street that "
        "meets there, or from the goal's street into the garage. Cars stand on streets, may leave "
        "by either end, and do not block each other."
    ),
    Text("<b>Check</b> for the end. Then the next seat clockwise becomes first player."),
)
_END = Text(
    "A car in its goal garage <b>wins</b> at the end of that round. If several arrive, or if "
    "nobody has after <b>round {rounds}</b>, the most energy among them wins. Equal energy shares "
    "the win."
)
_HOUSE = Text("Our house rule")
OPTION_RULES = {
    ("lights", "toggle"): Text(
        "Pick a crossing alone. An odd number of cards flips its light. (Dee's first variant)"
    ),
    ("cards", "keep"): Text(
        "Cards return to the hand, and there is no last round. The game stops after {standstill} "
        "rounds in a row without a move, or when all energy is gone. (Dee's second variant)"
    ),
    ("streets", "exclusive"): Text("You cannot enter a street that holds another car."),
    ("moves", "hand"): Text(
        "Move the cars, pay energy and name the winner yourselves. A bot only picks lights: push "
        "its car along the shortest open way."
    ),
    ("nobody", "nearest"): Text(
        "If nobody arrives, the car with the fewest moves still to go wins, lights ignored; then "
        "the most energy. This rewards driving, not saving energy in the garage."
    ),
}
_PANEL_LAMPS = (
    Text(
        "A <b>red light</b> is a lone dot, a <b>green light</b> a plus. A <b>car</b> pulses on its "
        "street, and its goal garage glows. The bar at your edge is your <b>energy</b>."
    ),
    Text(
        "The lamps 1 to {rounds} count the <b>rounds</b>, and the white lamp FIRST shows <b>who "
        "drives first</b>."
    ),
)
_STICK_LAMPS = (
    Text(
        "A <b>red light</b> is steady, a <b>green light</b> breathes. If the board referees the "
        "moves, the two crossings of the chosen street blink; for the garage they flicker."
    ),
    Text(
        "The ring counts the <b>rounds</b>. A white lamp at the left end of a stick shows <b>who "
        "drives first</b>."
    ),
)
_ALL_LAMPS = Text("The lights picked in the last round are <b>brighter</b>.")


def traffic_leaf(profile: Profile, lang: str) -> Leaf:
    """The card, with the lamps of this build."""
    game = GAMES["traffic-lights"].say(lang)
    return Leaf(card.TITLE.say(lang), card.HINT.say(lang), partial(_draw, profile), game)


def _draw(profile: Profile, page: Page) -> None:
    left, right = card.begin_card(page, GAMES["traffic-lights"], _MOTTO, 3.4)
    left.paragraph(_IDEA)
    left.heading(_SET_UP)
    left.paragraph(page.say(_START, **_NUMBERS))
    left.heading(card.ROUND)
    left.steps(_STEPS)
    left.heading(card.END)
    left.paragraph(page.say(_END, **_NUMBERS))
    *variants, house_rule = (
        card.option_rule(page, *option, page.say(rule, **_NUMBERS))
        for option, rule in OPTION_RULES.items()
    )
    _example(right)
    right.heading(card.VARIANTS)
    for variant in variants:
        right.paragraph(variant)
    right.heading(_HOUSE)
    right.note(house_rule)
    left.heading(card.LAMPS)
    for text in (*(_PANEL_LAMPS if "street 1AB" in profile.lamps else _STICK_LAMPS), _ALL_LAMPS):
        left.paragraph(page.say(text, **_NUMBERS))


def _example(column: Column) -> None:
    column.heading(card.EXAMPLE)
    side = traffic_example.SIDE
    top = column.skip(side + 1, 2.5) + 1
    centre = column.x + column.width / 2, top + side / 2
    column.page.draw(placed(traffic_example.example_map(), centre))
    column.steps([words for _, words in traffic_example.ROUNDS])
