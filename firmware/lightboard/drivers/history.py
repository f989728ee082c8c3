"""Keeps the games before the current one, ten to a file, since a file takes whole flash blocks."""

from ..const import const
from . import files

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..slices import Slices

# In flash blocks of 4 KB. The history grows until only the reserve is free: 8 blocks for saving
# the current game, and 32 by which an update may grow the firmware.
WORKING_BLOCKS = 8
RESERVED_BLOCKS = WORKING_BLOCKS + 32
# The history may always keep this many blocks, even if the reserve is not free. They hold over 100
# races of four cars.
OWN_BLOCKS = 33

_NEAR_THE_RESERVE = RESERVED_BLOCKS + WORKING_BLOCKS  # other files may have grown too
_BUNDLE = const(10)
_LINES_A_SLICE = const(12)


def newest_number() -> int:
    """The number of the newest game in the history, or 0. No game there has a higher one."""
    bundles = files.numbers_of("history")
    if not bundles:
        return 0
    _, mark, digits = files.read_end(_bundle_name(bundles[-1]), 20).strip().rpartition(b"# end ")
    return int(digits.decode()) if mark and digits.isdigit() else (bundles[-1] + 1) * _BUNDLE


class History:
    """Files the older games.

    Counting the free blocks keeps the pads waiting. So it is done as the board wakes, and again
    only once the games since then may have come near the reserve.
    """

    def __init__(self) -> None:
        self._spare_blocks = 0  # what games can take with no need for a count

    def note_room(self) -> None:
        """See how far off the reserve is. Call this while keys do not count yet."""
        self._spare_blocks = files.least_free_blocks() - _NEAR_THE_RESERVE

    def file_games_before(self, current: int) -> "Slices":
        """Move the older games into the history.

        A game is added before its own file is deleted. After a power cut between the two it is
        added once more, and `lightboard pull` takes it once.
        """
        numbers = [number for number in files.numbers_of("game") if number < current]
        yield
        blocks = 0
        for number in numbers:
            blocks += files.blocks_of(files.game_name(number))
            yield
        if numbers and blocks >= self._spare_blocks:
            free = yield from files.count_free_blocks()
            self._spare_blocks = free - _NEAR_THE_RESERVE
            yield from _make_room(RESERVED_BLOCKS - free)
        self._spare_blocks -= blocks
        for number in numbers:
            yield from files.append(_bundle_name((number - 1) // _BUNDLE), _entry(number))
            files.remove(files.game_name(number))
            yield


def _make_room(lacking: int) -> "Slices":
    """Delete the oldest games, ten at a time, until that many more blocks are free."""
    yield
    if lacking <= 0:
        return
    names = [_bundle_name(bundle) for bundle in files.numbers_of("history")]
    blocks = []
    for name in names:
        yield
        blocks.append(files.blocks_of(name))
    while lacking > 0 and sum(blocks[1:]) >= OWN_BLOCKS:
        files.remove(names.pop(0))
        lacking -= blocks.pop(0)
        yield


def _entry(number: int) -> "Iterator[bytes]":
    # An entry starts with a line break, so that it stays whole after a damaged one that lacks its
    # own.
    lines = [f"\n# game {number}\n".encode()]
    for line in files.read_lines(files.game_name(number)):
        if line.strip():
            lines.append(line.rstrip() + b"\n")
        if len(lines) == _LINES_A_SLICE:
            yield b"".join(lines)
            lines = []
    yield b"".join(lines) + f"# end {number}\n".encode()


def _bundle_name(bundle: int) -> str:
    return f"history-{bundle}.txt"
