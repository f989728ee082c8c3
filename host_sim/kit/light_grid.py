"""Slotted card strips that cross into a cell for each pixel of a matrix."""

from host_sim.artwork.inks import COLOURS
from host_sim.artwork.placing import placed
from host_sim.artwork.shapes import Box, Paint, Point, Shape
from host_sim.artwork.symbols import line
from host_sim.profile import Profile
from host_sim.profile.parts import Matrix
from host_sim.words.text import Text

TITLE = Text("Light grid")
HINT = Text(
    "Glue the page on thin black card. Cut out the strips and their slots. Cross them slot "
    "into slot, and stand the grid on the panel with one pixel in each cell."
)

_HEIGHT = 6.5
_SLOT = 0.4  # for thin card with a sheet of paper on it
_OVERHANG = 4
_CUT = Paint(stroke=COLOURS["red"], width=0.1)


def light_grid(profile: Profile) -> tuple[list[Shape], Point] | None:
    """The cut lines about 0, 0 and their size, or None for a build without a matrix."""
    strips = [
        (walls, part.pitch_mm)
        for part in profile.chain
        if isinstance(part, Matrix) and part.kind == "matrix"
        for walls in [part.columns + 1] * (part.rows + 1) + [part.rows + 1] * (part.columns + 1)
    ]
    if not strips:
        return None
    shapes: list[Shape] = []
    ink, widest, above = COLOURS["red"], 0.0, 0.0
    for index, (walls, pitch) in enumerate(strips):
        top, length = index * _HEIGHT, (walls - 1) * pitch + 2 * _OVERHANG
        # Neighbours share an edge, which a cutter should run along only once.
        shapes.append(line((0, top), (max(length, above), top), ink, _CUT.width))
        shapes += [line((x, top), (x, top + _HEIGHT), ink, _CUT.width) for x in (0, length)]
        shapes += [
            Box((_OVERHANG + wall * pitch, top + _HEIGHT / 4), (_SLOT, _HEIGHT / 2), _CUT)
            for wall in range(walls)
        ]
        widest, above = max(widest, length), length
    height = len(strips) * _HEIGHT
    shapes.append(line((0, height), (above, height), ink, _CUT.width))
    return placed(shapes, (-widest / 2, -height / 2)), (widest + 2, height + 2)
