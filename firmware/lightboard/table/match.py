"""What all games share at the table: secret picks, bots, saving, undo and the rematch.

The record runs ahead of the lamps, so that a round is saved and the bots think while its reveal
still plays. Scenes and the status therefore read `shown`, and never the record's game.
"""

from ..bots import make_bot
from ..const import const
from ..display.seat_looks import ACCEPTED, AWAITED, OFF, READY, REFUSED, SEATED, WINNER
from ..rules import Game, Record
from ..rules.record import MAX_ROUNDS
from .flow import Flow
from .keys import BACK, HOLD, OK, STOP
from .lineup import Lineup
from .secret_picks import SecretPicks
from .settings import PERSON
from .status import command, say, seats_named

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..bots.bot import Thought
    from ..display.stage import Drawing
    from .status import Offer, Phrase, Status
    from .table import Table

_RESULT_MS = const(2000)  # after a skipped last reveal: others may be pressing `ok` to skip it too
_FACTS = {AWAITED: "fact.picking", READY: "fact.ready", WINNER: "fact.won"}


class Match(Flow):
    """A game in progress or just finished."""

    def __init__(self, table: "Table", record: Record) -> None:
        super().__init__(table)
        self.record = record
        self.lineup = Lineup(record)
        self.bots = [
            None
            if who == PERSON
            else make_bot(record.game.name, who, table.chance, table.open_table)
            for who in self.lineup.players
        ]
        self.start_over()

    # What each game adds, besides what it adds to `tell` and `offers`.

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
        self._skip_due = self._result_stays = False
        self.begin_round()
        self.table.stop_animation()

    def begin_round(self) -> None:
        """Forget the picks, and let the bots think afresh."""
        game = self.record.game
        self.is_finished = game.over or game.rounds == MAX_ROUNDS
        self.picks = SecretPicks(game.players)
        self.looking: int | None = None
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
                self._result_stays = True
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
        self._result_stays = False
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
        if key != OK or self._result_stays:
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
        player = self.player_at(seat)
        if player is not None and not self.picks.is_ready(player):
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

    # What the lamps and the status show.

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

    def tell(self, status: "Status") -> None:
        game, seats = self.shown, self.lineup.seats
        winners, tally = [seats[player] + 1 for player in game.winners], self.lineup.tally(game)
        status["phase"] = "over" if self.shows_the_end() else "pick"
        status["mode"] = game.name
        status["busy"] = self.is_busy or self.is_due_to_reveal()
        status["game"] = {
            "name": game.name,
            "headers": dict(self.record.headers),
            "rounds": game.rounds,
            "result": game.result(),
            "first": 0,
            "winners": winners,
            "tally": tally,
        }
        name = say("mode." + game.name)
        status["title"] = say("game.round", game=name, round=game.rounds + (not game.over))
        status["rules"] = [say(rule, **gaps) for rule, gaps in game.departures()]
        if any(tally):
            status["standing"].append(say("game.tally", tally=self.by_seat(tally)))
        for seat, who in zip(seats, self.lineup.players):
            signal = self.signal(seat)
            status["seats"][seat]["who"] = who
            if signal in _FACTS:
                status["seats"][seat]["facts"].append(say(_FACTS[signal]))
        if status["busy"]:
            status["headline"], status["details"] = say("game.watch"), [say("game.skip")]
        elif self.is_finished:
            result = say("game.won", count=len(winners), seats=seats_named(winners))
            status["headline"] = say("game.rematch", result=result if winners else say("game.over"))
            status["details"] = [say("game.afterwards")]
        else:
            status["headline"] = say("game.thinking")

    def awaited_people(self, status: "Status") -> list[int]:
        """The seats, from 1, of the people who are awaited."""
        return [seat for seat in status["awaited"] if self.player_at(seat - 1) is not None]

    def by_seat(self, counts: "Sequence[int]") -> "Phrase":
        """A count for each player, as in a score."""
        parts = [say(f"count.{seat + 1}", count=n) for seat, n in zip(self.lineup.seats, counts)]
        whole = parts.pop()
        while parts:
            whole = say("count.against", one=parts.pop(), other=whole)
        return whole

    def offers(self, seat: int) -> "list[Offer]":
        player = self.player_at(seat)
        offers = []
        if self.is_busy:
            offers.append(command(OK, say("do.skip"), not self.has_chosen(seat)))
        elif self.is_finished:
            offers.append(command(OK, say("do.rematch"), not self._result_stays))
        elif player is not None:
            offers = self.pick_offers(player)
            card, vote = self.picks.own(player)
            whole = card is not None and card + vote in self.shown.legal_picks(player)
            if self.picks.is_ready(player):
                offers.append(command(BACK, say("do.change")))
            offers.append(command(OK, say("do.confirm"), whole and not self.picks.is_ready(player)))
        return offers + self.hold_offers(seat)

    def pick_offers(self, player: int) -> "list[Offer]":
        """The player's chips or cards."""
        raise NotImplementedError

    def hold_offers(self, seat: int) -> "list[Offer]":
        """Undo and the menu."""
        has_begun = bool(self.shown.rounds or self.shown.over or self.shown.driver is not None)
        return [
            command(HOLD + BACK, say("do.undo"), has_begun and self.has_a_say(seat)),
            command(HOLD + STOP, say("do.menu")),
        ]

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
