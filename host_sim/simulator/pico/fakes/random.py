"""`random`. Its numbers follow from the simulator's seed, and are not those of a real Pico."""

from . import link

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any


def seed(n: int | None = None) -> None:
    """Start a sequence that repeats for that number."""
    link.call(link.RANDOM_SEED, getrandbits(30) if n is None else n % (1 << 30))


def getrandbits(n: int) -> int:
    """A number of that many bits."""
    if not 0 <= n <= 32:
        raise ValueError("bits must be 32 or less")
    return (link.call(link.RANDOM_BITS, 16) << 16 | link.call(link.RANDOM_BITS, 16)) >> 32 - n


def random() -> float:
    """From 0 up to, but not including, 1."""
    return link.call(link.RANDOM_BITS, 23) / (1 << 23)


def uniform(a: float, b: float) -> float:
    """Between the two."""
    return a + (b - a) * random()


def randrange(start: int, stop: int | None = None, step: int = 1) -> int:
    """One of the numbers in that range."""
    numbers = range(start) if stop is None else range(start, stop, step)
    if not numbers:
        raise ValueError
    return int(choice(numbers))


def randint(a: int, b: int) -> int:
    """From `a` to `b`, both included."""
    return randrange(a, b + 1)


def choice(sequence: "Sequence[Any]") -> "Any":
    """One of its items."""
    return sequence[getrandbits(32) * len(sequence) >> 32]
