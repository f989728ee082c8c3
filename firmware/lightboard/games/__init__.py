"""The board's one list of games. Each has a folder here, with its flows, scene, bots and words."""

from ..table.modes import Modes
from . import reststrom, traffic

MODES = Modes(
    *reststrom.MODES,
    *traffic.MODES,
)
