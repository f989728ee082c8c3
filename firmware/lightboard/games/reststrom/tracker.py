"""The referee for Reststrom with real chips."""

from ...const import const
from ...display.seat_looks import AWAITED, READY
from ...keys import BACK, OK, chip_at
from ...table.match import Match, Phase
from .duel import Duel

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence


class Tracking(Phase):
    """Any one pad keys in its own chip, the other player's, and `ok`. Nothing is secret."""

    def __init__(self, match: Match) -> None:
        super().__init__(match)
        self.chips: list[int | None] = [None, None]  # by player
        self._keying_seat = 0
        self._is_confirmed = False

    def count(self) -> int:
        """How many chips have been keyed in."""
        return 2 - self.chips.count(None)

    def next_player(self, seat: int) -> int | None:
        """Whose chip that seat would key in now."""
        own = self.match.player_at(seat) or 0  # a pad where nobody sits begins with player 0
        if not self.has_chosen(seat):
            return own
        return 1 - own if self.count() == 1 else None

    def key(self, seat: int, key: int) -> bool:
        if self._is_confirmed:
            return False
        self.match.show_hand(None)  # which also has the chips drawn
        if key == BACK:
            self.chips = [None, None]
        elif key != OK:
            return self._key_in(seat, chip_at(key))
        elif self.count():
            self._is_confirmed = self.count() == 2
            return self._is_confirmed
        else:
            self.match.show_hand(self.match.player_at(seat) or 0)
        return True

    def has_chosen(self, seat: int) -> bool:
        return seat == self._keying_seat and self.count() > 0 and not self._is_confirmed

    def withdraw(self, seat: int) -> None:
        if self.has_chosen(seat):
            self.key(seat, BACK)

    def signal(self, player: int) -> int:
        return READY if self._is_confirmed else AWAITED

    def is_complete(self) -> bool:
        return self._is_confirmed

    def advance(self) -> bool:
        if not self._is_confirmed or self.match.playback.is_busy:
            return False
        self.match.reveal([chip or 0 for chip in self.chips])
        return True

    def _key_in(self, seat: int, chip: int | None) -> bool:
        player = self.next_player(seat)
        if player is None:
            self.chips = [None, None]  # a third chip: `ok` must not count the two before it
        if player is None or chip not in self.game.legal_picks(player):
            return False
        if not self.has_chosen(seat):  # a chip from a second pad starts the round afresh
            self.chips, self._keying_seat = [None, None], seat
        self.chips[player] = chip
        return True


class Tracker(Duel):
    """A duel whose chips are real. Any pad can work it."""

    has_count_in = False

    def begin_round(self) -> Phase:
        return Tracking(self)

    def chips_on_table(self) -> "Sequence[int | None]":
        if isinstance(self.phase, Tracking) and self.phase.count():
            return self.phase.chips
        return super().chips_on_table()

    def has_a_say(self, seat: int) -> bool:
        return True

    def needs_pad(self, seat: int) -> bool:
        return False
