"""Which pad each of the keyboard's two 4×4 blocks drives."""

from collections.abc import Sequence

from host_sim.sitting.key_names import key_named
from host_sim.views.situation import Situation

LEFT, RIGHT = 0, 1

# What is printed on each block's keys, row by row, where the real layout cannot be asked.
LAYOUTS = {
    "en": ("1234QWERASDFZXCV", "7890UIOPJKL;M,./"),
    "de": ("1234QWERASDFYXCV", "7890UIOPJKLÖM,.-"),
}

# With three or four people, each always gets the block on their own side of the window.
_SIDES = ((1, 2), (3, 4))


class Keyboard:
    """`seats` has the pad of the left block and of the right one, or None for an idle block."""

    def __init__(self, pads: Sequence[int], caps: Sequence[Sequence[str]]) -> None:
        self.caps = caps
        self._pads = list(pads)
        self._home = self._pair(sorted(pads, key=lambda seat: (seat % 2 == 0, seat))[:2])
        self.seats = self._home[:]
        self._company: object = None
        self._awaited: list[list[int]] = [[], []]

    def follow(self, situation: Situation) -> None:
        """Give the blocks to the people who play, and pass them on to those who are awaited."""
        people = [seat for seat in situation.people if seat in self._pads]
        playing = situation.record is not None
        if self._company != (company := (playing, people if playing else None)):
            self._company, self._awaited = company, [[], []]
            self.seats = self._deal(people) if playing else self._home[:]
        if playing and len(people) <= 2:
            return
        for block, side in enumerate(_SIDES):
            awaited = [seat for seat in situation.awaited if seat in side and seat in people]
            # Only a change passes a block on, so that a choice made with Tab lasts.
            if awaited != self._awaited[block] and self.seats[block] not in awaited:
                free = [seat for seat in awaited if seat not in self.seats]
                self.seats[block] = free[0] if free else self.seats[block]
            self._awaited[block] = awaited

    def pass_on(self, block: int) -> None:
        """Move a block clockwise to the next pad that the other one does not drive."""
        start = self.seats[block] or self.seats[1 - block] or 0
        free = [seat for seat in self._pads if seat != self.seats[1 - block]]
        if free:
            self.seats[block] = min(free, key=lambda seat: (seat - start - 1) % 4)

    def caps_at(self, seat: int) -> Sequence[str]:
        """The keyboard's keys for that seat's pad, if a block drives it."""
        return self.caps[self.seats.index(seat)] if seat in self.seats else ()

    def cap_for(self, name: str, seats: Sequence[int]) -> str:
        """The keyboard's key for a command, chip or crossing, if just one of the seats has one."""
        driven = [seat for seat in self.seats if seat is not None and seat in seats]
        return self.caps_at(driven[0])[key_named(driven[0], name)] if len(driven) == 1 else ""

    @property
    def host(self) -> int:
        """The pad for the keys that any pad may press."""
        return next(seat for seat in self.seats if seat is not None)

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
        return [*sorted(seats), None][:2]
