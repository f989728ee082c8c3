"""Which pad each key of the keyboard presses."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from host_sim.core.words.text import Text
from host_sim.simulator.scripting.key_names import key_named
from lightboard.keys import OK
from lightboard.table.settings import PERSON

if TYPE_CHECKING:
    from lightboard.status import Status

LEFT, RIGHT = 0, 1
# After a block's sixteen keys comes one beside it, with which a further person takes a seat.
SPARE = 16

# What is printed on each block's keys, row by row, where the real layout cannot be asked.
QWERTY = ("1234QWERASDFZXCVB", "7890UIOPJKL;M,./N")
QWERTZ = ("1234QWERASDFYXCVB", "7890UIOPJKLÖM,.-N")
_LAYOUT = Text("QWERTY", "the usual keyboard: QWERTY or QWERTZ")

# With three or four people, each always gets the block on their own side of the window.
_SIDES = ((1, 2), (3, 4))


def usual_layout(lang: str) -> Sequence[str]:
    """The keyboard that speakers of a language are likely to have."""
    return QWERTZ if _LAYOUT.say(lang) == "QWERTZ" else QWERTY


def people_in(status: "Status") -> list[int]:
    """The seats at which a person sits."""
    return [seat for seat, facts in enumerate(status["seats"], 1) if facts["who"] == PERSON]


def awaited_in(status: "Status") -> list[int]:
    """The people for whom the board waits, in the order of their turns."""
    return [seat for seat in status["turns"] if seat in people_in(status)]


class Keyboard:
    """Two 4×4 blocks. `seats` has the pad of the left one and of the right, or None if idle."""

    def __init__(self, pads: Sequence[int], caps: Sequence[Sequence[str]]) -> None:
        self.caps = caps
        self._pads = list(pads)
        self._home = self._pair(sorted(pads, key=lambda seat: (seat % 2 == 0, seat))[:2])
        self.seats = self._home[:]
        self._players: list[int] | None = None
        self._awaited: list[list[int]] = [[], []]
        self._seating = False

    def follow(self, status: "Status") -> None:
        """Give the blocks to the people who play, and pass them on to those who are awaited."""
        self._seating = status["phase"] == "seats"
        people = [s for s in people_in(status) if s in self._pads] if status["game"] else None
        if people != self._players:
            self._players, self._awaited = people, [[], []]
            self.seats = self._home[:] if people is None else self._deal(people)
        if not people or len(people) <= 2:
            return
        for block, side in enumerate(_SIDES):
            awaited = [seat for seat in awaited_in(status) if seat in side and seat in people]
            # Only a change passes a block on, so that a choice made with Tab lasts.
            anew = len(awaited) > len(self._awaited[block])
            if awaited != self._awaited[block] and (anew or self.seats[block] not in awaited):
                free = [seat for seat in awaited if seat != self.seats[1 - block]]
                self.seats[block] = free[0] if free else self.seats[block]
            self._awaited[block] = awaited

    def pass_on(self, block: int) -> None:
        """Move a block clockwise to the next pad that the other one does not drive."""
        start = self.seats[block] or self.seats[1 - block] or 0
        free = [seat for seat in self._pads if seat != self.seats[1 - block]]
        if free:
            self.seats[block] = min(free, key=lambda seat: (seat - start - 1) % 4)

    def pad_key(self, block: int, place: int) -> tuple[int, int] | None:
        """The seat and the key that the key at a place of a block presses."""
        if place != SPARE:
            return (seat, place) if (seat := self.seats[block]) else None
        others = [seat for seat in self._pads if seat not in self.seats]
        return (others[block], OK) if self._seating and block < len(others) else None

    def caps_at(self, seat: int) -> dict[int, str]:
        """What the keyboard prints for each key of that seat's pad that it can press."""
        return {
            found[1]: cap
            for block, caps in enumerate(self.caps)
            for place, cap in enumerate(caps)
            if (found := self.pad_key(block, place)) and found[0] == seat
        }

    def cap_for(self, name: str, seats: Sequence[int]) -> str:
        """The keyboard's key for a command, chip or crossing, if just one of the seats has one."""
        caps = [cap for seat in seats if (cap := self.caps_at(seat).get(key_named(seat, name)))]
        return caps[0] if len(caps) == 1 else ""

    @property
    def host(self) -> int:
        """The pad for the keys that any pad may press. On a board with no pad, nothing feels it."""
        return next(filter(None, self.seats), 1)

    def _deal(self, people: list[int]) -> list[int | None]:
        if len(people) > 2:
            return [next(seat for seat in people if seat in side) for side in _SIDES]
        if len(people) == 1 and people[0] == self.seats[RIGHT]:
            return [None, people[0]]
        if sorted(seat or 0 for seat in self.seats) == people:
            return self.seats
        return self._pair(people or self._pads[:1])

    @staticmethod
    def _pair(seats: list[int]) -> list[int | None]:
        return [*sorted(seats), None, None][:2]
