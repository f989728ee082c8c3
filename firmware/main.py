"""Starts the board. After Ctrl-C, `board.status()` tells where it was."""

import gc
import json

from lightboard.display.lamps import Lamps
from lightboard.drivers.pixels import show_first_light

with open("/lightboard/board.json") as file:
    profile = json.load(file)
lamps = Lamps(profile)
show_first_light(profile["pixels"], lamps)

# Collecting often while code loads keeps it close together, and leaves room for large buffers.
gc.threshold(24576)

from lightboard.board import Board  # noqa: E402  (loading takes over a second)

board = Board(profile, lamps)
gc.threshold(-1)
board.run()
