"""What a game tells the lab: how to set its games up, and what to measure in them."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, Protocol

from host_sim.core.words.text import Text
from lightboard.bots import Bot
from lightboard.chance import Chance
from lightboard.rules import Game


class SeatChoice(NamedTuple):
    """A seat that `--cars` has chosen, and the starts that its player may be given by lot."""

    name: Text
    starts: tuple[str, ...] = ()


class Question(NamedTuple):
    """What the report asks of the rules, the figure behind its answer, and what a no means."""

    question: Text
    detail: Text
    fault: Text


class Ending(NamedTuple):
    """A way in which at least the share `least` of games should end. Its texts get a `share`."""

    name: Text
    has_come: Callable[[Game], bool]
    least: float
    asks: Question
    standard: Text  # the sentence in which the report states `least`


class Loophole(NamedTuple):
    """A bot that avoids playing the game as meant. It should lose against each of its `rivals`."""

    group: str  # its figures' key in JSON and CSV
    bot: str
    rivals: tuple[str, ...]
    title: Text
    caption: Text
    asks: Question  # its detail gets the highest `share`, and that `rival`


class StudyDesign(NamedTuple):
    """What the lab plays unless it is told otherwise, and what it looks for."""

    question: Text  # the report's heading, with the `count` of players
    lead: Text  # what it means to be in the lead
    bots: str
    games: int  # about a minute's worth on two cores
    versus: tuple[str, ...] = ()
    round_limit: int | None = None  # where a game that could go on for ever is stopped
    reference_bots: Mapping[str, type[Bot]] = {}
    endings: tuple[Ending, ...] = ()
    loopholes: tuple[Loophole, ...] = ()
    credit: Text | None = None


class Study(Protocol):
    """Each game's `study` module is one."""

    DESIGN: StudyDesign

    def read_seats(self, text: str | None) -> tuple[SeatChoice, ...]:
        """The seats that `--cars` gives, in their order round the table, or the usual ones."""

    def draw_headers(self, seats: Sequence[SeatChoice], chance: Chance) -> dict[str, str]:
        """The headers that set up one game, with all that the seats leave open drawn by lot."""

    def first_player(self, game: Game) -> int | None:
        """Who goes first in a new game, if anyone does."""

    def progress(self, game: Game) -> list[int]:
        """How far each player has come. The highest leads."""

    def choice_name(self, choice: int, is_move: bool) -> str:
        """A pick or a move, as a designer would write it."""

    def remark_on(self, game: Game, bot: str) -> Text | None:
        """What a reader should know about how that bot plays under these rules."""
