"""Traffic Lights, Dee's race, on the board."""

from ...rules import TrafficLights
from ...table.modes import GameMode
from .race import Race

_LIGHT = "..####.. .#....#. .#.##.#. .#.##.#. .#....#. .#....#. .#.##.#. .#.##.#. .#....#. ..####.."

MODES = (GameMode(TrafficLights, "C2", Race, _LIGHT),)
