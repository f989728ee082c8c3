"""The part of a presenter that knows what is printed over a game's lamps."""

from typing import Protocol


class Sheet(Protocol):
    """Each game's `sheet` module is one."""
