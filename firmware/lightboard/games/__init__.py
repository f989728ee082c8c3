"""The games that the board plays. Each has a folder here, with its flows, scene, bots and words."""

from ..table.modes import Modes
from . import reststrom, traffic

MODES = Modes(
    *reststrom.MODES,
    *traffic.MODES,
)
