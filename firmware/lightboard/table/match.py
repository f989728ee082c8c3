"""What all games share at the table: secret picks, bots, saving, undo and the rematch.

The record runs ahead of the lamps, so that a round is saved and the bots think while its reveal
still plays. Scenes and the status therefore read `shown`, and never the record's game.
"""

from ..bots import make_bot
from ..const import const
from ..display.seat_looks import ACCEPTED, AWAITED, OFF, READY, REFUSED, SEATED, WINNER
from ..keys import BACK, OK
from ..rules import Game, Record
from .flow import Flow
from .lineup import Lineup
from .secret_picks import SecretPicks
from .settings import PERSON

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..display.stage import Drawing
    from .bot import Thought
    from .table import Table

# A game ends here, won or not. Waking replays it, which then takes a Pico about 20 s.
MOST_ROUNDS = 1000
_RESULT_MS = const(2000)  # after a skipped last reveal: others may be pressing `ok` to skip it too


class Match(Flow):
    """A game in progress or just finished."""

    def __init__(self, table: "Table", record: Record) -> None:
        super().__init__(table)
        self.record = record
        self.looking: int | None = None
        self.lineup = Lineup(record)
        self.bots = [
            None
            if who == PERSON
            else make_bot(record.game.name, who, table.chance, table.open_table)
            for who in self.lineup.players
        ]
        self.start_over()

    # What each game adds.

    @staticmethod
    def pick_keys(seat: int, pick: int) -> list[int]:
        """The keys that make a pick, without the `ok`."""
        raise NotImplementedError

    def choose(self, player: int, key: int) -> bool:
        """Put a key into the player's secret pick, if it is allowed."""
        raise NotImplementedError

    def reveal(self, picks: list[int]) -> None:
        """Everyone is ready."""
        raise NotImplementedError

    def draw_game(self) -> "Drawing":
        """The game as `shown`."""
        raise NotImplementedError

    def draw_look(self, player: int) -> "Drawing":
        """What a player has left, which the reveals so far have made public."""
        raise NotImplementedError

    # The course of a round.

    def start_over(self) -> None:
        """Show the record as it stands, with nothing pending."""
        self.shown: Game = self.record.game.copy()
        self.is_busy = False  # the lamps have yet to catch up
        self._skip_due = self.result_stays = False
        self.begin_round()
        self.table.stop_animation()

    def resume(self) -> None:
        """Come back from the menu. What was confirmed stays, and what was only chosen does not."""
        for seat in range(4):
            if self.has_chosen(seat):
                self.withdraw(seat)
        self.looking = None
        self._skip_due = self.result_stays = False
        self.catch_up(skipping=True)

    def begin_round(self) -> None:
        """Forget the picks, and let the bots think afresh."""
        game = self.record.game
        self.is_finished = game.over or game.rounds >= MOST_ROUNDS
        self.picks = SecretPicks(game.players)
        self.looking = None
        self.thinkers = [] if self.is_finished else [p for p, bot in enumerate(self.bots) if bot]
        self._thought: "Thought | None" = None

    def count_round(self, after: Game, moves: "Sequence[int]" = ()) -> None:
        """Add the round that led to that game. The table saves it before anything shows it."""
        self.record.adopt(after, moves)
        self.table.store.save_line(self.record.last_line())
        self.begin_round()

    def catch_up(self, skipping: bool) -> bool:
        """Let the lamps show more of what has happened. Returns whether they could."""
        if self.table.is_animating:
            return False
        self.shown, self.is_busy = self.record.game.copy(), False
        self.table.redraw()
        return True

    def think(self) -> bool:
        if self._skip_due:
            self._skip_due = False
            self.table.stop_animation()
            self.catch_up(skipping=True)
            if self.is_finished:
                self.result_stays = True
                self.table.set_alarm(_RESULT_MS)
        elif self.is_busy and self.catch_up(skipping=False):
            pass
        elif self.thinkers:
            self._let_bot_think(self.thinkers[0])
        elif self.is_due_to_reveal():
            self.looking, self.is_busy = None, True
            self.reveal(self.picks.reveal())
        else:
            return False
        return True

    def is_due_to_reveal(self) -> bool:
        """Whether everyone is ready, and the lamps are too."""
        return self.picks.all_ready() and not self.is_busy

    def thought_of(self, player: int) -> "Thought":
        """What a bot has to think about."""
        bot = self.bots[player]
        assert bot
        return bot.pick(self.record.game.view(player))

    def bot_chose(self, player: int, choice: int) -> None:
        """A bot has made up its mind."""
        self.picks.hand_in(player, choice)

    def alarm(self) -> None:
        self.result_stays = False
        self.table.resignal()

    # Keys.

    def player_at(self, seat: int) -> int | None:
        """The person who plays at that seat."""
        seats = self.lineup.seats
        return seats.index(seat) if seat in seats and not self.bots[seats.index(seat)] else None

    def has_a_say(self, seat: int) -> bool:
        """Whether a seat may undo: one that plays, or any if only bots play."""
        return self.player_at(seat) is not None or all(self.bots)

    def has_chosen(self, seat: int) -> bool:
        """Whether `ok` at that seat would confirm something."""
        player = self.player_at(seat)
        return (
            player is not None and self.picks.has_begun(player) and not self.picks.is_ready(player)
        )

    def key(self, seat: int, key: int) -> int:
        if self.is_busy and key == OK and not self.has_chosen(seat):
            self._skip_due = True
            return ACCEPTED
        if not self.is_finished:
            return self.play_key(seat, key)
        if key != OK or self.result_stays:
            return REFUSED
        self.table.start(self.lineup.rematch(self.table.settings, self.table.chance))
        return ACCEPTED

    def play_key(self, seat: int, key: int) -> int:
        """A key while picks are due. Its answer is the same for every legal pick."""
        player, picks = self.player_at(seat), self.picks
        if player is None or picks.all_ready():
            return REFUSED
        if self.looking == player:
            self.look(None)
        if key == BACK:
            picks.withdraw(player)
            return ACCEPTED
        if picks.is_ready(player):
            return REFUSED
        if key != OK:
            if self.choose(player, key):
                return ACCEPTED
            picks.choose_card(player, None)  # so that `ok` plays nothing unmeant
            return REFUSED
        if not picks.has_begun(player):
            return self.look(player)
        return ACCEPTED if picks.confirm(player, self.record.game.legal_picks(player)) else REFUSED

    def garbled(self, seat: int) -> None:
        if self.has_chosen(seat):
            self.withdraw(seat)

    def withdraw(self, seat: int) -> None:
        player = self.player_at(seat)
        if player is not None:
            self.picks.withdraw(player)

    def hold(self, seat: int, key: int) -> None:
        if key == BACK and self.has_a_say(seat):
            self.undo()
        elif key == BACK:
            self.table.refuse(seat)

    def undo(self) -> None:
        """Take back the last round."""
        if self.record.game.rounds or self.record.is_called:
            self.table.store.save_undo(self.record.last_line())
            self.record.undo()
        self.start_over()

    def look(self, player: int | None) -> int:
        """Show a player's hand for a moment, or stop showing it."""
        self.looking = player
        self.table.redraw()
        return ACCEPTED

    # What the lamps show.

    def draw(self) -> "Drawing":
        if self.looking is not None:
            yield from self.draw_look(self.looking)
            self.looking = None
            self.table.canvas.clear()
        yield from self.draw_game()

    def shows_the_end(self) -> bool:
        """Whether the game is finished, and the lamps have come so far."""
        return self.is_finished and not self.is_busy

    def signal(self, seat: int) -> int:
        if seat not in self.lineup.seats:
            return OFF
        player = self.lineup.seats.index(seat)
        if self.is_busy:
            return SEATED
        if self.is_finished:
            return WINNER if player in self.shown.winners else SEATED
        return READY if self.picks.is_ready(player) else AWAITED

    def needs_pad(self, seat: int) -> bool:
        return self.player_at(seat) is not None

    def _let_bot_think(self, player: int) -> None:
        if not self._thought:
            self._thought = self.thought_of(player)
            return
        choice = next(self._thought)
        if choice is not None:
            self._thought = None
            self.thinkers.pop(0)
            self.bot_chose(player, choice)
            self.table.resignal()
