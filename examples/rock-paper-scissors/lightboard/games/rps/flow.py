"""What the keys do in rock, paper, scissors, and what the lamps show."""

from ...const import const
from ...display.palette import BRIGHT, CHIPS, NORMAL, SEATS
from ...keys import FIRST_CHIP
from ...rules import Game
from ...rules.rps import RockPaperScissors
from ...table.match import Match, Phase
from ...table.secret_picks import Picking

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ...display.stage import Drawing

# Every build has a lamp at each crossing. These are by player.
_POINTS = (("A4", "B4", "C4"), ("D1", "C1", "B1"))
_SHAPES = (("A3", "B3", "C3"), ("D2", "C2", "B2"))


class ShapePicking(Picking):
    """The keys of the red, green and blue chip are rock, paper and scissors."""

    def choose(self, player: int, key: int) -> bool:
        self.picks.choose_card(player, key - FIRST_CHIP)
        return key - FIRST_CHIP in self.game.legal_picks(player)


class ShapeMatch(Match):
    """Each player has a row of points, and a row in which the reveal shows their shape."""

    shown: RockPaperScissors

    def begin_round(self) -> Phase:
        return ShapePicking(self)

    @staticmethod
    def pick_keys(seat: int, pick: int) -> list[int]:
        return [FIRST_CHIP + pick]

    def draw_game(self) -> "Drawing":
        for lamps, seat, score in zip(_POINTS, self.lineup.seats, self.shown.scores):
            for lamp in lamps[:score]:
                self.table.display.canvas.light(lamp, SEATS[seat], NORMAL)
        yield 0

    def draw_reveal(self, after: Game) -> "Drawing":
        for lamps, shape in zip(_SHAPES, after.last_picks):
            self.table.display.canvas.light(lamps[shape], CHIPS[shape], BRIGHT)
        yield 1500  # the picture stays for so many milliseconds
