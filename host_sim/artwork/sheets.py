"""The printed sheet that lies over a build's pixels, as their diffuser."""

from host_sim.artwork import city_sheet, duel_sheet
from host_sim.artwork.inks import AMBER, CREAM, MIST, NIGHT, STEEL
from host_sim.artwork.lamp_plan import FRAME_MM, LampPlan
from host_sim.artwork.legend import SEAT
from host_sim.artwork.placing import placed, turned
from host_sim.artwork.shapes import Box, Label, Paint, Shape
from host_sim.artwork.symbols import line
from host_sim.profile import Profile
from host_sim.words.names import GAMES


def sheet_side(profile: Profile) -> float:
    """The side of the square sheet, with its frame."""
    return LampPlan(profile).side


def has_two_sheets(profile: Profile) -> bool:
    """Whether Reststrom has a sheet of its own, or both games share the city."""
    return "glyph 1" in profile.lamps


def sheet(profile: Profile, game: str, lang: str) -> list[Shape]:
    """The sheet for a game, about the board's middle. It leaves the lamps of both games bare."""
    plan = LampPlan(profile)
    if game == "reststrom" and has_two_sheets(profile):
        shapes = _frame(plan, CREAM, GAMES[game].say(lang), ("", "", "", ""))
        shapes += duel_sheet.halves(plan, lang)
    else:
        title = GAMES["traffic-lights"].say(lang) if has_two_sheets(profile) else "Lightboard"
        seats = tuple(SEAT.say(lang, seat=seat) for seat in range(1, 5))
        shapes = _frame(plan, MIST, title, seats)
        shapes += city_sheet.city(plan, lang) + city_sheet.coordinates(plan)
        if plan.has("stick 1"):
            shapes += duel_sheet.dial(plan) + duel_sheet.sticks(plan)
        else:
            shapes += city_sheet.dashboards(plan, lang)
    return shapes + _ticks(plan, profile) + plan.openings()


def _ticks(plan: LampPlan, profile: Profile) -> list[Shape]:
    """Marks in the frame, in line with the rows and columns of a ready-made matrix."""
    places = [place for part in profile.chain if part.kind == "matrix" for place in part.places()]
    inner = plan.side / 2 - FRAME_MM
    shapes: list[Shape] = []
    for quarters in range(4):
        lanes = sorted({turned(place, -quarters)[0] for place in places})
        ticks = [line((x, inner + 0.2), (x, inner + 1.2), AMBER, 0.3) for x in lanes]
        shapes += placed(ticks, quarters=quarters)
    return shapes


def _frame(plan: LampPlan, ground: str, title: str, seats: tuple[str, ...]) -> list[Shape]:
    inner, lane = plan.side - 2 * FRAME_MM, (plan.side - FRAME_MM) / 2
    shapes: list[Shape] = [
        Box((0, 0), (plan.side, plan.side), Paint(NIGHT)),
        Box((0, 0), (inner, inner), Paint(ground), 3),
    ]
    for quarters, seat in enumerate(seats):
        edge: list[Shape] = [
            Label((-inner / 2, lane), title.upper(), 3.6, AMBER, "left", bold=True),
            Label((inner / 2, lane), seat.upper(), 3.6, STEEL, "right", bold=True),
        ]
        shapes += placed(edge, quarters=quarters)
    return shapes
