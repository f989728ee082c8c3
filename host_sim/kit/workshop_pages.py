"""The pages for the workbench: parts, wiring, power and cables."""

from functools import partial

from host_sim.artwork.inks import NIGHT
from host_sim.artwork.placing import placed
from host_sim.artwork.shapes import Label
from host_sim.kit import electrics, parts_list, pin_table, wiring
from host_sim.kit.column import Column
from host_sim.kit.page import WIDTH, Leaf, Page
from host_sim.kit.plain_text import number
from host_sim.profile import Profile
from host_sim.words.text import Text

_ITEMS_TO_A_PAGE = 19

_PARTS_HINT = Text("The same list is in parts.md and parts.csv.")
_PRICES = (Text("Each, about"), Text("Sum, about"))
WIRING = Text("Wiring")
_WIRING_HINT = Text(
    "Wire with the power off. Wires join only at dots. With its notch up, pin 1 of the 74AHCT125 "
    "is at the top left. This circuit follows the data sheets; nobody has built it yet."
)
SECOND_SUPPLY = Text("With a second supply")
_SUPPLY_HINT = Text(
    "A second supply is for profiles over {ma} mA. Pin 40 stays free, and the diode's ring points "
    "to the Pico: then neither the supply nor the computer feeds the other."
)
_BOTH = Text("Cautions; second supply")
_BEFORE = Text("Before you plug in")
_CHECKS = (
    Text(
        "<b>Pull-ups.</b> The modules' resistors on SDA and SCL work in parallel and must stay "
        "above {ohms} Ω together. Four marked 103 or 472 are fine. If they are marked 102 or 222, "
        "remove them from all modules but one."
    ),
    Text(
        "<b>Cables.</b> With every pad plugged in, their cables may add up to {metres} m. Keep the "
        "data wire short, and put the 330 Ω at the pixels' end. The modules run on 3.3 V, never 5 "
        "V."
    ),
    Text(
        "<b>Inrush.</b> 1000 µF is a hundred times what USB allows, and may make a computer turn "
        "its port off. On USB alone, play from a charger, and take that capacitor out before you "
        "plug the board into a computer."
    ),
)


def workshop_leaves(profile: Profile, lang: str) -> list[Leaf]:
    """The parts list, the profile's own wiring, and what to know about power."""
    title, items = parts_list.TITLE.say(lang), parts_list.items(profile, lang)
    leaves = [
        Leaf(title, _PARTS_HINT.say(lang), partial(_parts, profile, items, first))
        for first in range(0, len(items), _ITEMS_TO_A_PAGE)
    ]
    leaves.append(Leaf(WIRING.say(lang), _WIRING_HINT.say(lang), partial(_wiring, profile)))
    hint = _SUPPLY_HINT.say(lang, ma=electrics.USB_MA - electrics.LOGIC_MA)
    own_supply = electrics.needs_own_supply(profile)
    title = (_BEFORE if own_supply else _BOTH).say(lang)
    return [*leaves, Leaf(title, hint, partial(_power, profile))]


def _parts(profile: Profile, items: list[parts_list.Item], first: int, page: Page) -> None:
    column, stops = Column(page, (0, 2), WIDTH, 3.4), (0, 14, 98, 154, 172.5)
    column.header_row([*parts_list.HEADINGS[:3], *_PRICES], stops)
    for item in items[first : first + _ITEMS_TO_A_PAGE]:
        quantity, name, search, each, cost = item.cells(page.lang)
        y = column.row([f"<b>{quantity}</b>", name, f"<i>{search}</i>", "", ""], stops, 9.6)
        page.draw([Label((169, y), f"{each} €", 3.4, NIGHT, "right")])
        page.draw([Label((WIDTH, y), f"{cost} €", 3.4, NIGHT, "right")])
    if first + _ITEMS_TO_A_PAGE >= len(items):
        y = column.row([f"<b>{page.say(parts_list.TOTAL)}</b>"], stops[1:2], 9.6)
        total = number(parts_list.total(items), page.lang, ".2f")
        page.draw([Label((WIDTH, y), f"{total} €", 3.4, NIGHT, "right", True)])
        column.skip(3)
        column.note(parts_list.summary(profile, page.lang))


def _picture(profile: Profile, own_supply: bool, page: Page) -> float:
    width, height = wiring.SIZE
    page.draw(placed(wiring.wiring(profile, page.lang, own_supply), (width / 2, height / 2 - 3)))
    return height - 2


def _wiring(profile: Profile, page: Page) -> None:
    top = _picture(profile, electrics.needs_own_supply(profile), page)
    rows = pin_table.connections(profile, page.lang)
    column, stops = Column(page, (0, top), WIDTH, 2.4 if len(rows) > 12 else 2.85), (0, 52)
    column.header_row(pin_table.HEADINGS, stops)
    for start, end in rows:
        column.row([f"<b>{start}</b>", end], stops)


def _power(profile: Profile, page: Page) -> None:
    top = 0 if electrics.needs_own_supply(profile) else _picture(profile, True, page) + 3
    column = Column(page, (0, top), WIDTH, 3.4)
    if top:
        column.heading(_BEFORE)
    ohms = round(electrics.LEAST_PULL_UP_OHMS, -1)
    metres = number(electrics.longest_cables_m(profile), page.lang)
    column.steps([page.say(check, ohms=f"{ohms:.0f}", metres=metres) for check in _CHECKS])
