"""Taps at random moments, in the menu and through both games.

No step relies on an earlier key having counted, so a board that loses some is still measured.
"""

from collections.abc import Callable, Sequence
from itertools import cycle

from benchmarks.pico.panel import BACK, CHIPS, CROSSINGS, GO, OK, SEATS, STOP, key_at
from benchmarks.pico.player import Player
from benchmarks.pico.trace import PressKind

Action = Callable[[Player], None]

_UNDO_MS, _LEAVE_MS = 2000, 3000
_OVERHOLD_MS = 250


def repeat(player: Player, steps: Sequence[Action], taps: int) -> None:
    """Go round the steps until there have been so many taps."""
    for step in cycle(steps):
        step(player)
        if sum(press.kind is PressKind.TAP for press in player.trace.presses) >= taps:
            return


def turn_pages(player: Player) -> None:
    """To the menu's last page and back, with a tap at each other seat straight after each turn."""
    for key in (OK, OK, BACK, BACK):
        player.settle(*SEATS)
        player.press(1, key)
        for seat in player.random.sample(SEATS[1:], 3):
            player.press(seat, key_at(seat, "B2"))


def start_duel(player: Player) -> None:
    """From the menu into Reststrom, whose seats have other lamps."""
    player.press(1, key_at(1, "B2"))
    player.settle(*SEATS)
    player.lamps = ("seat", "signal")
    player.press(1, GO)
    _meddle(player, 3)
    player.lamps = ("signal",)


def start_race(player: Player) -> None:
    """From the menu into Traffic Lights."""
    player.press(1, key_at(1, "C2"))
    player.settle(*SEATS)
    player.press(1, GO)
    _meddle(player, 2, 3, 4)


def play_chip(player: Player) -> None:
    """Try chips, and confirm the last. The bot's pad gets taps too."""
    for count, chip in enumerate(player.random.sample(CHIPS, 5), 1):
        if count % 3 == 1:
            _meddle(player, 3)
        if player.is_accepted(player.press(1, chip)) and count >= 3:
            break
    player.settle(3)
    player.press(1, OK, PressKind.STEERING)
    _meddle(player, 3)


def play_light(player: Player) -> None:
    """Two people press what picks a light, and also what drives. The bots' pads get taps too."""
    for seat in (1, 2):
        player.press(seat, player.random.choice(CROSSINGS))
    for seat in (1, 2):
        player.press(seat, GO)
    for seat in (1, 2):
        player.press(seat, OK, PressKind.STEERING)
    _meddle(player, 3, 4)


def undo(player: Player) -> None:
    """Hold `back`, with taps at the other seats just as it acts."""
    others = (3,) if "signal" in player.lamps else (2, 3, 4)
    player.press(1, BACK, PressKind.STEERING, _UNDO_MS + _OVERHOLD_MS)
    player.wait(_UNDO_MS)
    _meddle(player, *others)


def leave(player: Player) -> None:
    """Hold `stop` until the menu is back."""
    player.press(1, STOP, PressKind.STEERING, _LEAVE_MS + 2 * _OVERHOLD_MS)
    player.settle(*SEATS)
    player.lamps = ("seat",)


def _meddle(player: Player, *seats: int) -> None:
    """A tap at each seat, on a key that the menu's first page has no use for."""
    for seat in player.random.sample(seats, len(seats)):
        player.press(seat, key_at(seat, "B1"), within=200 / len(seats))
