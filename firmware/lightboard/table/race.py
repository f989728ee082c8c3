"""Traffic Lights at the table."""

from ..display.race_scene import RaceScene
from ..display.signals import ACCEPTED, REFUSED, SEATED, TURN
from ..rules import TrafficLights
from ..rules.traffic import GREEN, MOVES, RED, STAY, pick_name
from .keys import BACK, GO, OK, STOP, crossing_at
from .match import Match

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from .table import Table


class Race(Match):
    """Secret picks, then each car's move. Until its last move a round is played on a copy."""

    def __init__(self, table: "Table") -> None:
        super().__init__(table)
        self._scene = RaceScene(table.canvas)

    def begin_round(self) -> None:
        super().begin_round()
        self._game: TrafficLights = self.record.game.copy()
        self._moves = [STAY] * self._game.players
        self._chosen: int | None = None

    def draw(self) -> None:
        if self.finished:
            self._scene.draw_end(self._game, self.lineup.tally())
        elif self.showing_hand is not None:
            self._scene.draw_cards(self._game, self.showing_hand)
        else:
            self._scene.draw(self._game, self._chosen)

    def choose(self, player: int, key: int) -> bool:
        if key in (STOP, GO):
            if self._game.lights == "vote":
                self.picks.choose_vote(player, RED if key == STOP else GREEN)
            return self._game.lights == "vote"
        crossing = crossing_at(self.lineup.seats[player], key)
        held = bool(self._game.held[player] >> crossing & 1)
        self.picks.choose_card(player, crossing if held else None)
        return held

    def reveal(self, picks: list[int]) -> None:
        before = self._game.copy()
        self._game.reveal(picks)
        self.showing_hand = None
        self._go_on(self._scene.reveal(before, self._game.copy()))

    def play_key(self, seat: int, key: int) -> int:
        driver = self._game.driver
        if driver is None:
            return super().play_key(seat, key)
        if self.player_at(seat) != driver:
            return REFUSED
        if key == GO:
            moves = self._game.legal_moves(driver)[:-1]
            following = moves.index(self._chosen) + 1 if self._chosen in moves else 0
            self._chosen = moves[following % len(moves)]
        elif key in (STOP, BACK):
            self._chosen = STAY if key == STOP else None
        elif key == OK and self._chosen is not None:
            self._drive(driver, self._chosen)
        else:
            return REFUSED
        self.table.redraw()
        return ACCEPTED

    def bot_chose(self, player: int, choice: int) -> None:
        if self._game.driver is None:
            super().bot_chose(player, choice)
        else:
            self._drive(player, choice)

    def undo(self) -> None:
        if self._game.driver is None:
            super().undo()
        else:
            self.begin_round()

    def signal(self, seat: int) -> int:
        if self._game.driver is None or seat not in self.lineup.seats:
            return super().signal(seat)
        return TURN if seat == self.lineup.seats[self._game.driver] else SEATED

    def status(self) -> "dict[str, Any]":
        status = super().status()
        status["revealed"] = [pick_name(pick) for pick in self._game.last_picks]
        status["cars"] = self._game.result().get("cars", {})
        if self._game.driver is not None:
            status["phase"] = "drive"
            status["move"] = None if self._chosen is None else MOVES[self._chosen]
        return status

    def _drive(self, player: int, move: int) -> None:
        self._moves[player] = move
        self._chosen = None
        self._game.drive(move)
        self._go_on(self._scene.drive(self._game.copy(), player))

    def _go_on(self, animation: "Iterator[int]") -> None:
        """Skip the cars that cannot move, and count the round if that was all."""
        game = self._game
        while game.driver is not None and game.legal_moves(game.driver) == [STAY]:
            game.drive(STAY)
        if game.driver is None:
            self.count_round(game.last_picks, self._moves if game.moves == "board" else ())
        elif bot := self.bots[game.driver]:
            self.thoughts = [(game.driver, bot.move(game.view(game.driver)))]
        self.table.animate(self._with_fanfare(animation))

    def _with_fanfare(self, animation: "Iterator[int]") -> "Iterator[int]":
        yield from animation
        yield from self._scene.fanfare(self._game)
