"""Plays one game of a series, refereed by the rules core."""

import hashlib
import itertools
import numbers
import random
import reprlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from host_sim.errors import InputError
from host_sim.lab.roster import Entrant, describe_failure
from host_sim.lab.study import Series
from lightboard.chance import Chance
from lightboard.rules import Reststrom, TrafficLights
from lightboard.rules.city import GARAGE
from lightboard.rules.reststrom import CHIPS
from lightboard.rules.traffic import MOVES, pick_name

# Reststrom can go on for ever between stubborn bots. Traffic Lights always ends sooner than this.
ROUND_LIMIT = 200


@dataclass(frozen=True)
class Outcome:
    """What the lab keeps of a game. Players are numbered in seat order."""

    bots: tuple[str, ...]
    first: int | None
    winners: tuple[int, ...]  # all players, if the game was stopped
    stopped: bool
    arrived: bool
    rounds: int
    lead_changes: int


def play_game(series: Series, number: int) -> Outcome:
    """Play that game of the series. The seed and the number alone decide how it goes."""
    random.seed(_seed(series, number, "random"))  # for designers' bots that draw from `random`
    deal = Chance(_seed(series, number, "deal"))
    waiting = list(series.entrants)
    seated = [waiting.pop(deal.below(len(waiting))) for _ in series.seats]
    game = _new_game(series, deal)
    first = game.first if isinstance(game, TrafficLights) else None
    players = [_Player(series, number, seat, entrant) for seat, entrant in enumerate(seated)]
    leaders = []
    while not game.over and game.rounds < ROUND_LIMIT:
        _play_round(game, players)
        standing = _standing(game)
        if standing.count(max(standing)) == 1:
            leaders.append(standing.index(max(standing)))
    return Outcome(
        bots=tuple(entrant.name for entrant in seated),
        first=first,
        winners=game.winners or tuple(range(game.players)),
        stopped=not game.over,
        arrived=isinstance(game, TrafficLights) and GARAGE in game.places,
        rounds=game.rounds,
        lead_changes=sum(before != after for before, after in itertools.pairwise(leaders)),
    )


class _Player:
    """A bot in its seat. Whatever a designer's bot gets wrong becomes one line for the designer."""

    def __init__(self, series: Series, number: int, seat: int, entrant: Entrant) -> None:
        self._entrant = entrant
        self._seat = seat
        self._game_number = number + 1
        with self._blamed(rounds=0):
            self._bot = entrant.maker(series.game)(Chance(_seed(series, number, f"seat {seat}")))

    def choose(self, game: Reststrom | TrafficLights, what: str, legal: list[int]) -> int:
        with self._blamed(game.rounds):
            choice = getattr(self._bot, what)(game.view(self._seat))
            if isinstance(choice, Iterator):
                choice = next((step for step in choice if step is not None), None)
        if isinstance(choice, numbers.Integral) and int(choice) in legal:
            return int(choice)
        allowed = ", ".join(f"{one} ({_in_words(game, what, one)})" for one in legal)
        raise InputError(
            f"{self._entrant.name}: {what}() chose {reprlib.repr(choice)} "
            f"{self._when(game.rounds)}, but the legal {what}s are {allowed}"
        )

    @contextmanager
    def _blamed(self, rounds: int) -> Iterator[None]:
        try:
            yield
        except (Exception, SystemExit) as error:
            if self._entrant.file is None:
                raise
            failure = describe_failure(self._entrant.file, error)
            raise InputError(f"{failure} ({self._when(rounds)})") from None

    def _when(self, rounds: int) -> str:
        return f"in game {self._game_number}, round {rounds + 1}"


def _seed(series: Series, number: int, purpose: str) -> bytes:
    return hashlib.blake2b(f"{series.seed} {number} {purpose}".encode(), digest_size=12).digest()


def _new_game(series: Series, deal: Chance) -> Reststrom | TrafficLights:
    rules: dict[str, Any] = series.rules
    if series.game == Reststrom.name:
        return Reststrom(**rules)
    cars = [(colour, deal.choice(garages)) for colour, garages in series.seats]
    return TrafficLights(cars, first=deal.choice(cars)[0], **rules)


def _play_round(game: Reststrom | TrafficLights, players: list[_Player]) -> None:
    picks = [
        player.choose(game, "pick", game.legal_picks(seat)) for seat, player in enumerate(players)
    ]
    if isinstance(game, Reststrom):
        game.play(picks)
        return
    game.reveal(picks)
    while game.driver is not None:
        game.drive(players[game.driver].choose(game, "move", game.legal_moves(game.driver)))


def _standing(game: Reststrom | TrafficLights) -> list[int]:
    if isinstance(game, Reststrom):
        return game.scores
    return [-game.to_go(player) for player in range(game.players)]


def _in_words(game: Reststrom | TrafficLights, what: str, choice: int) -> str:
    if isinstance(game, Reststrom):
        return CHIPS[choice]
    return pick_name(choice) if what == "pick" else MOVES[choice].replace("-", "stay")
