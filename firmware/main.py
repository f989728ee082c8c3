"""Starts the board. After Ctrl-C, `board.status()` tells where it was."""

import gc
import json

from lightboard.display.lamps import Lamps
from lightboard.drivers.pixels import show_first_light

with open("/lightboard/board.json") as file:
    profile = json.load(file)
lamps = Lamps(profile)
show_first_light(profile["pixels"], lamps)

# littlefs needs over 1 KB in one piece for each file, so the heap's free end must stay whole.
# Collecting while code loads keeps that code close together, which matters most for the last of it.
gc.threshold(gc.mem_free() // 8)
import lightboard.table.modes  # noqa: E402, F401

gc.collect()
gc.threshold(gc.mem_free() // 8)
from lightboard.board import Board  # noqa: E402

board = Board(profile, lamps)
gc.threshold(-1)
board.run()
