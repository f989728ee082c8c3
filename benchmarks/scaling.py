"""How much longer `replay`, `pull` and `sim` take for ten times their usual input.

Each runs in this process, once it has been loaded, so that Python's start does not hide the growth.
"""

import contextlib
import io
import tempfile
import time
from collections.abc import Callable
from itertools import cycle, islice
from pathlib import Path

from benchmarks.measuring import say
from host_sim import cli
from host_sim.device.image.flash import Flash

_MOST_TIMES = 12
_RUNS = 3
_GAME = "game: reststrom\nblack black\nred red\ngreen green\norange blue\n"
_CHIPS = ("red", "green", "blue", "yellow", "orange", "purple", "white", "black")
_FLASH_BYTES = 8 << 20

Command = Callable[[int, Path], list[str]]  # makes an input of that size in a folder


def _replay_games(games: int, folder: Path) -> list[str]:
    (folder / "games.txt").write_text("\n".join([_GAME] * games))
    return ["replay", str(folder / "games.txt")]


def _replay_rounds(rounds: int, folder: Path) -> list[str]:
    return ["replay", _long_duel(rounds, folder)]


def _pull(games: int, folder: Path) -> list[str]:
    flash = Flash(b"\xff" * _FLASH_BYTES)
    entries = [f"\n# game {number}\n{_GAME}# end {number}\n" for number in range(1, games + 1)]
    histories = ("".join(entries[first : first + 10]) for first in range(0, games, 10))
    flash.put({f"/saves/history-{k}.txt": text.encode() for k, text in enumerate(histories)})
    (folder / "flash").write_bytes(flash.image)
    return ["pull", "--flash", str(folder / "flash"), str(folder / "games")]


def _sim(rounds: int, folder: Path) -> list[str]:
    duel = _long_duel(rounds, folder)
    return ["sim", "--headless", "--flash", str(folder / "flash"), "--play", duel]


def _long_duel(rounds: int, folder: Path) -> str:
    """Both always pick the same chip, so nobody scores."""
    lines = (f"{chip} {chip}\n" for chip in islice(cycle(_CHIPS), rounds))
    (folder / "duel.txt").write_text("game: reststrom\n" + "".join(lines))
    return str(folder / "duel.txt")


_CASES: tuple[tuple[str, Command, int], ...] = (
    ("replay, games in a file", _replay_games, 100),
    ("replay, rounds of a game", _replay_rounds, 1000),
    ("pull, games in a flash file", _pull, 1000),
    ("sim, rounds played and saved", _sim, 30),
)


def main() -> int:
    """Print each ratio against its goal. The exit status is 1 if one falls short."""
    met = []
    for name, command, usual in _CASES:
        runs = [(_seconds(command, usual), _seconds(command, 10 * usual)) for _ in range(_RUNS)]
        few, many = map(min, zip(*runs, strict=True))
        figure = (
            f"{name}: {usual:,} take {few:.2f} s of CPU time, and {10 * usual:,} take "
            f"{many / few:.1f} times as long"
        )
        met.append(say(figure, str(_MOST_TIMES), many <= _MOST_TIMES * few))
    return 0 if all(met) else 1


def _seconds(command: Command, size: int) -> float:
    with tempfile.TemporaryDirectory() as folder, contextlib.redirect_stdout(io.StringIO()):
        words = command(size, Path(folder))
        start = time.process_time()
        if cli.main(words):
            raise SystemExit(f"lightboard {words[0]} has failed")
        return time.process_time() - start


if __name__ == "__main__":
    raise SystemExit(main())
