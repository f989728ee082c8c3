"""The part of a presenter that knows how the simulator explains a game and lets one click on it."""

from typing import Protocol


class Guide(Protocol):
    """Each game's `guide` module is one."""
