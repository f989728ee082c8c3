"""Works out pending picks from the keys that a view has pressed. The board never tells them."""

from typing import TYPE_CHECKING

from host_sim.games.guide import Guide, Pick
from host_sim.simulator.scripting.key_names import key_named, name_of
from lightboard.keys import BACK, COMMANDS, OK
from lightboard.rules import Game
from lightboard.status import blank

if TYPE_CHECKING:
    from lightboard.status import Status

# From this many keys at once on, a pad may read a ghost and clear its pick.
_GHOSTS_FROM = 3


class OwnPick:
    """Where it cannot know what the board made of a key, it forgets rather than guesses."""

    def __init__(self) -> None:
        self._status = blank("off")
        self._picks: dict[int, Pick] = {}
        self._down: set[tuple[int, int]] = set()
        self._unknown: set[int] = set()  # the seats that may have confirmed during an animation
        self._revealing = False

    def pick(self, seat: int) -> Pick:
        """What a seat has keyed so far. Until the lamps rest, nobody knows what is spent."""
        spent = self._status["seats"][seat - 1]["spent"]
        keyed = () if self._status["busy"] else self._picks.get(seat, ())
        return tuple(name for name in keyed if key_named(seat, name) not in spent)

    def follow(self, status: "Status") -> None:
        """A reveal uses the picks up, and leaving the round drops them."""
        before, self._status = self._status, status
        is_busy_picking = status["busy"] and status["phase"] == "pick"
        reveal_begins = is_busy_picking and (not before["busy"] or status["game"] != before["game"])
        self._revealing = reveal_begins or (self._revealing and is_busy_picking)
        if reveal_begins or not self._takes_picks():
            self._picks.clear()
        if reveal_begins or not status["busy"]:
            self._unknown.clear()

    def note_key(self, seat: int, key: int, down: bool, game: Game, guide: Guide) -> None:
        """A key has gone down or up."""
        status = self._status
        self._down = self._down | {(seat, key)} if down else self._down - {(seat, key)}
        if not down or not self._takes_picks() or seat in self._unknown:
            return
        # In an animation a key counts for the next round, unless the moves are yet to come.
        moves_are_due = self._revealing and game.has_moves
        counts = not moves_are_due if status["busy"] else seat in status["awaited"]
        if key == BACK or sum(pad == seat for pad, _ in self._down) >= _GHOSTS_FROM:
            self._picks.pop(seat, None)
        elif key != OK and counts:
            name = name_of(seat, key) if key in COMMANDS else guide.key_name(seat, key)
            self._picks[seat] = guide.pick_after(game, self._picks.get(seat, ()), name)
        elif key == OK and status["busy"] and self._picks.get(seat):
            del self._picks[seat]
            self._unknown.add(seat)

    def _takes_picks(self) -> bool:
        """Once all moves are settled, the board takes the next picks while it shows them."""
        status = self._status
        if status["phase"] == "drive":
            return status["busy"] and not any(at["moves"] or at["move"] for at in status["seats"])
        return status["phase"] == "pick"
