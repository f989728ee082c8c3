"""The rule card of Reststrom."""

from functools import partial
from typing import NamedTuple

from host_sim.artwork.inks import SLATE, STEEL
from host_sim.artwork.shapes import Circle, Label, Paint, Shape
from host_sim.artwork.symbols import chip_disc
from host_sim.kit import card
from host_sim.kit.chip_cycle import chip_cycle
from host_sim.kit.column import Column
from host_sim.kit.page import Leaf, Page
from host_sim.profile import Profile
from host_sim.words import names
from host_sim.words.text import Text
from lightboard.rules import reststrom


class Round(NamedTuple):
    """A round of the example, and how things stand after it."""

    chips: tuple[str, str]
    effect: int
    overload: int
    scores: tuple[int, int]


EXAMPLE = (
    Round(("red", "red"), reststrom.NEUTRAL, 1, (0, 0)),
    Round(("black", "blue"), reststrom.SHORT_CIRCUIT, 3, (0, 0)),
    Round(("orange", "green"), reststrom.FIRST_WINS, 0, (4, 0)),
    Round(("green", "yellow"), reststrom.UNSTABLE_CONTROL, 0, (5, 1)),
)

# The rules' table: two chips (None for any), their effect, and the words for it.
CLASHES: tuple[tuple[str, str | None, int, Text], ...] = (
    (
        "black",
        None,
        reststrom.SHORT_CIRCUIT,
        Text("Any black: overload +2, and nobody may play white next round."),
    ),
    (
        "white",
        None,
        reststrom.RESET,
        Text("Any white: the overload goes to 0."),
    ),
    (
        "purple",
        None,
        reststrom.DIVERSION,
        Text("Any purple: nothing changes."),
    ),
    (
        "green",
        "green",
        reststrom.NEUTRAL,
        Text("The same colour, orange too: overload +1."),
    ),
    (
        "orange",
        "blue",
        reststrom.FIRST_WINS,
        Text("Orange beats every base colour."),
    ),
    (
        "red",
        "green",
        reststrom.FIRST_WINS,
        Text("Red beats green, green beats blue, blue beats yellow, yellow beats red."),
    ),
    (
        "red",
        "blue",
        reststrom.UNSTABLE_CONTROL,
        Text("Red and blue, or green and yellow: both score 1, and the overload stays."),
    ),
)

_MOTTO = Text("A duel of nerves for two")
_IDEA = Text(
    "Every stand-off builds up <b>overload</b>, and a strong win cashes it in. You each hold eight "
    "chips: the base colours red, green, blue and yellow, and the specials orange, purple, white "
    "and black."
)
_ROUND = Text(
    "Pick one chip each in secret, and reveal them together. Both are spent. The <b>first line "
    "that fits</b> decides:"
)
_STRONG_WIN = Text(
    "A <b>strong win</b> scores <b>1 plus the overload</b>. The overload then goes to 0."
)
_END = Text(
    "The first to reach <b>5 points</b> wins. If you both do in one round, the higher score wins; "
    "if you are level, play on until one leads. When your hands are empty, take all your chips "
    "back: points, overload and the lock carry on. If white is your only chip, play it in spite of "
    "the lock."
)
_EXAMPLE_HEADINGS = (
    Text("Chips"),
    "",
    Text("Overload"),
    Text("Points"),
)
VARIANTS = {
    "nord": Text("The overload never passes {overload_cap}."),
    "feu": Text("From overload {doubles_from}, a strong win scores 1 plus twice the overload."),
    "dust": Text("Black adds {black_adds}. White only takes off {white_takes}."),
    "bastion": Text(
        "No white chip, and hands lie open. The first strong win worth {knockout} or more wins the "
        "game, whatever the scores."
    ),
}
OPTION_RULES = {
    ("target", 7): Text("For a longer duel."),
    ("hands", "once"): Text("The higher score wins; equal scores share the win."),
    ("tie", "draw"): Text("If you both reach the target with equal scores, you share the win."),
}
_PANEL_LAMPS = (
    Text(
        "The <b>bar</b> across the middle is the overload. Your half shows your last chip, your "
        "<b>points</b> (faint up to the target), and the chips you have left."
    ),
    Text(
        "When seats 2 and 4 play, turn the sheet a quarter clockwise. Its turquoise rings mark the "
        "lamps of the menu."
    ),
)
_STICK_LAMPS = (
    Text(
        "The <b>ring</b> is the overload. Your <b>stick</b> counts your points, and at the reveal "
        "lights up over your chip. The chip then stays lit on your half's crossings, placed as on "
        "your pad."
    ),
)
_ALL_LAMPS = Text(
    "Past 12, the overload starts again in purple. It turns <b>red and beats</b> when the next "
    "strong win could end the game. Black shows as crackling <b>electric blue</b>. A <b>blinking "
    "white</b> lamp means that white is locked. After a game the overload's lamps "
    "count <b>games won</b>."
)


def reststrom_leaf(profile: Profile, lang: str) -> Leaf:
    """The card, with the lamps of this build."""
    game = names.GAMES["reststrom"].say(lang)
    return Leaf(card.TITLE.say(lang), card.HINT.say(lang), partial(_draw, profile), game)


def _draw(profile: Profile, page: Page) -> None:
    left, right = card.begin_card(page, names.GAMES["reststrom"], _MOTTO, 3.3)
    left.paragraph(_IDEA)
    left.heading(card.ROUND)
    left.paragraph(_ROUND)
    for first, second, effect, rule in CLASHES:
        text = f"<b>{_effect(effect, page)}.</b> {page.say(rule)}"
        page.draw(_pair(first, second, left.x, left.row([text], [17], 9.6)))
    left.skip(1)
    left.note(_STRONG_WIN)
    left.heading(card.END)
    left.paragraph(_END)
    _example(left)
    page.draw(chip_cycle((right.x + right.width / 2, right.skip(62, 1) + 31), 31))
    right.heading(card.VARIANTS)
    for variant, rule in VARIANTS.items():
        words = page.say(rule, **vars(reststrom.Reststrom(variant).rules))
        right.paragraph(f"<b>{page.say(names.VARIANTS[variant])}.</b> {words}")
    right.heading(card.OPTIONS)
    for option, rule in OPTION_RULES.items():
        right.paragraph(card.option_rule(page, *option, page.say(rule)))
    right.heading(card.LAMPS)
    for lamps in (*(_PANEL_LAMPS if "glyph 1" in profile.lamps else _STICK_LAMPS), _ALL_LAMPS):
        right.paragraph(lamps)


def _example(column: Column) -> None:
    column.heading(card.EXAMPLE)
    stops = 0, 17, 58, 76
    column.header_row(_EXAMPLE_HEADINGS, stops)
    for chips, effect, overload, scores in EXAMPLE:
        cells = [_effect(effect, column.page), str(overload), f"<b>{scores[0]} : {scores[1]}</b>"]
        column.page.draw(_pair(*chips, column.x, column.row(cells, stops[1:], 7.6)))


def _effect(effect: int, page: Page) -> str:
    name = page.say(names.EFFECTS[effect])
    return name[0].upper() + name[1:]


def _pair(first: str, second: str | None, x: float, y: float) -> list[Shape]:
    at = x + 10.6, y
    unknown: list[Shape] = [
        Circle(at, 3.1, Paint(None, STEEL)),
        Label(at, "?", 4, SLATE, bold=True),
    ]
    return chip_disc(first, (x + 3.3, y), 3.2) + (chip_disc(second, at, 3.2) if second else unknown)
