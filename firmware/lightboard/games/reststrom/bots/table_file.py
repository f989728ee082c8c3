"""Looks up the values of positions in a variant's table, by seeking. docs/solver.md has the format.

The standing leads to a row of pointers to blocks; the hands say which block, and where in it.
Blocks overlap, so only the positions that play can reach have a value. Every page of the file ends
in a checksum.
"""

from ....const import const
from ....rules.reststrom import STANDARD, VARIANTS, Numbers, Reststrom
from .positions import LOCK, hand_size, mirror_deal, mirror_standing
from .simplex import ONE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ....table.bot import BinaryFile, OpenTable

SMALLEST_HAND = 5  # smaller hands are searched to the end
TARGETS = (5, 7)  # a table holds only the positions that games to these can reach

PAGE_DATA = 126  # bytes, followed by two of checksum
POINTER_STEP = 8  # bytes, so that a word can point anywhere in 512 KB
BLOCKS = 10  # in a row, and as many again for the lock
WIDE_BLOCK = 0  # its values take a word each, the others' a byte

_FORMAT = const(3)
_PAIRS_OF_NEEDS = const(28)
_HANDS = const((56, 28, 8, 1))  # how many there are of 5, 6, 7 and 8 chips
_DIRECTORY_WORDS = 2 * _PAIRS_OF_NEEDS * 16
HEAD_WORDS = 2 * _DIRECTORY_WORDS + sum(count * count for count in _HANDS)


def table_name(game: Reststrom) -> str | None:
    """The file that is for a game's numbers, whatever its variant is called, if any is."""
    if game.target in TARGETS or game.rules.knockout:
        for variant, changes in VARIANTS:
            numbers = STANDARD.copy()
            numbers.update(changes)
            if Numbers(numbers).__dict__ == game.rules.__dict__:
                return variant + ".bin"
    return None


def seal(rules: Numbers) -> int:
    """A part of each checksum, so that a table for other numbers, or of another format, fails."""
    total = _FORMAT
    for name in sorted(rules.__dict__):
        number = getattr(rules, name)
        total = (257 * total + (0 if number is None else 1 + number)) % 0xFFF1
    return total


def checksum(seal: int, page: int, total: int) -> int:
    """What must follow a page whose bytes have that total. It never fits erased flash."""
    return 1 + (seal + 7 * page + total) % 0xFFFE


def row_word(once: bool, standing: int) -> int:
    """Which word of the file points to a standing's row. My need must not be the smaller one."""
    mine, theirs = standing >> 14, standing >> 7 & 0x7F
    needs = once * _PAIRS_OF_NEEDS + mine * (mine - 1) // 2 + theirs - 1
    return needs * 16 + (standing & 0x7F)


def refill_word(locked: bool, standing: int) -> int:
    """Which word holds `1 + ONE + value` for full hands, with the same condition."""
    return _DIRECTORY_WORDS + row_word(locked, standing)


def column_word(deal: int) -> int:
    """Which word of the file holds `block << 12 | place` for a deal."""
    word = 2 * _DIRECTORY_WORDS
    group = hand_size(deal) - SMALLEST_HAND
    for smaller in range(group):
        word += _HANDS[smaller] * _HANDS[smaller]
    return word + _rank(deal & 0xFF) * _HANDS[group] + _rank(deal >> 8 & 0xFF)


def widen(byte: int) -> int:
    """The value that a single byte stands for."""
    return (byte * 2 * ONE + 127) // 255 - ONE


def _rank(hand: int) -> int:
    """A hand's place among those of its size, by the chips that it lacks."""
    rank = missing = 0
    for chip in range(8):
        if not hand >> chip & 1:
            ways = 1  # to choose as many missing chips among the lower ones
            missing += 1
            for chosen in range(missing):
                ways = ways * (chip - chosen) // (chosen + 1)
            rank += ways
    return rank


class TableFile:
    """The table for a game's numbers. Its file is open from `open` to `close`."""

    def __init__(self, game: Reststrom) -> None:
        self._name = table_name(game)
        self._seal = seal(game.rules)
        self._once = game.hands == "once"
        self._file: "BinaryFile | None" = None
        self._page = bytearray(PAGE_DATA + 2)

    def open(self, open_table: "OpenTable | None") -> bool:
        """Whether there is such a file."""
        if open_table and self._name:
            try:
                self._file = open_table(self._name)
            except OSError:  # a damaged flash never stops play
                return False
        return self._file is not None

    def value(self, deal: int, standing: int) -> int | None:
        """My expected result, or None where the table is missing or damaged."""
        sign, mirrored = 1, mirror_standing(standing)
        if standing < mirrored:
            sign, deal, standing = -1, mirror_deal(deal), mirrored
        column = self._read(2 * column_word(deal), True)
        row = self._read(2 * row_word(self._once, standing), True)
        if not row or column is None:
            return None
        block, place = column >> 12, column & 0xFFF
        start = self._read(row * POINTER_STEP + 2 * (block + BLOCKS * (deal >= LOCK)), True)
        wide = block == WIDE_BLOCK
        stored = self._read(start * POINTER_STEP + place, wide) if start else None
        if stored is None:
            return None
        return sign * (min(ONE, stored - ONE) if wide else widen(stored))

    def refilled(self, locked: bool, standing: int) -> int | None:
        """As `value`, for full hands. A search asks for hundreds, so each takes only one read."""
        mirrored = mirror_standing(standing)
        stored = self._read(2 * refill_word(locked, max(standing, mirrored)), True)
        if not stored:
            return None
        return stored - 1 - ONE if standing >= mirrored else ONE + 1 - stored

    def close(self) -> None:
        """Let go of the file, which on littlefs holds buffers."""
        if self._file is not None:
            self._file.close()
            self._file = None

    def _read(self, place: int, wide: bool) -> int | None:
        number, at = place // PAGE_DATA, place % PAGE_DATA
        file, page = self._file, self._page
        if file is None:
            return None
        try:
            file.seek(number * len(page))
            if file.readinto(page) != len(page):
                return None
        except OSError:
            return None
        low, high = page[PAGE_DATA], page[PAGE_DATA + 1]
        if low | high << 8 != checksum(self._seal, number, sum(page) - low - high):
            return None
        return page[at] | page[at + 1] << 8 if wide else page[at]
