"""Traffic Lights at the table."""

from ...const import const
from ...display.seat_looks import ACCEPTED, AWAITED, READY, REFUSED, SEATED, TURN, WINNER
from ...keys import BACK, GO, OK, STOP, crossing_at, key_at
from ...rules import Record, RuleError, TrafficLights
from ...rules.city import CROSSINGS
from ...rules.traffic import GREEN, RED, crossing_of, vote_of
from ...table import legend
from ...table.match import Match
from .driving import Driving
from .scene import RaceScene

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ...display.stage import Drawing
    from ...table.bot import Thought
    from ...table.table import Table


class Race(Match):
    """Secret picks, then the moves. Wooden cars move unseen, and their players call the end."""

    shown: TrafficLights

    def __init__(self, table: "Table", record: Record) -> None:
        super().__init__(table, record)
        self._scene = RaceScene(table.canvas)
        if table.store.open_round and self.shown.has_moves:
            self._wake_in_round(table.store.open_round)

    @staticmethod
    def pick_keys(seat: int, pick: int) -> list[int]:
        vote = {RED: [STOP], GREEN: [GO]}.get(vote_of(pick), [])
        return [key_at(seat, crossing_of(pick))] + vote

    def start_over(self) -> None:
        super().start_over()
        self.marked: list[int] | None = None  # the winners so far, while they are being called
        self.moved: int | None = None  # the player whose move the lamps are showing
        # What the lamps have yet to show: the game after each step, and who has moved in it.
        self._to_show: list[tuple[TrafficLights, int | None]] = []
        self._chosen: list[int | None] = [None] * self.shown.players
        self._has_cheered = False

    def resume(self) -> None:
        self.marked = None
        super().resume()

    def begin_round(self) -> None:
        super().begin_round()
        self.driving: Driving | None = None

    def choose(self, player: int, key: int) -> bool:
        if key in (STOP, GO):
            if self.shown.lights == "vote":
                self.picks.choose_vote(player, RED if key == STOP else GREEN)
            return self.shown.lights == "vote"
        crossing = crossing_at(self.lineup.seats[player], key)
        self.picks.choose_card(player, crossing)
        return crossing in [crossing_of(pick) for pick in self.record.game.legal_picks(player)]

    def is_due_to_reveal(self) -> bool:
        return super().is_due_to_reveal() and not self.driving and self.marked is None

    def reveal(self, picks: list[int]) -> None:
        after = self.shown.copy()
        after.reveal(picks)
        self._to_show.append((after, None))
        if after.has_moves:
            self.driving = Driving(after.copy())
            self._chosen = self.driving.chosen
            self.table.store.save_open_round(self.driving.line())
        else:
            self.count_round(after)
        self.table.animate(self._scene.reveal(self.shown, after))

    def think(self) -> bool:
        return (self.driving is not None and self._drive_on(self.driving)) or super().think()

    def thought_of(self, player: int) -> "Thought":
        bot = self.bots[player]
        if bot and self.driving:
            return bot.move(self.driving.game.view(player))
        return super().thought_of(player)

    def bot_chose(self, player: int, choice: int) -> None:
        if self.driving:
            self.driving.hand_in(player, choice)
        else:
            super().bot_chose(player, choice)

    def catch_up(self, skipping: bool) -> bool:
        if self.table.is_animating or (self.moved is not None and not skipping):
            return False
        has_news, self.moved = bool(self._to_show), None
        while self._to_show and self.moved is None:
            self.shown, player = self._to_show.pop(0)
            if player is not None:
                self._chosen[player] = None
                self.moved = None if skipping else player
        if self.moved is not None:
            self.table.set_alarm(self._scene.move_ms)
        self.is_busy = self.moved is not None
        self.table.redraw()
        if self.shown.winners and not (has_news or skipping or self._has_cheered):
            self.is_busy = self._has_cheered = True
            self.table.animate(self._scene.fanfare(self.shown))
        return True

    def alarm(self) -> None:
        super().alarm()
        self.moved = None

    def key(self, seat: int, key: int) -> int:
        if self.marked is not None:
            return self._call_key(seat, key, self.marked)
        if self.table.is_animating and self.shown.has_moves and key != OK:
            return REFUSED  # a move can be chosen once the new lights show
        if key == GO and self.is_finished and self.can_be_called(seat):
            return ACCEPTED  # it may become the hold that names the winners
        return super().key(seat, key)

    def has_chosen(self, seat: int) -> bool:
        player = self.player_at(seat)
        if self.driving and player is not None:
            return self.driving.can_choose(player) and self.driving.chosen[player] is not None
        return super().has_chosen(seat)

    def play_key(self, seat: int, key: int) -> int:
        if not self.driving:
            return super().play_key(seat, key)
        player = self.player_at(seat)
        if player is None:
            return REFUSED
        if self.looking == player:
            self.look(None)
        if key == OK and not self.has_chosen(seat):
            return self.look(player)
        self.table.redraw()
        return ACCEPTED if self.driving.key(player, key) else REFUSED

    def withdraw(self, seat: int) -> None:
        if self.driving:
            self.play_key(seat, BACK)
        else:
            super().withdraw(seat)

    def hold(self, seat: int, key: int) -> None:
        if key == GO and self.can_be_called(seat) and self.marked is None:
            self.start_over()
            self.marked = []
        else:
            super().hold(seat, key)

    def undo(self) -> None:
        if self.driving:
            self.table.store.save_open_round("")
            self.start_over()
        else:
            super().undo()

    def draw_game(self) -> "Drawing":
        if self.marked is not None:
            return self._scene.draw_call(self.shown, self.marked)
        if self.shows_the_end():
            return self._scene.draw_end(self.shown, self.lineup.tally(self.shown))
        chosen = [None if bot else move for bot, move in zip(self.bots, self._chosen)]
        return self._scene.draw(self.shown, self.choosing(), chosen, self.moved)

    def draw_look(self, player: int) -> "Drawing":
        return self._scene.look(self.shown, player)

    def choosing(self) -> list[int]:
        """The people who can choose a move now."""
        if not self.driving or self.shown.driver is None:
            return []
        people = [player for player, bot in enumerate(self.bots) if not bot]
        return [player for player in people if self.driving.can_choose(player)]

    def signal(self, seat: int) -> int:
        if seat not in self.lineup.seats:
            return super().signal(seat)
        player = self.lineup.seats.index(seat)
        if self.marked is not None:
            return WINNER if player in self.marked else SEATED
        if self.shown.driver is None:
            return super().signal(seat)
        if player == self.shown.driver:
            return TURN
        if player in self.choosing():
            return AWAITED
        return SEATED if self._chosen[player] is None else READY

    def _wake_in_round(self, line: str) -> None:
        """Go on with the round that `Driving.line` has described."""
        game = self.shown.copy()
        try:
            picks, moves = game.read_round(line)
            game.reveal(picks)
            self.driving = Driving(game, moves[: game.players - 1])
        except RuleError:  # the line is damaged, so the round is played again
            return
        self.shown, self._chosen, self.thinkers = game.copy(), self.driving.chosen, []

    def _drive_on(self, driving: Driving) -> bool:
        """Take the round one step further, if nobody is awaited. Returns whether it could."""
        player = driving.game.driver
        assert player is not None
        if driving.can_choose(player):
            if self.bots[player] and not self.thinkers:
                self.thinkers.append(player)
            return False
        moved = player if driving.open[player] else None
        if not driving.drive(player):
            self.table.refuse(self.lineup.seats[player])
            self.table.redraw()
            return True
        self._to_show.append((driving.game.copy(), moved))
        self.is_busy = True
        if driving.game.driver is None:
            self.count_round(driving.game, driving.made)
        elif moved is not None:
            self.table.store.save_open_round(driving.line())
        return True

    def can_be_called(self, seat: int) -> bool:
        """Whether that seat may begin to name the winners."""
        return self.shown.is_called and not self.record.is_called and self.has_a_say(seat)

    def _call_key(self, seat: int, key: int, marked: list[int]) -> int:
        keys = [legend.BOTS[each] for each in self.lineup.seats]
        crossing = CROSSINGS[crossing_at(seat, key)]
        if key == BACK:
            self.start_over()
        elif key == OK and marked:
            self.record.call(marked)
            self.table.store.save_line(self.record.last_line())
            self.start_over()
            self.is_busy = True
        elif crossing in keys:
            player = keys.index(crossing)
            self.marked = [p for p in range(len(keys)) if (p in marked) != (p == player)]
            self.table.redraw()
        else:
            return REFUSED
        return ACCEPTED
