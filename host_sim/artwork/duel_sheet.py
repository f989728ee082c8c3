"""The lamps of Reststrom: overload, points, chips, and the sticks that serve both games."""

from host_sim.artwork.inks import AMBER, COLOURS, NIGHT, PAPER, SEATS, SLATE, SPARK, STEEL
from host_sim.artwork.lamp_plan import FRAME_MM, LampPlan
from host_sim.artwork.legend import LAMPS
from host_sim.artwork.placing import between, middle, placed, turned
from host_sim.artwork.shapes import Circle, Label, Paint, Point, Shape
from host_sim.artwork.symbols import arrow, bolt, chip_disc
from host_sim.words.text import Text
from lightboard.display.gauges import DIAL
from lightboard.rules.city import CROSSINGS
from lightboard.rules.reststrom import CHIPS, Reststrom

_SCORE_PIPS = 7
_TURN = Text("Seats 2 and 4: turn this sheet a quarter clockwise")


def halves(plan: LampPlan, lang: str) -> list[Shape]:
    """The overload bar, and a half of the board each for seats 1 and 3."""
    shapes = _bar(plan, lang)
    for seat in (1, 3):
        shapes += _half(plan, seat, lang)
    # The menu shows on the crossings under this sheet too.
    ring = Paint(None, SPARK, 0.5 * plan.unit)
    shapes += [Circle(plan.centre(name), 3.05 * plan.unit, ring) for name in CROSSINGS]
    return shapes + _reminders(plan, lang)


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
        seat = max(range(4), key=lambda s: turned((pip[0] - centre[0], pip[1] - centre[1]), -s)[1])
        shapes += plan.caption(str(number), between(centre, pip, 0.64), seat + 1, 3, PAPER)
    return shapes


def sticks(plan: LampPlan) -> list[Shape]:
    """Each seat's stick, with the points above its pixels and the chips below."""
    shapes: list[Shape] = []
    for seat, colour in enumerate(SEATS, 1):
        pips = [middle(pip) for pip in plan.pips(f"stick {seat}", len(CHIPS))]
        reach = [_beside(pip, seat, (0, y)) for pip in pips for y in (-3.4, 4.4)]
        shapes.append(plan.plate(reach, Paint(NIGHT), 6.4))
        shapes.append(plan.plate(pips, Paint(colour), 4.8))
        for chip, pip in zip(CHIPS, pips, strict=True):
            rim = Circle((0, 0), 2.3, Paint(STEEL))
            shapes += placed([rim, *chip_disc(chip, (0, 0), 2.1)], _beside(pip, seat), seat - 1)
        for number, pip_points in enumerate(plan.pips(f"score {seat}", _SCORE_PIPS), 1):
            shapes += plan.caption(str(number), middle(pip_points), seat, 3.2, PAPER, (0, -5.2))
    return shapes


def _reminders(plan: LampPlan, lang: str) -> list[Shape]:
    """In the frame: the cycle of the base colours for each player, and when to turn the sheet."""
    lane = (plan.side - FRAME_MM) / 2 + 0.5
    cycle: list[Shape] = []
    for step in range(5):
        x = 14 * (step - 2)
        cycle += chip_disc(CHIPS[step % 4], (x, lane), 3.5)
        cycle += arrow((x + 4.8, lane), (x + 9.4, lane), PAPER, 0.5) if step < 4 else []
    turn = [Label((0, lane), _TURN.say(lang), 3, STEEL)]
    return [
        shape for side in range(4) for shape in placed(turn if side % 2 else cycle, (0, 0), side)
    ]


def _beside(point: Point, seat: int, offset: Point = (0, 5.7)) -> Point:
    x, y = turned(offset, seat - 1)
    return point[0] + x, point[1] + y


def _bar(plan: LampPlan, lang: str) -> list[Shape]:
    unit, pips = plan.unit, [middle(pip) for pip in plan.pips("overload", DIAL)]
    ends = between(pips[0], pips[-1], -0.17), between(pips[-1], pips[0], -0.17)
    shapes: list[Shape] = [
        plan.plate([*plan.points("overload"), *ends], Paint(NIGHT), 5),
        plan.plate(plan.points("overload"), Paint(AMBER), 4.2),
    ]
    for number, pip in enumerate(pips, 1):
        shapes += plan.caption(str(number), pip, 1, 3.8 * unit, NIGHT)
    for seat, end, other in ((1, *ends), (3, *ends[::-1])):
        words, at = LAMPS["overload"].say(lang).upper(), between(end, other, 0.036)
        shapes += plan.caption(words, at, seat, 2.4 * unit, AMBER)
    return shapes


def _half(plan: LampPlan, seat: int, lang: str) -> list[Shape]:
    unit = plan.unit

    def title(lamp: str, points: list[Point], ink: str = NIGHT) -> list[Shape]:
        """A lamp's name, under its pixels."""
        nearest = max(turned(point, 1 - seat)[1] for point in points)
        below = nearest - turned(middle(points), 1 - seat)[1] + 5.7 * unit
        words = LAMPS[lamp].say(lang).upper()
        return plan.caption(words, middle(points), seat, 2.5 * unit, ink, (0, below))

    score = plan.points(f"score {seat}")
    margin = [_beside(point, seat, (2.6 * unit, 0)) for point in score]
    shapes: list[Shape] = [
        plan.plate(plan.points(f"glyph {seat}"), Paint(NIGHT), 4.4),
        plan.plate(score + margin, Paint(NIGHT), 4.4),
    ]
    for number, pip in enumerate(plan.pips(f"score {seat}", _SCORE_PIPS), 1):
        ink = AMBER if number in dict(Reststrom.OPTIONS)["target"] else PAPER
        shapes += plan.caption(str(number), middle(pip), seat, 3.8 * unit, ink, (4.9 * unit, 0))
    for chip, pip in zip(CHIPS, plan.pips(f"hand {seat}", len(CHIPS)), strict=True):
        rim = SLATE if chip == "white" else None
        shapes.append(plan.plate(pip, Paint(COLOURS[chip], rim, 0.25), 4.2))
    shapes += title("hand", plan.points(f"hand {seat}"))
    shapes += plan.caption(
        LAMPS["score"].say(lang).upper(), score[-1], seat, 2.5 * unit, NIGHT, (13 * unit, 5 * unit)
    )
    for lamp in ("lock", "signal"):
        points = plan.points(f"{lamp} {seat}")
        shapes += [plan.plate(points, Paint(SLATE), 3.7), *title(lamp, points)]
    return shapes
