"""The ring and the sticks of a build without a matrix, which serve both games."""

from host_sim.artwork.inks import AMBER, NIGHT, PAPER, SEATS, STEEL
from host_sim.artwork.lamp_plan import LampPlan
from host_sim.artwork.placing import beside, between, middle, nearest_seat, placed
from host_sim.artwork.shapes import Box, Circle, Paint, Shape
from host_sim.artwork.symbols import bolt, chip_disc
from host_sim.core.words.names import LAMPS
from lightboard.display.gauges import DIAL, SCORE_PIPS
from lightboard.rules.reststrom import CHIPS


def dial(plan: LampPlan) -> list[Shape]:
    """The ring that counts overload or rounds. Each number faces the seat nearest to it."""
    pips = [middle(pip) for pip in plan.pips("overload", DIAL)]
    centre = middle(pips)
    radius = max(abs(mm - at) for pip in pips for mm, at in zip(pip, centre, strict=True))
    if radius > plan.block / 2:
        return [plan.plate([pip], Paint(AMBER), 5) for pip in pips]
    shapes: list[Shape] = [
        Circle(centre, radius + 3, Paint(NIGHT)),
        bolt(centre, 0.6 * radius, AMBER),
    ]
    for number, pip in enumerate(pips, 1):
        seat = nearest_seat(pip, centre)
        shapes += plan.caption(str(number), between(centre, pip, 0.64), seat, 3, PAPER)
    return shapes


def sticks(plan: LampPlan, lang: str) -> list[Shape]:
    """Each seat's stick, with the points above its pixels and the chips below."""
    shapes: list[Shape] = []
    for seat, colour in enumerate(SEATS, 1):
        pips = [middle(pip) for pip in plan.pips(f"stick {seat}", len(CHIPS))]
        reach = [beside(pip, seat, (0, y)) for pip in pips for y in (-3.4, 4.4)]
        shapes.append(plan.plate(reach, Paint(NIGHT), 6.4))
        shapes.append(plan.plate(pips, Paint(colour), 4.8))
        for chip, pip in zip(CHIPS, pips, strict=True):
            rim = Circle((0, 0), 2.3, Paint(STEEL))
            shapes += placed(
                [rim, *chip_disc(chip, (0, 0), 2.1)], beside(pip, seat, (0, 5.7)), seat - 1
            )
        for number, pip_points in enumerate(plan.pips(f"score {seat}", SCORE_PIPS), 1):
            shapes += plan.caption(str(number), middle(pip_points), seat, 3.2, PAPER, (0, -5.2))
        first = plan.centre(f"first {seat}")
        shapes.append(Circle(first, 2.9, Paint(AMBER)))
        tag = beside(first, seat, (-9.2, 0.5))
        shapes += placed([Box((0, 0), (5.4, 19.4), Paint(AMBER), 1.5)], tag, seat - 1)
        shapes += plan.caption(LAMPS["first"].say(lang).upper(), tag, seat + 1, 3.6, NIGHT)
    return shapes
