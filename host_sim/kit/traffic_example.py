"""The example on the rule card of Traffic Lights, and its little map."""

from host_sim.artwork.inks import COLOURS, MIST, NIGHT, PAPER, SLATE
from host_sim.artwork.placing import middle, placed
from host_sim.artwork.shapes import Box, Circle, Label, Paint, Point, Shape
from host_sim.artwork.symbols import car, line
from host_sim.words.text import Text
from lightboard.rules.city import CARS, CORNERS, CROSSINGS, ENDS, GARAGES, STREETS

# Each round as a game record has it, and in words.
STARTS = "blue 4AB, red 1AB"
ROUNDS = (
    (
        "B4 green, B1 green | 4AB, 1AB",
        Text("Both vote for green: Blue at B4, Red at B1. They leave their garages."),
    ),
    (
        "B3 green, B3 red | B34, B12",
        Text(
            "At B3, Blue votes for green and Red against: a tie, so it stays red. Both drive one "
            "street."
        ),
    ),
    (
        "C4 green, B2 green | -, 2BC",
        Text(
            "Blue votes for green at C4 and waits. Red votes for green at B2 and turns the corner."
        ),
    ),
)
# What the map shows after those rounds.
GREEN_LIGHTS = ("B1", "B2", "B4", "C4")
PLACES = {"blue": "B34", "red": "2BC"}

SIDE = 66
_BLOCK = 16
_LANE = 29.8  # of the letters and digits


def example_map() -> list[Shape]:
    """The city about 0, 0, as the example leaves it."""
    shapes: list[Shape] = [Box((0, 0), (SIDE, SIDE), Paint(MIST), 2)]
    for colour in PLACES:
        for street in GARAGES[CARS.index(colour)]:
            x, y = _kerb(street)
            shapes.append(Box((x, y * 1.19), (8, 6), Paint(COLOURS[colour]), 0.8))
    shapes += [line(_crossing(one), _crossing(other), SLATE, 5) for one, other in ENDS]
    for crossing, name in enumerate(CROSSINGS):
        x, y = at = _crossing(crossing)
        green = crossing in CORNERS or name in GREEN_LIGHTS
        shapes.append(Circle(at, 2.7, Paint(COLOURS["green" if green else "red"], PAPER)))
        if green:
            shapes += [
                line((x - 1, y), (x + 1, y), PAPER, 0.5),
                line((x, y - 1), (x, y + 1), PAPER, 0.5),
            ]
    for step in range(4):
        along = _crossing(step)[0]
        shapes.append(Label((along, _LANE), "ABCD"[step], 3.4, NIGHT, bold=True))
        shapes.append(Label((-_LANE, along), "1234"[step], 3.4, NIGHT, bold=True))
    for colour, place in PLACES.items():
        shown = [
            Box((0, 0), (9.8, 5.6), Paint(PAPER), 2),
            *car(CARS.index(colour) + 1, (0, 0), 8.8),
        ]
        shapes += placed(shown, _kerb(STREETS.index(place)), 3 if place[0].isalpha() else 0)
    return shapes


def _crossing(crossing: int) -> Point:
    return (crossing % 4 - 1.5) * _BLOCK, (crossing // 4 - 1.5) * _BLOCK


def _kerb(street: int) -> Point:
    return middle(map(_crossing, ENDS[street]))
