"""Rock, paper, scissors on the board."""

from ...rules.rps import RockPaperScissors
from ...table.modes import GameMode
from .flow import ShapeMatch

MODES = (GameMode(RockPaperScissors, "B4", ShapeMatch),)
