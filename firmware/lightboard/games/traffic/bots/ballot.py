"""What a player is after, and so what each pick is worth: its own time, and its rivals'."""

from ....const import const
from ....rules.city import START
from ....rules.traffic import GREEN, RED, crossing_of, vote_of
from .outlook import ROUND, moves_left

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Generator, Sequence

    from ....chance import Chance
    from ....rules import TrafficLights
    from ....table.bot import Pace
    from .outlook import Outlook

# What a car's own time is worth to its player. All other stakes are on this scale.
RACING = 16
PARKED = 1

# A rival who is this far behind the leader is half as much of a threat.
_HALF_THE_THREAT = 5 * ROUND // 2
_SAFE_WAY = ROUND // 2  # a way with less waiting than this is worth any lead in energy

CERTAIN = 255  # so that odds fit in a byte
_BEST = const(1024)
_UNLIKELY = CERTAIN // 20

# What each piece of work costs, for the pace.
_PER_LIGHT = const(5)
_PER_GUESS = const(3)
_PER_CASE = const(5)
_PER_CAR_IN_A_CASE = const(6)


def is_in_race(game: "TrafficLights", player: int) -> bool:
    """Whether driving can still help that player to win."""
    return not _energy_decides(game) or game.to_go(player) <= moves_left(game, player)


def is_parked(game: "TrafficLights", player: int) -> bool:
    """Whether the car has let a round pass in its start garage."""
    return game.rounds > 0 and game.places[player] == START


def should_park(game: "TrafficLights", player: int, outlook: "Outlook") -> bool:
    """Whether to guard a slim lead in energy, which wins if nobody arrives, and only block."""
    if not _energy_decides(game):
        return False
    rivals = [rival for rival in range(game.players) if rival != player]
    lead = game.energy[player] - max(game.energy[rival] for rival in rivals)
    racers = sum(is_in_race(game, rival) and not is_parked(game, rival) for rival in rivals)
    waits = outlook.time - ROUND * game.to_go(player)
    # One rival can be stopped, but hardly two.
    return lead in (0, 1) and racers <= 1 and waits >= _SAFE_WAY


def faces_parked_winner(game: "TrafficLights", player: int) -> bool:
    """Whether a car that sits in its garage will beat the player, should nobody arrive."""
    return _energy_decides(game) and any(
        is_parked(game, rival) and game.energy[rival] > game.energy[player]
        for rival in range(game.players)
    )


def has_just_blocked(game: "TrafficLights", player: int) -> bool:
    """Whether the player's last card was for red, as far as the table could see."""
    if not game.last_picks:
        return False
    pick = game.last_picks[player]
    return vote_of(pick) == RED if game.lights == "vote" else not game.is_green(crossing_of(pick))


def stakes_of(
    game: "TrafficLights", outlooks: "Sequence[Outlook]", player: int, haste: int, spite: int
) -> list[int]:
    """What a delay to each car is worth to the player, who shares `spite` out by threat."""
    stakes = [0] * game.players
    if is_in_race(game, player):
        stakes[player] = -haste
    rivals = [rival for rival in range(game.players) if rival != player and is_in_race(game, rival)]
    if rivals:
        threats = odds_of([-outlooks[rival].time for rival in rivals], _HALF_THE_THREAT)
        for rival, threat in zip(rivals, threats):
            stakes[rival] = spite * threat // CERTAIN
    return stakes


def _energy_decides(game: "TrafficLights") -> bool:
    # A bot's wooden car is pushed along whether it likes it or not.
    return game.nobody == "energy" and game.moves == "board"


def odds_of(scores: list[int], halving: int) -> list[int]:
    """Odds that add up to about CERTAIN, and halve for each `halving` that a score falls short."""
    best = max(scores)
    weights = []
    for score in scores:
        halvings, rest = divmod(best - score, halving)
        weights.append((_BEST - _BEST * rest // (2 * halving)) >> min(halvings, 11))
    total = sum(weights)
    return [CERTAIN * weight // total for weight in weights]


def draw(odds: list[int], chance: "Chance") -> int:
    """An index, drawn by those odds. Every index takes the same time, so none shows."""
    ticket = chance.below(sum(odds))
    index = 0
    for share in odds:
        ticket -= share
        index += ticket >= 0
    return index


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
