"""Works out pending picks from the keys that a view has pressed. The board never tells them."""

from typing import TYPE_CHECKING

from host_sim.games.guide import Guide, Pick
from host_sim.sitting.key_names import key_named, name_of
from lightboard.rules import Game
from lightboard.table.keys import BACK, COMMANDS, OK
from lightboard.table.status import blank

if TYPE_CHECKING:
    from lightboard.table.status import Status

# From this many keys at once on, a pad may read a ghost and clear its pick.
_GHOSTS_FROM = 3


class OwnPick:
    """Where it cannot know what the board made of a key, it forgets rather than guesses."""

    def __init__(self) -> None:
        self._status = blank("off")
        self._picks: dict[int, Pick] = {}
        self._down: set[tuple[int, int]] = set()
        self._unknown: set[int] = set()  # the seats that may have confirmed during a reveal

    def pick(self, seat: int) -> Pick:
        """What a seat has keyed so far. Until a reveal has ended, nobody knows what is spent."""
        spent = self._status["seats"][seat - 1]["spent"]
        keyed = () if self._status["busy"] else self._picks.get(seat, ())
        return tuple(name for name in keyed if key_named(seat, name) not in spent)

    def follow(self, status: "Status") -> None:
        """A reveal uses the picks up, and leaving the round drops them."""
        before, self._status = self._status, status
        reveal_begins = status["busy"] and (not before["busy"] or status["game"] != before["game"])
        if reveal_begins or status["phase"] != "pick":
            self._picks.clear()
        if reveal_begins or not status["busy"]:
            self._unknown.clear()

    def note_key(self, seat: int, key: int, down: bool, game: Game, guide: Guide) -> None:
        """A key has gone down or up."""
        status = self._status
        self._down = self._down | {(seat, key)} if down else self._down - {(seat, key)}
        # During a reveal a key counts for the next round, unless the moves come first.
        counts = not game.has_moves if status["busy"] else seat in status["awaited"]
        if not down or status["phase"] != "pick" or seat in self._unknown:
            return
        if key == BACK or sum(pad == seat for pad, _ in self._down) >= _GHOSTS_FROM:
            self._picks.pop(seat, None)
        elif key != OK and counts:
            name = name_of(seat, key) if key in COMMANDS else guide.key_name(seat, key)
            self._picks[seat] = guide.pick_after(game, self._picks.get(seat, ()), name)
        elif key == OK and status["busy"] and self._picks.get(seat):
            del self._picks[seat]
            self._unknown.add(seat)
