"""The part of a presenter that knows what a game's rule card says."""

from typing import Protocol


class Card(Protocol):
    """Each game's `card` module is one."""
