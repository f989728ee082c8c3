"""The finished games. All but tiny files take whole 4 KB blocks, so ten games share a file."""

from ..const import const
from . import files

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..slices import Slices

_KEEP = const(100)
_BUNDLE = const(10)
_LINES_A_SLICE = const(12)


def find_games(found: list[int]) -> "Slices":
    """Add numbers to the list, of which the highest is that of the newest game in the history."""
    for bundle in files.numbers_of("history")[-1:]:
        found.append(bundle * _BUNDLE)
        yield from _find_in(bundle, found)


def file_games_before(current: int) -> "Slices":
    """Move the older games into the history. After a power cut at any point, run it again."""
    bundles = files.numbers_of("history")
    yield
    for bundle in bundles:
        if (bundle + 1) * _BUNDLE < current - _KEEP:
            files.remove(_bundle_name(bundle))
            yield
    for number in files.numbers_of("game"):
        if number < current:
            bundle = (number - 1) // _BUNDLE
            filed: list[int] = []
            yield
            if bundle in bundles:
                yield from _find_in(bundle, filed)
            if number not in filed:
                yield from files.append(_bundle_name(bundle), _entry(number))
            files.remove(files.game_name(number))


def _entry(number: int) -> "Iterator[bytes]":
    # The first line break keeps an entry whole behind one that is damaged.
    yield f"\n# game {number}\n".encode()
    for lines in _in_handfuls(files.game_name(number)):
        yield b"".join(line for line in lines if line.strip())
    yield f"# end {number}\n".encode()


def _find_in(bundle: int, found: list[int]) -> "Slices":
    for lines in _in_handfuls(_bundle_name(bundle)):
        ends = [line[6:-1] for line in lines if line.startswith(b"# end ")]
        found.extend(int(digits.decode()) for digits in ends if digits.isdigit())
        yield


def _in_handfuls(name: str) -> "Iterator[list[bytes]]":
    lines = []
    for line in files.read_lines(name):
        lines.append(line)
        if len(lines) == _LINES_A_SLICE:
            yield lines
            lines = []
    yield lines


def _bundle_name(bundle: int) -> str:
    return f"history-{bundle}.txt"
