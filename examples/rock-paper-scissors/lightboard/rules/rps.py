"""The rules of rock, paper, scissors. The first to win three rounds wins the game."""

from ..const import const
from .errors import index_of
from .game import Game

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence

SHAPES = ("rock", "paper", "scissors")  # each beats the one before it, and rock beats scissors
TARGET = 3


class RockPaperScissors(Game):
    """One game. A pick is a shape's place in SHAPES."""

    name = "rps"
    PLAYERS = (2,)

    def __init__(self, given: "Mapping[str, str]") -> None:
        super().__init__(given)
        self.scores = [0] * self.players

    def legal_picks(self, player: int) -> list[int]:
        return [] if self.over else [0, 1, 2]

    def settle(self, picks: "Sequence[int]") -> None:
        if picks[0] != picks[1]:
            winner = 0 if picks[0] == (picks[1] + 1) % 3 else 1
            self.scores[winner] += 1
            if self.scores[winner] == TARGET:
                self.winners = (winner,)

    def result(self) -> dict[str, object]:
        return dict(super().result(), scores=self.scores[:])

    def read_round(self, line: str) -> tuple[list[int], list[int]]:
        return [index_of("shape", word, SHAPES) for word in line.split()], []

    def write_round(self, picks: "Sequence[int]", moves: "Sequence[int]") -> str:
        return " ".join(SHAPES[pick] for pick in picks)

    def snapshot(self) -> bytes:
        return bytes(self.scores)

    def restore(self, snapshot: bytes) -> None:
        self.scores = list(snapshot)
