"""A printed sheet with the room's lights turned down."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from host_sim.artwork.shapes import Circle, Label, Paint, Point, Shape
from host_sim.views.model.colours import Rgb, ink_of, mix, rgb_of

# What black and white come to.
_BLACK: Rgb = (9, 12, 22)
_WHITE: Rgb = (54, 57, 72)
# Bare paper over a dark lamp would be the lightest thing there, and pass for a faint lamp.
_UNLIT = "#1b1d28"
# The words are kept readable, which they would not be in a real dim room.
_WORDS: Rgb = (146, 156, 182)


def dimmed(shapes: Iterable[Shape], windows: Mapping[Point, float]) -> list[Shape]:
    """The shapes in dim light. `windows` has the radius of the bare paper over each lamp."""
    unlit = [Circle(place, 1.04 * radius, Paint(_UNLIT)) for place, radius in windows.items()]
    return [*map(_dim_shape, shapes), *unlit]


def _dim_shape(shape: Shape) -> Shape:
    if isinstance(shape, Label):
        ink = rgb_of(shape.colour)
        return replace(shape, colour=ink_of(mix(_WORDS, ink, 0.5 if max(ink) > 160 else 0)))
    paint = replace(shape.paint, fill=_dim(shape.paint.fill), stroke=_dim(shape.paint.stroke))
    return replace(shape, paint=paint)


def _dim(colour: str | None) -> str | None:
    if colour is None:
        return None
    ink = rgb_of(colour)
    # Strong inks keep more of their colour, or the seats' garages could not be told apart.
    reach = (1 + 0.5 * (max(ink) - min(ink)) / 255) / 255
    return ink_of(
        round(b + (w - b) * c * reach) for b, w, c in zip(_BLACK, _WHITE, ink, strict=True)
    )
