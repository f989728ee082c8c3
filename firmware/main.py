"""Starts the board. After Ctrl-C, `board.status()` tells where it was."""

import json

from lightboard.drivers.pixels import show_first_light

with open("/lightboard/board.json") as file:
    profile = json.load(file)
show_first_light(profile)

from lightboard.board import Board  # noqa: E402  (loading takes over a second)

board = Board(profile)
board.run()
