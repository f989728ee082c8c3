"""The referee for Reststrom with real chips."""

from ...const import const
from ...display.seat_looks import ACCEPTED, REFUSED
from ...keys import BACK, OK, chip_at
from .duel import Duel

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence


class Tracker(Duel):
    """Any one pad keys in its own chip, the other player's, and `ok`. Nothing is secret."""

    is_secret = False

    def begin_round(self) -> None:
        super().begin_round()
        self.keyed: list[int | None] = [None, None]
        self._keying_seat = 0

    def chips_on_table(self) -> "Sequence[int | None]":
        return self.keyed if self.count() else super().chips_on_table()

    def has_a_say(self, seat: int) -> bool:
        return True

    def has_chosen(self, seat: int) -> bool:
        return seat == self._keying_seat and self.count() > 0

    def needs_pad(self, seat: int) -> bool:
        return False

    def play_key(self, seat: int, key: int) -> int:
        if self.picks.all_ready():
            return REFUSED
        self.look(None)
        if key == BACK:
            self.keyed = [None, None]
        elif key != OK:
            return self._key_in(seat, chip_at(key))
        elif self.count() == 2:
            for player, chip in enumerate(self.keyed):
                self.picks.hand_in(player, chip or 0)
        else:
            return REFUSED if self.count() else self.look(self.player_at(seat) or 0)
        return ACCEPTED

    def withdraw(self, seat: int) -> None:
        if self.has_chosen(seat):
            self.play_key(seat, BACK)

    def count(self) -> int:
        """How many chips have been keyed in."""
        return 2 - self.keyed.count(None)

    def next_player(self, seat: int) -> int | None:
        """Whose chip that seat would key in now."""
        own = self.player_at(seat) or 0  # a pad where nobody sits keys player 1 first
        if not self.has_chosen(seat):
            return own
        return 1 - own if self.count() == 1 else None

    def _key_in(self, seat: int, chip: int | None) -> int:
        player = self.next_player(seat)
        if player is None or chip not in self.record.game.legal_picks(player):
            if player is None:
                self.keyed = [None, None]  # a third chip: `ok` must not count the two before it
            return REFUSED
        if not self.has_chosen(seat):  # another pad starts afresh, since its own chip is the other
            self.keyed, self._keying_seat = [None, None], seat
        self.keyed[player] = chip
        return ACCEPTED
