"""The part of a presenter that knows what `replay` tells of a game."""

from typing import Protocol


class Story(Protocol):
    """Each game's `story` module is one."""
