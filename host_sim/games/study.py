"""The part of a presenter that knows what the lab measures in a game."""

from typing import Protocol


class Study(Protocol):
    """Each game's `study` module is one."""
