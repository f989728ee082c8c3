"""A small random generator that gives the same numbers on every runtime."""

from .const import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import TypeVar

    T = TypeVar("T")

_RANGE = const(32362)


class Chance:
    """L'Ecuyer's combined generator for 16-bit machines: no step leaves a Pico's small integers."""

    def __init__(self, seed: bytes) -> None:
        """Start from random bytes, six or more. Similar seeds give related numbers: hash them."""
        a = b = c = 0
        for byte in seed:
            a = (a * 257 + byte) % 32362
            b = (b * 263 + byte) % 31726
            c = (c * 269 + byte) % 31656
        self._a, self._b, self._c = a + 1, b + 1, c + 1

    def below(self, limit: int) -> int:
        """One of 0 to `limit` - 1, all equally likely. `limit` is at most 32,362."""
        if not 0 < limit <= _RANGE:
            raise ValueError(f"the limit must be 1 to {_RANGE}, not {limit}")
        while True:
            self._a = self._a * 157 % 32363
            self._b = self._b * 146 % 31727
            self._c = self._c * 142 % 31657
            number = (self._a - self._b + self._c) % _RANGE
            if number < _RANGE - _RANGE % limit:
                return number % limit

    def choice(self, items: "Sequence[T]") -> "T":
        """One of the items, all equally likely."""
        return items[self.below(len(items))]
