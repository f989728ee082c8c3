"""Makes the pictures of the docs, by playing the records that lie beside them.

Run it in a checkout: `python -m tools.gallery [FOLDER]`.
"""

import argparse
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pygame
from PIL import Image

from host_sim.analysis.records.reader import load_record
from host_sim.core.errors import InputError, report
from host_sim.core.profile import load_profile
from host_sim.simulator.pico import VirtualPico
from host_sim.simulator.pico.virtual_pico import BOOT_MS
from host_sim.simulator.scripting.autoplay import play
from host_sim.simulator.scripting.runner import Runner
from host_sim.views.window.camera import Camera

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"

# Each picture's build, and the game whose record it shows played, if any.
STILLS = {
    "traffic-lights": ("panel", "traffic-lights"),
    "reststrom": ("panel", "reststrom"),
    "markers": ("markers", "traffic-lights"),
    "menu": ("panel", None),
}
# How many of its record's last rounds each animation shows.
FILMS = {"traffic-lights": 2, "reststrom": 3}

FILM_MS = 100
_LAST_FRAME_MS = 1500
_LONGEST_PULSE_MS = 2000


def make_gallery(folder: Path) -> Iterator[Path]:
    """Write each picture beside the records in the folder, and yield its file."""
    for name in STILLS:
        still(name, folder).save(folder / f"{name}.png", optimize=True)
        yield folder / f"{name}.png"
    for game in FILMS:
        _save_gif(film(game, folder), folder / f"{game}.gif")
        yield folder / f"{game}.gif"


def still(name: str, folder: Path) -> Image.Image:
    """The window, once the picture's record is played."""
    board, game = STILLS[name]
    with _runner(board, folder / f"{game}.txt" if game else None) as runner:
        runner.finish_script()
        _wait_until_brightest(runner.pico)
        return image_of(Camera(runner.pico, "en").picture())


def film(game: str, folder: Path, every: int = 1) -> list[Image.Image]:
    """The bare board in the last rounds of a game's record: each frame, or one of so many."""
    record, frames, count = folder / f"{game}.txt", [], 0
    from_round = load_record(str(record)).game.rounds - FILMS[game]
    with _runner("panel", record) as runner:
        camera = Camera(runner.pico, "en", bare=True)
        while runner.scripted:
            runner.advance(FILM_MS)
            played = runner.pico.status()["game"]
            if played and played["rounds"] >= from_round:
                if count % every == 0:
                    frames.append(image_of(camera.picture()).reduce(2))
                count += 1
    return frames


def image_of(surface: pygame.Surface) -> Image.Image:
    """A surface of pygame's as an image of Pillow's."""
    return Image.frombytes("RGB", surface.get_size(), pygame.image.tobytes(surface, "RGB"))


@contextmanager
def _runner(board: str, record: Path | None) -> Iterator[Runner]:
    with VirtualPico(load_profile(board)) as pico:
        pico.run(BOOT_MS)
        yield Runner(pico, play(load_record(str(record)), pico) if record else ())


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


def _save_gif(frames: list[Image.Image], path: Path) -> None:
    # With one palette and no dithering, what stands still is stored only once.
    samples = frames[:: max(1, len(frames) // 24)]
    side = frames[0].width
    strip = Image.new("RGB", (side, side * len(samples)))
    for index, frame in enumerate(samples):
        strip.paste(frame, (0, index * side))
    strip = strip.resize((strip.width // 4, strip.height // 4), Image.Resampling.NEAREST)
    palette = strip.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=3)
    first, *others = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    durations = [FILM_MS] * len(others) + [_LAST_FRAME_MS]
    first.save(path, save_all=True, append_images=others, duration=durations, loop=0, optimize=True)


def _main() -> int:
    parser = argparse.ArgumentParser(description="Make the pictures of the docs.")
    parser.add_argument("folder", nargs="?", type=Path, default=FOLDER)
    folder = parser.parse_args().folder
    try:
        for path in make_gallery(folder):
            print(f"{path}: {path.stat().st_size // 1000} kB")
    except InputError as error:
        return report(str(error))
    return 0


if __name__ == "__main__":
    sys.exit(_main())
