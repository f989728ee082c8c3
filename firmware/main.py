"""Starts the board. After Ctrl-C, `board.status()` tells where it was."""

import gc
import json

from lightboard.display.lamps import Lamps
from lightboard.drivers.pixels import show_first_light

with open("/lightboard/board.json") as file:
    profile = json.load(file)
lamps = Lamps(profile)
show_first_light(profile["pixels"], lamps)

# The rest takes a Pico two seconds to load. Garbage is collected often meanwhile: otherwise the
# code would lie all over the heap, and leave no gap for the 1.2 KB that an open file takes.
gc.threshold(24_000)
from lightboard.board import Board  # noqa: E402

board = Board(profile, lamps)
gc.threshold(-1)
board.run()
