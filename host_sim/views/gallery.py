"""Makes the pictures of the docs, by playing the records that lie beside them.

Run it in a checkout: `python -m host_sim.views.gallery [FOLDER]`. It needs Pillow.
"""

import argparse
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pygame
from PIL import Image

from host_sim.errors import InputError, report
from host_sim.pico import VirtualPico
from host_sim.pico.virtual_pico import BOOT_MS
from host_sim.profile import load_profile
from host_sim.records.reader import load_record
from host_sim.sitting.autoplay import play
from host_sim.sitting.sitting import Sitting
from host_sim.views.keyboard import LAYOUTS
from host_sim.views.layout import SIZE
from host_sim.views.picture import take_picture
from host_sim.views.table_painter import TablePainter
from host_sim.views.table_top import TableTop

# Each picture's build, and the game whose record it shows played, if any.
_STILLS = {
    "traffic-lights": ("panel", "traffic-lights"),
    "reststrom": ("panel", "reststrom"),
    "markers": ("markers", "traffic-lights"),
    "menu": ("panel", None),
}
# How many of its record's last rounds each animation shows.
_FILMED_ROUNDS = {"traffic-lights": 2, "reststrom": 3}

_FILM_MS = 100
_LAST_FRAME_MS = 1500
_FILM_SIDE = 400
_LONGEST_PULSE_MS = 2000


def make_gallery(folder: Path) -> Iterator[Path]:
    """Write each picture beside the records in the folder, and yield its file."""
    for name, (board, game) in _STILLS.items():
        with _sitting(board, folder / f"{game}.txt" if game else None) as sitting:
            sitting.finish_script()
            _wait_until_brightest(sitting.pico)
            _image(take_picture(sitting.pico, "en")).save(folder / f"{name}.png", optimize=True)
        yield folder / f"{name}.png"
    for game, rounds in _FILMED_ROUNDS.items():
        path = folder / f"{game}.txt"
        with _sitting("panel", path) as sitting:
            frames = _film(sitting, load_record(str(path)).game.rounds - rounds)
        _save_gif(frames, folder / f"{game}.gif")
        yield folder / f"{game}.gif"


@contextmanager
def _sitting(board: str, record: Path | None) -> Iterator[Sitting]:
    with VirtualPico(load_profile(board)) as pico:
        pico.run(BOOT_MS)
        yield Sitting(pico, play(load_record(str(record)), pico) if record else ())


def _wait_until_brightest(pico: VirtualPico) -> None:
    """Lamps pulse, and a still should not catch them at their faintest."""

    def light() -> int:
        pico.run(20)
        return sum(pico.leds.frame)

    looks = range(_LONGEST_PULSE_MS // 20)
    most = max(light() for _ in looks)
    for _ in looks:
        if light() >= 0.98 * most:
            return


def _film(sitting: Sitting, from_round: int) -> list[Image.Image]:
    """The board alone, from the picks after that round to the script's end."""
    pico, surface, frames = sitting.pico, pygame.Surface(SIZE, depth=32), []
    top, painter = TableTop(pico, LAYOUTS["en"]), TablePainter(pico.profile, SIZE, "en")
    while sitting.scripted:
        top.advance(sitting, _FILM_MS)
        if top.situation.status.get("rounds", -1) >= from_round:
            painter.paint(surface, top, pico.leds.colours())
            board = _image(surface.subsurface(painter.layout.board))
            frames.append(board.resize((_FILM_SIDE, _FILM_SIDE), Image.Resampling.BOX))
    return frames


def _save_gif(frames: list[Image.Image], path: Path) -> None:
    # With one palette and no dithering, what stands still is stored only once.
    samples = frames[:: max(1, len(frames) // 24)]
    strip = Image.new("RGB", (_FILM_SIDE, _FILM_SIDE * len(samples)))
    for index, frame in enumerate(samples):
        strip.paste(frame, (0, index * _FILM_SIDE))
    strip = strip.resize((strip.width // 4, strip.height // 4), Image.Resampling.NEAREST)
    palette = strip.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=3)
    first, *others = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    durations = [_FILM_MS] * len(others) + [_LAST_FRAME_MS]
    first.save(path, save_all=True, append_images=others, duration=durations, loop=0, optimize=True)


def _image(surface: pygame.Surface) -> Image.Image:
    return Image.frombytes("RGB", surface.get_size(), pygame.image.tobytes(surface, "RGB"))


def _main() -> int:
    parser = argparse.ArgumentParser(description="Make the pictures of the docs.")
    parser.add_argument("folder", nargs="?", type=Path, default=Path("docs/pictures"))
    folder = parser.parse_args().folder
    try:
        for path in make_gallery(folder):
            print(f"{path}: {path.stat().st_size // 1000} kB")
    except InputError as error:
        return report(str(error))
    return 0


if __name__ == "__main__":
    sys.exit(_main())
