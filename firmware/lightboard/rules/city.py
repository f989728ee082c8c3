"""The map of Traffic Lights: crossings, streets and garages, each numbered by its place here."""

from .errors import RuleError, index_of

CROSSINGS = tuple(column + row for row in "1234" for column in "ABCD")
CORNERS = tuple(CROSSINGS.index(name) for name in ("A1", "D1", "A4", "D4"))
LIGHTS = tuple(crossing for crossing in range(16) if crossing not in CORNERS)

# In the order of their names.
STREETS = tuple(
    [row + columns for row in "1234" for columns in ("AB", "BC", "CD")]
    + [column + rows for column in "ABCD" for rows in ("12", "23", "34")]
)

# A car's place is a street or one of its two garages.
PLACES = STREETS + ("start", "garage")
START = PLACES.index("start")
GARAGE = PLACES.index("garage")

# The cars in seat order, and the streets on which each one's garages lie.
CARS = ("blue", "green", "red", "yellow")
GARAGES = tuple(
    (STREETS.index(one), STREETS.index(other))
    for one, other in (("4AB", "1CD"), ("A12", "D34"), ("1AB", "4CD"), ("D12", "A34"))
)


def _ends(street: str) -> tuple[int, ...]:
    shared = street[0]
    names = [shared + end if shared.isalpha() else end + shared for end in street[1:]]
    return tuple(CROSSINGS.index(name) for name in names)


# The two crossings of each street, and the streets that meet at each crossing.
ENDS = tuple(_ends(street) for street in STREETS)
MEETING = tuple(
    bytes(street for street in range(len(STREETS)) if crossing in ENDS[street])
    for crossing in range(len(CROSSINGS))
)


def moves_to_go(start: int, goal: int) -> bytes:
    """For each place, the moves into the garage on the street `goal`, with lights ignored."""
    moves = bytearray(len(PLACES))
    moves[goal] = 1
    reached = [goal]
    for street in reached:
        for crossing in ENDS[street]:
            for neighbour in MEETING[crossing]:
                if not moves[neighbour]:
                    moves[neighbour] = moves[street] + 1
                    reached.append(neighbour)
    moves[START] = moves[start] + 1
    return bytes(moves)


# Worked out once, so that a game starts within one of the board's slices.
USUAL_TRIPS = {trip: moves_to_go(*trip) for both in GARAGES for trip in (both, (both[1], both[0]))}


class Car:
    """What never changes about a car: its colour, its seat (from 0) and its trip."""

    def __init__(self, colour: str, start: str, goal: str | None = None) -> None:
        """Without a `goal`, the car goes from one of its usual garages to the other."""
        self.colour = colour
        self.seat = index_of("car", colour, CARS)
        one, other = STREETS[GARAGES[self.seat][0]], STREETS[GARAGES[self.seat][1]]
        if goal is None and start not in (one, other):
            gaps = {"car": colour, "one": one, "other": other, "word": start}
            raise RuleError("{car} starts on {one} or {other}, not on {word}", **gaps)
        if start == goal:
            raise RuleError("the garages of {car} must lie on two different streets", car=colour)
        self.start = index_of("street", start, STREETS)
        self.goal = index_of("street", goal or (other if start == one else one), STREETS)
        self.has_usual_garages = (
            self.start in GARAGES[self.seat] and self.goal in GARAGES[self.seat]
        )
        self.to_go = USUAL_TRIPS.get((self.start, self.goal)) or moves_to_go(self.start, self.goal)

    def __str__(self) -> str:
        trip = "" if self.has_usual_garages else " to " + STREETS[self.goal]
        return f"{self.colour} {STREETS[self.start]}{trip}"
