"""The second half of a round of Traffic Lights: all choose at once, and the cars move in turn."""

from ...const import const
from ...keys import BACK, GO, OK, STOP
from ...rules import TrafficLights
from ...rules.traffic import STAY

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence


class Driving:
    """Plays the moves on `game`, whose lights have just been set."""

    def __init__(self, game: TrafficLights, moves: "Sequence[int]" = ()) -> None:
        """`moves` are those that have been made already, from the first driver's on."""
        self.game = game
        self.chosen: list[int | None] = [None] * game.players
        self.confirmed = [False] * game.players
        self.made = [STAY] * game.players
        for turn, move in enumerate(moves):
            self.made[(game.first + turn) % game.players] = move
            game.drive(move)
        # By player, the moves besides staying. There are none once the car has had its turn.
        self.open: list[list[int]] = [[] for _ in game.cars]
        self._find_open_moves()

    def line(self) -> str:
        """The round so far, as in a record, but with the moves in the order of their turns."""
        game = self.game
        assert game.driver is not None
        in_turn = self.made[game.first :] + self.made[: game.first]
        return game.write_round(
            game.last_picks, in_turn[: (game.driver - game.first) % game.players]
        )

    def can_choose(self, player: int) -> bool:
        """Whether the player has a move to choose and confirm."""
        return bool(self.open[player]) and not self.confirmed[player]

    def key(self, player: int, key: int) -> bool:
        """Act on a key. Returns whether it was allowed."""
        moves, chosen = self.open[player], self.chosen[player]
        if key == BACK and moves:
            self.chosen[player], self.confirmed[player] = None, False
        elif not self.can_choose(player):
            return False
        elif key == GO:
            self.chosen[player] = moves[
                (moves.index(chosen) + 1) % len(moves) if chosen in moves else 0
            ]
        elif key == STOP:
            self.chosen[player] = STAY
        elif key == OK and chosen is not None:
            self.confirmed[player] = True
        else:
            self.chosen[player] = None  # so that `ok` makes no unmeant move
            return False
        return True

    def hand_in(self, player: int, move: int) -> None:
        """Take a bot's move."""
        self.chosen[player], self.confirmed[player] = move, True

    def drive(self, player: int) -> bool:
        """Make the driver's confirmed move, or pass if there is none to make.

        Returns False, and forgets the move, if a car that went before has made it illegal.
        """
        move = self.chosen[player] if self.open[player] else STAY
        if move is None or (move != STAY and move not in self.open[player]):
            self.chosen[player], self.confirmed[player] = None, False
            return False
        self.made[player], self.open[player] = move, []
        self.game.drive(move)
        if move != STAY:
            self._find_open_moves()
        return True

    def _find_open_moves(self) -> None:
        game, player = self.game, self.game.driver
        while player is not None:
            self.open[player] = game.legal_moves(player)[:-1]
            player = (player + 1) % game.players
            player = None if player == game.first else player
