"""The chapters for the workbench: parts, tools, wiring, power and cables."""

from host_sim.artwork.blocks import Block, Heading, Note, Steps, TextTable, Words
from host_sim.core.profile import Profile
from host_sim.core.profile.pads import ExpanderPads, GpioPads
from host_sim.core.words.figures import number
from host_sim.core.words.text import Text
from host_sim.kit import breadboard, effort, electrics, parts_list, pin_table
from host_sim.kit.booklet import Chapter
from host_sim.kit.wiring import RIBBON, wiring

WIRING = Text("Wiring")
SECOND_SUPPLY = Text("With a second supply")

_PARTS_HINT = Text(
    "The same list is in parts.md and parts.csv. The times are guesses, for someone who has used a "
    "breadboard before: nobody has built the board yet."
)
_WIRING_HINT = Text(
    "Wire with the power off. Wires join only at dots. With its notch up, pin 1 of the 74AHCT125 "
    "is at the top left. This circuit follows the data sheets; nobody has built it yet."
)
_SUPPLY = Text(
    "A second supply is for profiles over {ma} mA. Pin 40 stays free, and the diode's ring points "
    "to the Pico: then neither the supply nor the computer feeds the other."
)
_BEFORE = Text("Before you plug in")
_LIMITS_HINT = Text("The limits are reckoned from data sheets, which docs/build.md names.")
_DATA_WIRE = Text(
    "<b>Pixels.</b> The data wire goes to DIN, not DOUT. Keep it short, with the 330 Ω near the "
    "pixels."
)
_USB = Text(
    "<b>USB.</b> The same wiring serves a charger and a computer. Add no large capacitor: its "
    "inrush can make a computer turn its port off. If a port minds even the pixels' own small "
    "ones, use a powered hub."
)
_OWN_SUPPLY = Text(
    "<b>Power.</b> Take the pixels' current straight from the supply, not through the breadboard. "
    "Switch the supply on before you plug a computer in."
)
_PULL_UPS = Text(
    "<b>Pull-ups.</b> The modules' resistors on SDA and SCL work in parallel and must stay "
    "above {ohms} Ω together. Four marked 103 or 472 are fine. If they are marked 102 or 222, "
    "remove them from all modules but one."
)
_CABLES = Text(
    "<b>Cables.</b> With every pad plugged in, their cables may add up to {metres} m. The modules "
    "run on 3.3 V, never 5 V."
)
_GPIO_PADS = Text("<b>Pads.</b> They need no power and no resistors. Keep their wires off 5 V.")


def workshop(profile: Profile, lang: str) -> list[Chapter]:
    """In the order in which a builder needs them."""
    own_supply = electrics.needs_own_supply(profile)
    rows = [(f"<b>{start}</b>", end) for start, end in pin_table.connections(profile, lang)]
    pins = TextTable(rows, (62, None), pin_table.HEADINGS)
    points = 8 if isinstance(profile.pads, ExpanderPads) else 9.5
    cautions: list[Block] = [Steps(_cautions(profile, lang))]
    if not own_supply:
        when = _SUPPLY.say(lang, ma=electrics.USB_MA - electrics.others_ma(profile))
        cautions += [Heading(SECOND_SUPPLY), when, wiring(profile, lang, True)]
    return [
        Chapter(
            parts_list.TITLE, _PARTS_HINT, _parts(profile, lang) + _effort(profile, lang), "", 9
        ),
        *([_breadboard(profile, lang)] if breadboard.suits(profile) else []),
        Chapter(WIRING, _WIRING_HINT, [wiring(profile, lang, own_supply), pins], points=points),
        Chapter(_BEFORE, _LIMITS_HINT, cautions, points=9),
    ]


def _parts(profile: Profile, lang: str) -> list[Block]:
    *items, total = parts_list.rows(profile, lang)
    rows = [
        (f"<b>{count}</b>", name, f"<i>{search}</i>", *prices)
        for count, name, search, *prices in items
    ]
    table = TextTable(
        [*rows, [f"<b>{cell}</b>" for cell in total]],
        (13, None, 52, 21, 22),
        parts_list.HEADINGS,
        figures_from=3,
    )
    return [table, Note(parts_list.summary(profile, lang))]


def _effort(profile: Profile, lang: str) -> list[Block]:
    jobs: list[tuple[Block, str]] = [
        (job, f"{m} min") for job, m in effort.minutes(profile).items()
    ]
    jobs.append((Text("<b>In all, about</b>"), f"<b>{number(effort.hours(profile), lang)} h</b>"))
    return [
        Heading(Text("Tools")),
        TextTable([[tool] for tool in effort.tools(profile)], [None]),
        Heading(Text("Time to the first game (an estimate)")),
        TextTable(jobs, (None, 24), figures_from=1),
    ]


def _breadboard(profile: Profile, lang: str) -> Chapter:
    steps: list[Words] = [
        Text(
            "Press the Pico in with its USB socket outwards: pin 1 in c1, pin 40 in h1. If your "
            "breadboard is lettered otherwise, go by the picture."
        ),
        Text("Press the 74AHCT125 across the gap from column 23, its notch towards the Pico."),
        Text("Plug in the wires, the resistor and the capacitor. Only a wire's dots touch."),
        Text("Join 5 V, GND and DIN of the pixels' input lead. Go by the print on the panel."),
    ]
    if isinstance(profile.pads, GpioPads):
        for seat in profile.pad_seats:
            holes = breadboard.ribbon_holes(profile.pads.pins[seat - 1] or [])
            steps.append(
                Text("Seat {seat}: wires 1 to 8 go to <b>{holes}</b>. {which}.").say(
                    lang,
                    seat=seat,
                    holes=", ".join(f"{row}{column}" for row, column in holes),
                    which=RIBBON,
                )
            )
    blocks: list[Block] = [breadboard.breadboard(profile, lang), Steps(steps)]
    return Chapter(breadboard.TITLE, breadboard.HINT, blocks)


def _cautions(profile: Profile, lang: str) -> list[Words]:
    cautions: list[Words] = [_OWN_SUPPLY if electrics.needs_own_supply(profile) else _USB]
    cautions.append(_DATA_WIRE)
    if isinstance(profile.pads, ExpanderPads):
        metres = number(electrics.longest_cables_m(profile.pads), lang)
        cautions.append(_PULL_UPS.say(lang, ohms=int(round(electrics.LEAST_PULL_UP_OHMS, -1))))
        cautions.append(_CABLES.say(lang, metres=metres))
    elif profile.pads:
        cautions.append(_GPIO_PADS)
    return cautions
