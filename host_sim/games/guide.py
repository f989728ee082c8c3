"""The part of a presenter that knows how the simulator explains a game and lets one click on it.

Seats count from 1. A `game` has the options of the one on the board, and no rounds: how it stands
is in the status alone, which never runs ahead of the lamps.
"""

from typing import TYPE_CHECKING, NamedTuple, Protocol

from host_sim.artwork.lamp_plan import LampPlan
from host_sim.artwork.shapes import Point
from lightboard.rules import Game

if TYPE_CHECKING:
    from lightboard.status import Status

# The names of the keys that make up a pick so far, such as `("B3", "go")`.
Pick = tuple[str, ...]


class Spot(NamedTuple):
    """A place on the board, in mm, and the keys that a click on it presses."""

    at: Point
    keys: tuple[str, ...]
    ringed: bool = False
    buttons: tuple[tuple[str, str], ...] = ()  # offered below it: each one's text and key


class Parked(NamedTuple):
    """A seat's piece: its middle in mm, whether it points north–south, and its share of room."""

    seat: int
    at: Point
    upright: bool
    size: float = 1


class Pieces:
    """What stands on the board beside the lamps. In this class, nothing does."""

    by_hand = False  # whether the players move them, and not the simulator

    def __init__(self) -> None:
        # Each seat's place: by hand, before the first round and after each. The last is current.
        self.places: list[dict[int, int]] = [{}]

    def follow(self, status: "Status", game: Game) -> None:
        """Keep up with the game on the board."""

    def parked(self) -> list[Parked]:
        """Where the pieces stand."""
        return []

    def near(self, _point: Point, /) -> int | None:
        """The seat whose piece a hand at this point would pick up."""
        return None

    def put_down(self, seat: int, point: Point) -> None:
        """Put a seat's piece on the nearest place for it."""

    def facts(self, _seat: int, _lang: str, /) -> list[str]:
        """What the players keep track of for a seat, since the board does not."""
        return []


class Guide(Protocol):
    """Each game's `guide` module is one. Its texts may hold the marks `[ok]` and `<red>`."""

    @property
    def MODES(self) -> tuple[str, ...]:  # noqa: N802
        """The menu's modes that use this game's sheet, beside the game itself."""

    def in_brief(self, game: Game, lang: str, /) -> list[str]:
        """The rules in a few lines. The status adds the rules that differ."""

    def mouse_help(self, game: Game, lang: str, /) -> list[str]:
        """What a click on the board does."""

    def key_name(self, seat: int, key: int, /) -> str:
        """What a key that is no command stands for, or nothing."""

    def pick_after(self, game: Game, pick: Pick, name: str, /) -> Pick:
        """The pick as the board has it, once a key other than `ok` and `back` is pressed."""

    def pick_words(self, pick: Pick, lang: str, /) -> str:
        """A pick as a player would say it."""

    def spots(
        self, plan: LampPlan, status: "Status", game: Game, seat: int, pick: Pick, lang: str, /
    ) -> list[Spot]:
        """Where a person can click now."""

    def pieces(self, plan: LampPlan, /) -> Pieces:
        """The game's wooden pieces."""
