"""Traffic Lights on the board. The game is by Dee, whom the README credits."""

from ...rules import TrafficLights
from ...table.modes import GameMode
from .race import Race

_LIGHT = "..####.. .#....#. .#.##.#. .#.##.#. .#....#. .#....#. .#.##.#. .#.##.#. .#....#. ..####.."

MODES = (GameMode(TrafficLights, "C2", Race, _LIGHT),)
