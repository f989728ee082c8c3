"""What the lab measures in Reststrom."""

from collections.abc import Sequence

from host_sim.core.errors import InputError
from host_sim.core.shipped import TABLES
from host_sim.core.words.text import Text
from host_sim.games.study import SeatChoice, StudyDesign
from lightboard.chance import Chance
from lightboard.games.reststrom.bots.table_file import table_name
from lightboard.rules import Game, Reststrom
from lightboard.rules.reststrom import CHIPS

DESIGN = StudyDesign(
    question=Text("Does Reststrom work?"),
    lead=Text("The lead belongs to the higher score."),
    bots="hard,medium",
    games=1500,
    round_limit=200,
)

_NO_TABLE = Text(
    "The hard bot has no table for these numbers. It judges large hands by rule of thumb, "
    "and falls short of best play."
)


def read_seats(text: str | None) -> tuple[SeatChoice, ...]:
    """The two seats, which are always the same."""
    if text is not None:
        raise InputError("--cars is for traffic-lights: Reststrom always has two players")
    return SeatChoice(Text("player 1")), SeatChoice(Text("player 2"))


def draw_headers(seats: Sequence[SeatChoice], chance: Chance) -> dict[str, str]:  # noqa: ARG001
    """No headers: nothing in Reststrom is drawn by lot."""
    return {}


def first_player(game: Game) -> None:
    """None, since both pick at once."""


def progress(game: Game) -> list[int]:
    """The scores."""
    assert isinstance(game, Reststrom)
    return game.scores


def choice_name(choice: int, is_move: bool) -> str:  # noqa: ARG001
    """The chip's colour."""
    return CHIPS[choice]


def remark_on(game: Game, bot: str) -> Text | None:
    """A warning if the bot is `hard` and has no table for these rules."""
    assert isinstance(game, Reststrom)
    name = table_name(game)
    return _NO_TABLE if bot == "hard" and not (name and (TABLES / name).is_file()) else None
