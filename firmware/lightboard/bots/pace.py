"""Cuts a thought into slices by counting its work, so that they are the same on every runtime."""

from ..const import const

_SLICE = const(72)


class Pace:
    """The work of one slice so far. Its unit is a tenth of a millisecond on an emulated Pico."""

    def __init__(self) -> None:
        self.work = 0

    def pause_before(self, work: int) -> bool:
        """Count the next piece of work. True if it belongs in a new slice."""
        self.work += work
        if self.work <= _SLICE:
            return False
        self.work = work
        return True

    def fits(self, work: int) -> bool:
        """Count a piece of work if it fits. If not, a new slice begins, which must ask again."""
        if self.work + work > _SLICE:
            self.work = 0
            return False
        self.work += work
        return True
