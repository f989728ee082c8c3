"""Reststrom with secret picks."""

from ...const import const
from ...keys import FIRST_CHIP, chip_at
from ...rules import Game, Record, Reststrom
from ...table.match import Match, Phase
from ...table.secret_picks import Picking
from .bots import reststrom_bot
from .scene import DuelScene

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ...display.stage import Drawing
    from ...table.flow import Context


class ChipPicking(Picking):
    """A pick is one chip."""

    def choose(self, player: int, key: int) -> bool:
        self.picks.choose_card(player, chip_at(key))
        return chip_at(key) in self.game.legal_picks(player)


class Duel(Match):
    """Two seats pick a chip each."""

    has_count_in = True
    make_bot = staticmethod(reststrom_bot)
    shown: Reststrom

    def __init__(self, table: "Context", record: Record) -> None:
        super().__init__(table, record)
        self._scene = DuelScene(table.display.canvas, self.lineup.seats)
        self.signal_lamps = self._scene.signal_lamps(None)

    def begin_round(self) -> Phase:
        return ChipPicking(self)

    @staticmethod
    def pick_keys(seat: int, pick: int) -> list[int]:
        return [FIRST_CHIP + pick]

    def chips_on_table(self) -> "Sequence[int | None]":
        """Each player's chip that all can see."""
        return self.shown.last_picks or (None, None)

    def draw_game(self) -> "Drawing":
        self.signal_lamps = self._scene.signal_lamps(None)
        if self.shows_the_end():
            return self._scene.draw_end(self.shown, self.lineup.tally(self.shown))
        return self._scene.draw(self.shown, self.chips_on_table())

    def draw_reveal(self, after: Game) -> "Drawing":
        assert isinstance(after, Reststrom)
        return self._scene.reveal(self.shown, after, self.has_count_in)

    def draw_hand(self, player: int) -> "Drawing":
        self.signal_lamps = self._scene.signal_lamps(player)
        return self._scene.draw_hand(self.shown, player, self.chips_on_table())
