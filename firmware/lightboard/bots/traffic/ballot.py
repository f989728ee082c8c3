"""What each pick is worth to a player: the time that it gains, and the time that rivals lose."""

from ...const import const
from ...rules.traffic import GREEN, RED, crossing_of, vote_of
from .odds import CERTAIN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Sequence

    from ...rules import TrafficLights
    from ..pace import Pace
    from .outlook import Outlook

_UNLIKELY = CERTAIN // 20

# What each piece of work costs, for the pace.
_PER_LIGHT = const(5)
_PER_GUESS = const(3)
_PER_CASE = const(5)
_PER_CAR_IN_A_CASE = const(6)


class Ballot:
    """One round's picks, judged light by light."""

    def __init__(
        self, game: "TrafficLights", outlooks: "Sequence[Outlook]", holders: bytearray, pace: "Pace"
    ) -> None:
        self._pace = pace
        self._game = game
        self._outlooks = outlooks
        self._holders = holders
        # What a pick adds to its crossing, and what that counts in the vote.
        self._votes = ((RED, -1), (GREEN, 1)) if game.lights == "vote" else ((0, 1),)
        # For each rival that is reckoned with, the odds of each pick.
        self.guesses: list[tuple[int, bytearray]] = []

    def judge(
        self, player: int, picks: list[int], stakes: list[int]
    ) -> "Generator[None, None, list[int]]":
        """In slices, the worth of each of those picks to the player."""
        pace = self._pace
        worth = []
        judged = -1
        gains = [0] * 3  # by vote: none, red, green
        for pick in picks:
            light = crossing_of(pick)
            if light != judged:
                judged = light
                gains[0] = gains[1] = gains[2] = 0
                if pace.pause_before(_PER_LIGHT + _PER_GUESS * len(self.guesses)):
                    yield None
                cars = [
                    (stake, outlook)
                    for stake, outlook in zip(stakes, self._outlooks)
                    if stake and outlook.depends_on(light)
                ]
                for odds, votes, holders in self._cases(light) if cars else ():
                    if pace.pause_before(_PER_CASE + _PER_CAR_IN_A_CASE * len(cars)):
                        yield None
                    without = self._weigh(cars, light, votes, holders)
                    holders = self._spend(holders, player)
                    for colour, vote in self._votes:
                        value = self._weigh(cars, light, votes + vote, holders)
                        gains[colour // RED] += odds * (value - without)
            worth.append(gains[vote_of(pick) // RED] // CERTAIN)
        return worth

    def _cases(self, light: int) -> list[tuple[int, int, int]]:
        """What the rivals may do at a light: the odds, their votes' sum, and who keeps a card."""
        cases = [(CERTAIN, 0, self._holders[light])]
        for rival, guess in self.guesses:
            for index in range(len(cases)):
                odds, votes, holders = cases[index]
                elsewhere = odds
                for colour, vote in self._votes:
                    here = odds * guess[light + colour] // CERTAIN
                    if here >= _UNLIKELY:
                        elsewhere -= here
                        cases.append((here, votes + vote, self._spend(holders, rival)))
                cases[index] = (elsewhere, votes, holders)
        return cases

    def _spend(self, holders: int, player: int) -> int:
        return holders & ~(1 << player) if self._game.cards == "discard" else holders

    def _weigh(
        self, cars: "list[tuple[int, Outlook]]", light: int, votes: int, holders: int
    ) -> int:
        green = self._game.green >> light & 1
        if self._game.lights == "toggle":
            green ^= votes & 1
        elif votes:
            green = votes > 0
        value = 0
        for stake, outlook in cars:
            value += stake * outlook.delay_if(light, green, holders)
        return value
