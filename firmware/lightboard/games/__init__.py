"""The one list of the ways in which the board plays a game."""

from ..chance import Chance
from ..rules import Game, Record, Reststrom, TrafficLights
from ..table.lineup import joined, set_up
from ..table.match import Match
from ..table.settings import Settings
from .reststrom.duel import Duel
from .reststrom.tracker import Tracker
from .traffic.race import Race


class Mode:
    """A game and its flow. A mode that only referees has no bots, and needs a single pad."""

    def __init__(self, game: type[Game], flow: "type[Match]", referee: str = "") -> None:
        self.name = referee or game.name
        self.game = game
        self.flow = flow
        self.only_referees = bool(referee)
        self.most_seats = max(game.PLAYERS)

    def can_start(self, settings: Settings) -> bool:
        """Whether the seats that are taken suit this mode."""
        taken = len(settings.taken_seats())
        return taken in self.game.PLAYERS or (self.only_referees and taken == 1)

    def headers(self, settings: Settings, chance: Chance) -> dict[str, str]:
        """Those of a game as the menu has set it up."""
        seats = settings.taken_seats()
        headers = {name: settings.word(name) for name, _ in self.game.OPTIONS}
        headers["game"] = self.game.name
        if self.only_referees:
            headers["mode"] = self.name
            seats = seats if len(seats) > 1 else [seats[0] % 2, seats[0] % 2 + 2]
        else:
            headers["players"] = joined(settings.who(seat) for seat in seats)
        far = [seat for seat in seats if settings.word(f"garage {seat + 1}") == "far"]
        headers.update(set_up(self.game, seats, far, settings, chance))
        return headers


MODES = (Mode(Reststrom, Duel), Mode(TrafficLights, Race), Mode(Reststrom, Tracker, "tracker"))


def mode_named(name: str) -> Mode:
    """The mode of that name."""
    return {mode.name: mode for mode in MODES}[name]


def mode_of(record: Record) -> Mode:
    """The mode in which a record is played."""
    for mode in MODES:
        if mode.name == record.headers.get("mode") and mode.game.name == record.game.name:
            return mode
    return mode_named(record.game.name)
