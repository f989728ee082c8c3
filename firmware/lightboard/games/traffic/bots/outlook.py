"""How long a car may expect to take to its garage, and how each light would change that."""

from ....const import const
from ....rules.city import ENDS, LIGHTS, MEETING, START

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ....rules import TrafficLights
    from ....table.bot import Pace

ROUND = 16  # time is counted in sixteenths of a round
_LONG = const(255)
_NEVER = 16 * _LONG

# How long a light holds a car up, by who has its card: nobody, rivals, the car, both.
# A rival's card can close a green light, or cancel the car's own card at a red one.
_WAIT_AT_RED = const((64, 48, 4, 11))
_WAIT_AT_GREEN = const((0, 16, 0, 2))

_NEIGHBOURS = tuple(
    bytes(sum(ENDS[street]) - crossing for street in streets)
    for crossing, streets in enumerate(MEETING)
)

# What each piece of work costs, for the pace.
OUTLOOK_WORK = const(36)
_PER_SPREAD = const(19)


def card_holders(game: "TrafficLights") -> bytearray:
    """For each crossing, a bit for each player who still has its card."""
    holders = bytearray(16)
    for player, held in enumerate(game.held):
        for light in LIGHTS:
            holders[light] |= (held >> light & 1) << player
    return holders


def moves_left(game: "TrafficLights", player: int) -> int:
    """The most moves that the car can still make, this round's included."""
    energy, last = game.energy[player], game.last_round
    return energy if last is None else min(energy, last - game.rounds)


def likely_place(game: "TrafficLights", player: int) -> int:
    """Where a wooden car stands, at a guess: as far on as the lights and the rounds allow."""
    if not game.rounds:
        return START
    car = game.cars[player]
    moves = bytearray(len(car.to_go))
    moves[car.start] = 1
    reached = [car.start]
    for street in reached:
        for crossing in ENDS[street]:
            if game.green >> crossing & 1 and moves[street] < game.rounds:
                for onward in MEETING[crossing]:
                    if not moves[onward]:
                        moves[onward] = moves[street] + 1
                        reached.append(onward)
    return min((car.to_go[street], moves[street], street) for street in reached)[2]


class Outlook:
    """One car's way from a place to its garage. `time` is how long the best way takes."""

    def __init__(self, game: "TrafficLights", player: int, place: int, holders: bytearray) -> None:
        """While picks are due, look ahead from the reveal; after it, from the next round."""
        car = game.cars[player]
        parked, picking = place == START, game.driver is None
        self._street = car.start if parked else place
        self._goal = car.goal
        self._player = player
        self._reach = moves_left(game, player) - parked - (not picking)
        self._about_to_cross = picking and not parked
        self._moves_before = _moves_before(self._street)
        self._waits = bytearray(16)
        for light in LIGHTS:
            self._waits[light] = self._wait(light, game.green >> light & 1, holders[light])
        self._slack = self._detour = bytearray()
        self.time = ROUND * (1 + parked) + self._best_way(self._waits)

    def study_lights(self, pace: "Pace") -> "Iterator[None]":
        """Find how much longer the best way through each light takes, and the best around it."""
        self._slack, self._detour = bytearray([_LONG] * 16), bytearray(16)
        if self._street == self._goal:
            return
        if pace.pause_before(2 * _PER_SPREAD + 5):
            yield None
        best = self._find_slack()
        for light in LIGHTS:
            if self._slack[light]:
                continue
            if pace.pause_before(_PER_SPREAD):
                yield None
            closed = self._waits[:]
            closed[light] = _LONG
            self._detour[light] = min(self._best_way(closed) - best, _LONG)

    def depends_on(self, light: int) -> bool:
        """Whether anything that happens to that light can change the car's time."""
        return self._slack[light] - self._waits[light] < self._detour[light]

    def delay_if(self, light: int, green: int, holders: int) -> int:
        """The change in time if the reveal leaves that light so, and its cards in those hands."""
        longer = self._wait(light, green, holders) - self._waits[light]
        return min(self._detour[light], self._slack[light] + longer)

    def _find_slack(self) -> int:
        waits = self._waits
        from_car, to_goal = _spread(waits, self._street), _spread(waits, self._goal)
        best = min(to_goal[end] for end in ENDS[self._street])
        for light in LIGHTS:
            through = from_car[light] + to_goal[light] - ROUND - waits[light]
            self._slack[light] = min(through - best, _LONG)
        return best

    def _best_way(self, waits: bytearray) -> int:
        if self._street == self._goal:
            return 0
        to_goal = _spread(waits, self._goal)
        one, other = ENDS[self._street]
        return min(to_goal[one], to_goal[other])

    def _wait(self, light: int, green: int, holders: int) -> int:
        # This is the bots' innermost call. Its frame just fits on the stack: see architecture.md.
        own = holders & 1 << self._player
        wait = (_WAIT_AT_GREEN if green else _WAIT_AT_RED)[2 * (own > 0) + (holders > own)]
        if self._about_to_cross and not self._moves_before[light]:
            # The car passes this light in this very round, or it loses the round.
            wait = 0 if green else wait + ROUND
        # No light holds a car up for longer than it could have driven on.
        longest = ROUND * (self._reach - self._moves_before[light])
        return min(wait, longest) if longest > 0 else 0


def _moves_before(street: int) -> bytearray:
    """For each light, the moves that bring a car from that street to it."""
    one, other = ENDS[street]
    left, right, top, bottom = one & 3, other & 3, one >> 2, other >> 2
    moves = bytearray(16)
    for light in LIGHTS:
        column, row = light & 3, light >> 2
        moves[light] = max(0, left - column, column - right) + max(0, top - row, row - bottom)
    return moves


def _spread(waits: bytearray, street: int) -> list[int]:
    """The least time from a street to each crossing and through it."""
    best = [_NEVER] * 16
    reached = list(ENDS[street])
    for crossing in reached:
        best[crossing] = ROUND + waits[crossing]
    for crossing in reached:
        onward = best[crossing] + ROUND
        for neighbour in _NEIGHBOURS[crossing]:
            if onward + waits[neighbour] < best[neighbour]:
                best[neighbour] = onward + waits[neighbour]
                reached.append(neighbour)
    return best
