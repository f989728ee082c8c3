"""Plays one game of a series, refereed by the rules core."""

import hashlib
import itertools
import numbers
import random
import reprlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal

from host_sim.analysis.lab.plan import Series
from host_sim.analysis.lab.roster import Entrant, failure_in
from host_sim.core.errors import InputError
from host_sim.core.words.text import Text
from lightboard.chance import Chance
from lightboard.rules import Game


@dataclass(frozen=True)
class Outcome:
    """What the lab keeps of a game. Players are numbered in seat order."""

    bots: tuple[str, ...]
    first: int | None
    winners: tuple[int, ...]  # all players, if the game was stopped
    stopped: bool
    endings: tuple[Text, ...]  # the names of the study's endings that this game met
    rounds: int
    lead_changes: int


def play_game(series: Series, number: int) -> Outcome:
    """Play that game of the series. The seed and the number alone decide how it goes."""
    random.seed(_seed(series, number, "random"))  # for designers' bots that draw from `random`
    lots = Chance(_seed(series, number, "deal"))
    waiting = list(series.entrants)
    seated = [waiting.pop(lots.below(len(waiting))) for _ in series.seats]
    game, study = series.new_game(lots), series.study
    first = study.first_player(game)
    players = [_Player(series, number, seat, entrant) for seat, entrant in enumerate(seated)]
    leaders = []
    while not game.over and game.rounds != study.DESIGN.round_limit:
        game.reveal([player.choose(game, "pick") for player in players])
        while game.driver is not None:
            game.drive(players[game.driver].choose(game, "move"))
        progress = study.progress(game)
        if progress.count(max(progress)) == 1:
            leaders.append(progress.index(max(progress)))
    return Outcome(
        bots=tuple(entrant.name for entrant in seated),
        first=first,
        winners=game.winners or tuple(range(game.players)),
        stopped=not game.over,
        endings=tuple(ending.name for ending in study.DESIGN.endings if ending.has_come(game)),
        rounds=game.rounds,
        lead_changes=sum(before != after for before, after in itertools.pairwise(leaders)),
    )


class _Player:
    """A bot in its seat. Whatever a designer's bot gets wrong becomes one line for the designer."""

    def __init__(self, series: Series, number: int, seat: int, entrant: Entrant) -> None:
        self._entrant = entrant
        self._study = series.study
        self._seat = seat
        self._game_number = number + 1
        with self._blamed(rounds=0):
            self._bot = entrant.maker(series.game)(Chance(_seed(series, number, f"seat {seat}")))

    def choose(self, game: Game, what: Literal["pick", "move"]) -> int:
        legal = (game.legal_picks if what == "pick" else game.legal_moves)(self._seat)
        with self._blamed(game.rounds):
            choice = getattr(self._bot, what)(game.view(self._seat))
            if isinstance(choice, Iterator):
                choice = next((step for step in choice if step is not None), None)
        if isinstance(choice, numbers.Integral) and int(choice) in legal:
            return int(choice)
        names = (f"{one} ({self._study.choice_name(one, what == 'move')})" for one in legal)
        raise InputError(
            "{bot}: {method}() chose {choice} in game {game}, round {round}, "
            "but the legal choices are {legal}",
            bot=self._entrant.name,
            method=what,
            choice=reprlib.repr(choice),
            game=self._game_number,
            round=game.rounds + 1,
            legal=", ".join(names),
        )

    @contextmanager
    def _blamed(self, rounds: int) -> Iterator[None]:
        try:
            yield
        except (Exception, SystemExit) as error:
            if self._entrant.file is None:
                raise
            raise InputError(
                "{cause} (in game {game}, round {round})",
                cause=failure_in(self._entrant.file, error),
                game=self._game_number,
                round=rounds + 1,
            ) from None


def _seed(series: Series, number: int, purpose: str) -> bytes:
    return hashlib.blake2b(f"{series.seed} {number} {purpose}".encode(), digest_size=12).digest()
