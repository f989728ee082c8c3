"""Keeps solved rule sets in the user's cache, in a form that is read without numpy.

A file is a checksum and then 32-bit integers: the numbers of deals and of standings, the key of
each, and every position's value, deal by deal.
"""

import contextlib
import sys
import zlib
from collections.abc import Callable

from host_sim.analysis.solver.symmetry import rotations
from host_sim.core.cache import cache_folder
from host_sim.core.files.output import whole_file
from lightboard.games.reststrom.bots.positions import SHARED, WON, Standings, deal_of
from lightboard.rules import Reststrom

SCALE = 2**30  # stands for a win

_FORMAT = 2  # raise it when the rules or this layout change, and old files are solved again


class KeptValues:
    """The value of every position of a rule set."""

    def __init__(self, rules: Reststrom, data: memoryview) -> None:
        words = data.cast("i")
        deals, standings = words[:2]
        self._standings = Standings(rules)
        self._rows = {key: row for row, key in enumerate(words[2 : 2 + deals])}
        self._columns = {key: at for at, key in enumerate(words[2 + deals :][:standings])}
        self._values = words[2 + deals + standings :]

    def value(self, game: Reststrom, player: int = 0) -> float:
        """That player's expected result under best play: 1 a win, 0 a shared win, -1 a loss."""
        standing = self._standings.now(game, player)
        if standing <= WON:
            return float(standing - SHARED)
        row = self._rows[min(rotations(deal_of(game, player)))]
        return self._values[row * len(self._columns) + self._columns[standing]] / SCALE


def rules_key(game: Reststrom) -> str:
    """All that bears on a game's solution: its numbers, and never the name of its variant."""
    ignored = ("variant", "target", "tie") if game.rules.knockout else ("variant",)
    options = {name: value for name, value in game.options.items() if name not in ignored}
    rules = sorted((options | vars(game.rules)).items())
    return ",".join(f"{name}={value}" for name, value in rules if value is not None)


def kept_values(
    rules: Reststrom, solve: Callable[[Reststrom], memoryview], on_loss: Callable[[OSError], None]
) -> KeptValues:
    """The values from the cache. If they are missing or damaged, `solve` makes them anew.

    `on_loss` hears why, if they cannot be kept.
    """
    path = cache_folder() / "solved" / f"{rules_key(rules)}.bin"
    with contextlib.suppress(OSError):
        kept = memoryview(path.read_bytes())
        if len(kept) > 4 and kept[:4] == _checksum(rules, kept[4:]):
            return KeptValues(rules, kept[4:])
    data = solve(rules)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with whole_file(path) as file:
            file.write(_checksum(rules, data))
            file.write(data)
    except OSError as error:
        on_loss(error)
    return KeptValues(rules, data)


def _checksum(rules: Reststrom, data: memoryview) -> bytes:
    label = f"{_FORMAT} {rules_key(rules)} {sys.byteorder}".encode()
    return zlib.crc32(data, zlib.crc32(label)).to_bytes(4, "little")
