"""Traffic Lights on the lamps: the standing picture, the reveal and a move."""

from ..rules import traffic
from ..rules.city import CORNERS, CROSSINGS, ENDS, GARAGE, GARAGES, LIGHTS, START, STREETS
from ..rules.traffic import STAY, Car, TrafficLights, crossing_of, vote_of
from .canvas import Canvas
from .gauges import DIAL, draw_count
from .palette import BRIGHT, DIM, FAINT, FULL, GREEN, RED, SEATS, SOFT, WHITE
from .rhythms import BLINK, BREATHE, FLICKER, HEARTBEAT, PULSE, THROB
from .seat_looks import SEAT_LAMPS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

# Making a name is slow on a Pico, so these are made once.
_ARMS = tuple("arms " + name for name in CROSSINGS)
_STREETS = tuple("street " + name for name in STREETS)
_GARAGES = {street: "garage " + STREETS[street] for both in GARAGES for street in both}
_ENERGY = ("energy 1", "energy 2", "energy 3", "energy 4")
_FIRST = ("first 1", "first 2", "first 3", "first 4")
_CALL_KEYS = ("B4", "A2", "C1", "D3")


class RaceScene:
    """Draws the city. A drawing yields 0 to breathe, or the ms for which its picture stays."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._has_streets = canvas.has(_STREETS[0])
        self.move_ms = 500 if self._has_streets else 750

    def draw(
        self,
        game: TrafficLights,
        choosing: "Sequence[int]" = (),
        chosen: "Sequence[int | None]" = (),
        moved: int | None = None,
    ) -> "Iterator[int]":
        """A game in progress, with the moves that are chosen and the one just made."""
        yield from self._draw_city(game)
        self._draw_round(game)
        for player, move in enumerate(chosen):
            if move is not None:
                self._mark(game.cars[player], game.places[player] if move == STAY else move, BLINK)
        if moved is not None:
            self._mark(game.cars[moved], game.places[moved], THROB)

    def look(self, game: TrafficLights, player: int) -> "Iterator[int]":
        """The cards that a player has left, among the cars."""
        yield from self.draw(game)
        yield 0
        colour = SEATS[game.cars[player].seat]
        for crossing in LIGHTS:
            self._canvas.light(
                CROSSINGS[crossing], colour, BRIGHT * (game.held[player] >> crossing & 1)
            )
        yield 2000

    def draw_call(self, game: TrafficLights, marked: "Sequence[int]") -> "Iterator[int]":
        """The keys that name the winners of a wooden race."""
        for player, car in enumerate(game.cars):
            level, rhythm = (FULL, HEARTBEAT) if player in marked else (SOFT, b"")
            self._canvas.light(_CALL_KEYS[car.seat], SEATS[car.seat], level, rhythm)
        yield 0

    def draw_end(self, game: TrafficLights, tally: "Sequence[int]") -> "Iterator[int]":
        """The city as the game left it. Each seat's quarter of the clock counts its games won."""
        yield from self._draw_city(game)
        if not game.winners:
            self._draw_round(game)
        for car, wins in zip(game.cars, tally):
            quarter = range(3 * car.seat, 3 * car.seat + 3)
            draw_count(self._canvas, "round", DIAL, quarter, wins, SEATS[car.seat], SOFT)

    def reveal(self, before: TrafficLights, after: TrafficLights) -> "Iterator[int]":
        """Three, two, one, then each seat's pick, from the first player on."""
        canvas = self._canvas
        for beat in range(3):
            canvas.put_out("round")
            canvas.pips("round", DIAL, [pip for pip in range(DIAL) if pip % 3 >= beat], WHITE, SOFT)
            yield 280
        canvas.clear()
        for crossing, name in enumerate(CROSSINGS):
            canvas.light(name, GREEN if before.is_green(crossing) else RED, FAINT)
            if crossing % 8 == 7:
                yield 0
        for turn in range(before.players):
            player = (before.first + turn) % before.players
            self._draw_pick(before.cars[player], after.last_picks[player], FULL)
            yield 750
            self._draw_pick(before.cars[player], after.last_picks[player], DIM)

    def fanfare(self, game: TrafficLights) -> "Iterator[int]":
        """The winners' colours run round the clock."""
        for pip in range(DIAL if game.winners else 0):
            car = game.cars[game.winners[pip % len(game.winners)]]
            self._canvas.pips("round", DIAL, (pip,), SEATS[car.seat], SOFT)
            yield 40

    def _draw_city(self, game: TrafficLights) -> "Iterator[int]":
        canvas = self._canvas
        picked = [crossing_of(pick) for pick in game.last_picks]
        for crossing, name in enumerate(CROSSINGS):
            # The lights of the last reveal stand out until the next.
            level = BRIGHT if crossing in picked else DIM if crossing in CORNERS else SOFT
            if not game.is_green(crossing):
                canvas.light(name, RED, level)
            elif self._has_streets:
                canvas.light(name, GREEN, level)
                canvas.light(_ARMS[crossing], GREEN, FAINT - 1)
            else:
                canvas.light(name, GREEN, level, BREATHE)
            if crossing % 4 == 3:
                yield 0
        if game.moves == "board" and self._has_streets:
            self._draw_cars(game)
            yield 0

    def _draw_cars(self, game: TrafficLights) -> None:
        canvas = self._canvas
        lamps = [_lamp_at(car, place) for car, place in zip(game.cars, game.places)]
        for player, car in enumerate(game.cars):
            colour, lamp = SEATS[car.seat], lamps[player]
            canvas.pips(_ENERGY[car.seat], DIAL, range(game.energy[player]), colour, DIM - 2)
            canvas.light(_lamp_at(car, GARAGE), colour, DIM)
            here = [other for other in range(game.players) if lamps[other] == lamp]
            rhythm = (
                HEARTBEAT if player in game.winners else THROB if player == game.driver else PULSE
            )
            if len(here) > 2:
                canvas.take_turns(lamp, [SEATS[game.cars[p].seat] for p in here], FULL, THROB)
            else:
                canvas.pips(lamp, len(here), (here.index(player),), colour, FULL, rhythm)

    def _draw_round(self, game: TrafficLights) -> None:
        current = game.rounds if game.over else game.rounds + 1
        draw_count(self._canvas, "round", DIAL, range(DIAL), current, WHITE, DIM - 2)
        # Wooden cars drive once the round has counted, so their first player is the one before.
        behind = 1 if game.moves == "hand" and game.rounds else 0
        self._canvas.light(_FIRST[game.cars[game.first - behind].seat], WHITE, SOFT)

    def _draw_pick(self, car: Car, pick: int, level: int) -> None:
        canvas, crossing, vote = self._canvas, crossing_of(pick), vote_of(pick)
        canvas.light(SEAT_LAMPS[car.seat], SEATS[car.seat], level)
        canvas.light(_ENERGY[car.seat], SEATS[car.seat], level // 9 * 2)
        green = vote == traffic.GREEN
        rhythm = THROB if green and not self._has_streets else b""
        canvas.light(CROSSINGS[crossing], GREEN if green else RED if vote else WHITE, level, rhythm)
        canvas.light(_ARMS[crossing], GREEN, level // 4 if green else 0)

    def _mark(self, car: Car, place: int, rhythm: bytes) -> None:
        colour = SEATS[car.seat]
        if self._has_streets:
            self._canvas.light(_lamp_at(car, place), colour, FULL, rhythm)
        elif place != START:
            # A garage has no lamp of its own: its street flickers.
            for crossing in ENDS[car.goal if place == GARAGE else place]:
                self._canvas.light(
                    CROSSINGS[crossing], colour, FULL, FLICKER if place == GARAGE else rhythm
                )


def _lamp_at(car: Car, place: int) -> str:
    if place in (START, GARAGE):
        return _GARAGES[car.start if place == START else car.goal]
    return _STREETS[place]
