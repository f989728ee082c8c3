"""Reststrom at the table."""

from ...const import const
from ...keys import FIRST_CHIP, chip_at
from ...rules import Record, Reststrom
from ...table.match import Match
from .scene import DuelScene

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ...display.stage import Drawing
    from ...table.table import Table


class Duel(Match):
    """Two seats pick a chip each, in secret."""

    is_secret = True
    shown: Reststrom

    def __init__(self, table: "Table", record: Record) -> None:
        super().__init__(table, record)
        self._scene = DuelScene(table.canvas, self.lineup.seats)
        self.signal_lamps = self._scene.signal_lamps(None)

    @staticmethod
    def pick_keys(seat: int, pick: int) -> list[int]:
        return [FIRST_CHIP + pick]

    def choose(self, player: int, key: int) -> bool:
        self.picks.choose_card(player, chip_at(key))
        return chip_at(key) in self.record.game.legal_picks(player)

    def reveal(self, picks: list[int]) -> None:
        after = self.shown.copy()
        after.play(picks)
        self.count_round(after)
        self.table.animate(self._scene.reveal(self.shown, after, self.is_secret))

    def chips_on_table(self) -> "Sequence[int | None]":
        """Each player's chip that all can see."""
        return self.shown.last_picks or (None, None)

    def draw_game(self) -> "Drawing":
        self.signal_lamps = self._scene.signal_lamps(None)
        if self.shows_the_end():
            return self._scene.draw_end(self.shown, self.lineup.tally(self.shown))
        return self._scene.draw(self.shown, self.chips_on_table())

    def draw_look(self, player: int) -> "Drawing":
        self.signal_lamps = self._scene.signal_lamps(player)
        return self._scene.look(self.shown, player, self.chips_on_table())
