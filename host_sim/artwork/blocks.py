"""Running text and its pictures as data, which the kit sets in type. Lengths are in mm."""

from collections.abc import Sequence
from dataclasses import dataclass

from host_sim.artwork.shapes import Point, Shape
from host_sim.core.words.text import Text

Words = Text | str  # may have <b> and <i>


@dataclass(frozen=True)
class Figure:
    """A picture: shapes centred on 0, 0, and its width and height."""

    shapes: Sequence[Shape]
    size: Point


@dataclass(frozen=True)
class Heading:
    """A heading, which stays on the same page as the block after it."""

    words: Words


@dataclass(frozen=True)
class Note:
    """A paragraph that stands out."""

    words: Words


@dataclass(frozen=True)
class Steps:
    """Numbered paragraphs."""

    steps: Sequence[Words]


@dataclass(frozen=True)
class TextTable:
    """Rows of cells. Columns whose width is None share what is left, and `head` names them."""

    rows: Sequence[Sequence["Block"]]
    widths: Sequence[float | None]
    head: Sequence["Block"] = ()
    figures_from: int | None = None  # this column and those after it are set to the right


Block = Words | Figure | Heading | Note | Steps | TextTable
