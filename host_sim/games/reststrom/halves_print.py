"""What is printed round the lamps of Reststrom on a matrix: overload, points and chips."""

from host_sim.artwork.inks import AMBER, COLOURS, NIGHT, PAPER, SLATE, SPARK
from host_sim.artwork.lamp_plan import FRAME_MM, LampPlan
from host_sim.artwork.placing import beside, between, middle, placed, turned
from host_sim.artwork.shapes import Circle, Paint, Point, Shape
from host_sim.artwork.symbols import arrow, chip_disc
from host_sim.core.words.names import LAMPS
from lightboard.display.gauges import DIAL, SCORE_PIPS
from lightboard.rules.city import CROSSINGS
from lightboard.rules.reststrom import CHIPS, Reststrom


def halves(plan: LampPlan, seat: int, lang: str) -> list[Shape]:
    """The overload bar, and a half of the board each for a seat and the one opposite."""
    shapes = _bar(plan, seat, lang)
    for side in (seat, seat + 2):
        shapes += _half(plan, side, lang) + placed(_cycle(plan), quarters=side - 1)
    # The menu shows on the crossings under this sheet too.
    ring = Paint(None, SPARK, 0.5 * plan.unit)
    return shapes + [Circle(plan.centre(name), 3.05 * plan.unit, ring) for name in CROSSINGS]


def _cycle(plan: LampPlan) -> list[Shape]:
    """Which base colour beats which, between the player's chips and the edge."""
    shapes: list[Shape] = []
    unit = plan.unit
    lane = plan.side / 2 - FRAME_MM - 10.5 * unit
    for step in range(5):
        x = (10 * step - 70) * unit
        shapes += chip_disc(CHIPS[step % 4], (x, lane), 3 * unit)
        if step < 4:
            shapes += arrow((x + 3.5 * unit, lane), (x + 6.7 * unit, lane), NIGHT, 0.45 * unit)
    return shapes


def _bar(plan: LampPlan, first: int, lang: str) -> list[Shape]:
    lamp = "overload" if first == 1 else "overload turned"
    unit, pips = plan.unit, [middle(pip) for pip in plan.pips(lamp, DIAL)]
    ends = between(pips[0], pips[-1], -0.17), between(pips[-1], pips[0], -0.17)
    shapes: list[Shape] = [
        plan.plate([*plan.points(lamp), *ends], Paint(NIGHT), 5),
        plan.plate(plan.points(lamp), Paint(AMBER), 4.2),
    ]
    for number, pip in enumerate(pips, 1):
        shapes += plan.caption(str(number), pip, first, 3.8 * unit, NIGHT)
    for seat, end, other in ((first, *ends), (first + 2, *ends[::-1])):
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
    margin = [beside(point, seat, (2.6 * unit, 0)) for point in score]
    shapes: list[Shape] = [
        plan.plate(plan.points(f"glyph {seat}"), Paint(NIGHT), 4.4),
        plan.plate(score + margin, Paint(NIGHT), 4.4),
    ]
    for number, pip in enumerate(plan.pips(f"score {seat}", SCORE_PIPS), 1):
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
