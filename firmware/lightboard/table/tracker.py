"""The referee for Reststrom with real chips."""

from ..display.seat_looks import ACCEPTED, REFUSED
from ..rules.reststrom import CHIPS
from .duel import Duel
from .keys import BACK, OK, chip_at
from .status import command, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from .status import Offer, Status


class Tracker(Duel):
    """Any one pad keys in its own chip, the other player's, and `ok`. Nothing is secret."""

    is_secret = False

    def begin_round(self) -> None:
        super().begin_round()
        self._keyed: list[int | None] = [None, None]
        self._keying_seat = 0

    def chips_on_table(self) -> "Sequence[int | None]":
        return self._keyed if self._count() else super().chips_on_table()

    def has_a_say(self, seat: int) -> bool:
        return True

    def has_chosen(self, seat: int) -> bool:
        return seat == self._keying_seat and self._count() > 0

    def needs_pad(self, seat: int) -> bool:
        return False

    def play_key(self, seat: int, key: int) -> int:
        if self.picks.all_ready():
            return REFUSED
        self.look(None)
        if key == BACK:
            self._keyed = [None, None]
        elif key != OK:
            return self._key_in(seat, chip_at(key))
        elif self._count() == 2:
            for player, chip in enumerate(self._keyed):
                self.picks.hand_in(player, chip or 0)
        else:
            return REFUSED if self._count() else self.look(self.player_at(seat) or 0)
        return ACCEPTED

    def garbled(self, seat: int) -> None:
        if seat == self._keying_seat:
            self.play_key(seat, BACK)

    def tell(self, status: "Status") -> None:
        super().tell(status)
        status["mode"] = "tracker"
        if self.shows_the_end():
            return
        status["phase"] = "track"
        for seat in status["seats"]:
            seat["spent"], seat["facts"] = [], seat["facts"][:1]
        if not status["busy"]:
            status["headline"] = say(f"track.{self._count()}")
            status["details"] = [say("track.one-pad")]
            for seat_number, chip in zip(self.lineup.seats, self._keyed):
                if chip is not None:
                    status["seats"][seat_number]["facts"].append(say("colour." + CHIPS[chip]))

    def offers(self, seat: int) -> "list[Offer]":
        if self.is_busy or self.is_finished:
            return super().offers(seat)
        player = self._next_player(seat)
        return (
            self.chip_offers([] if player is None else self.shown.legal_picks(player), None)
            + [command(BACK, say("do.clear"), self._count() > 0)]
            + [command(OK, say("do.confirm"), self._count() == 2)]
            + self.hold_offers(seat)
        )

    def _count(self) -> int:
        return 2 - self._keyed.count(None)

    def _next_player(self, seat: int) -> int | None:
        """Whose chip that seat would key in now."""
        own = self.player_at(seat) or 0  # a pad where nobody sits keys player 1 first
        if not self.has_chosen(seat):
            return own
        return 1 - own if self._count() == 1 else None

    def _key_in(self, seat: int, chip: int | None) -> int:
        player = self._next_player(seat)
        if player is None or chip not in self.record.game.legal_picks(player):
            if player is None:
                self._keyed = [None, None]  # a third chip: `ok` must not count the two before it
            return REFUSED
        if not self.has_chosen(seat):  # another pad starts afresh, since its own chip is the other
            self._keyed, self._keying_seat = [None, None], seat
        self._keyed[player] = chip
        return ACCEPTED
