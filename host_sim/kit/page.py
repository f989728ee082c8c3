"""Draws shapes and running text on a PDF page, in mm with y growing downwards."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from reportlab.lib.colors import HexColor
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase.pdfmetrics import getFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Paragraph

from host_sim.artwork.inks import NIGHT
from host_sim.artwork.shapes import Box, Circle, Label, Point, Polygon, Shape
from host_sim.kit import fonts
from host_sim.words.text import Text

# What a leaf may fill. With its heading and ruler, this fits both A4 and Letter.
WIDTH, HEIGHT = 190, 240
LEADING = 1.25
_ANCHORS = {"left": 0, "centre": 0.5, "right": 1}


class Page:
    """A canvas whose unit is the millimetre, and the language of what goes on it."""

    def __init__(self, canvas: Canvas, lang: str) -> None:
        self._canvas = canvas
        self.lang = lang

    def say(self, text: Text | str, **gaps: object) -> str:
        """A text in the page's language."""
        return text if isinstance(text, str) else text.say(self.lang, **gaps)

    @contextmanager
    def moved(self, at: Point, quarters: int = 0, clip: Box | None = None) -> Iterator[None]:
        """Draw with 0, 0 at another place, turned clockwise, and only inside `clip`."""
        canvas = self._canvas
        canvas.saveState()
        canvas.translate(at[0], -at[1])
        canvas.rotate(-90 * quarters)
        if clip:
            path = canvas.beginPath()
            path.rect(*_corner(clip), *clip.size)
            canvas.clipPath(path, stroke=0)
        yield
        canvas.restoreState()

    def draw(self, shapes: Iterable[Shape]) -> None:
        """Paint shapes, each over those before."""
        for shape in shapes:
            if isinstance(shape, Label):
                self.label(shape, fonts.BOLD if shape.bold else fonts.REGULAR)
            else:
                self._figure(shape)

    def label(self, label: Label, font: str) -> None:
        """One line in any of the kit's fonts."""
        left = -_ANCHORS[label.align] * fonts.text_width(label.text, label.size, font)
        with self.moved(label.at, label.turn // 90):
            self._canvas.setFont(font, label.size)
            self._canvas.setFillColor(label.colour)
            self._canvas.drawString(left, -fonts.CAP_HEIGHT * label.size / 2, label.text)

    def title(self, text: str, at: Point, size: float, colour: str) -> None:
        """A line in heavy capitals, from `at` to the right."""
        self.label(Label(at, text.upper(), size, colour, "left"), fonts.BLACK)

    def users_words(self, words: str, at: Point, size: float, room: float, colour: str) -> None:
        """A line that a user wrote, in any script. It shrinks to fit the room."""
        runs = fonts.runs(words)
        size = min(size, room / max(1, sum(fonts.text_width(run, 1, font) for font, run in runs)))
        # Where no font has a letter, it can still be searched for and copied.
        self._canvas.addLiteral(
            f"/Span <</ActualText <feff{words.encode('utf-16-be').hex()}>>> BDC"
        )
        x = at[0]
        for font, run in runs:
            self.label(Label((x, at[1]), run, size, colour, "left"), font)
            x += getFont(font).stringWidth(run, size)
        self._canvas.addLiteral("EMC")

    def text(
        self, text: Text | str, at: Point, width: float, size: float, colour: str = NIGHT
    ) -> float:
        """A paragraph with <b> and <i>, from its top left corner. Returns its height."""
        paragraph, height = self._set(text, width, size, colour)
        paragraph.drawOn(self._canvas, at[0], -at[1] - height + 0.05 * size)
        return height

    def text_height(self, text: Text | str, width: float, size: float) -> float:
        """What `text` would return."""
        return self._set(text, width, size, NIGHT)[1]

    def _set(
        self, text: Text | str, width: float, size: float, colour: str
    ) -> tuple[Paragraph, float]:
        style = ParagraphStyle(
            "",
            fontName=fonts.REGULAR,
            fontSize=size,
            leading=LEADING * size,
            textColor=HexColor(colour),
        )
        paragraph = Paragraph(self.say(text), style)
        if paragraph.minWidth() > width:
            raise OverflowError(f"a word is wider than {width} mm in: {self.say(text)}")
        return paragraph, paragraph.wrap(width, HEIGHT)[1]

    def _figure(self, shape: Circle | Box | Polygon) -> None:
        canvas, paint = self._canvas, shape.paint
        fill, stroke = int(bool(paint.fill)), int(bool(paint.stroke))
        if paint.fill:
            canvas.setFillColor(paint.fill)
        if paint.stroke:
            canvas.setStrokeColor(paint.stroke)
            canvas.setLineWidth(paint.width)
        if isinstance(shape, Circle):
            canvas.circle(shape.centre[0], -shape.centre[1], shape.radius, stroke, fill)
        elif isinstance(shape, Polygon):
            path = canvas.beginPath()
            for index, (x, y) in enumerate(shape.points):
                (path.lineTo if index else path.moveTo)(x, -y)
            if shape.closed:
                path.close()
            canvas.drawPath(path, stroke, fill)
        elif shape.radius:
            canvas.roundRect(*_corner(shape), *shape.size, shape.radius, stroke, fill)
        else:
            canvas.rect(*_corner(shape), *shape.size, stroke, fill)


class Leaf(NamedTuple):
    """One page of the kit. `draw` fills WIDTH × HEIGHT, from 0, 0 at the top left."""

    title: str
    hint: str
    draw: Callable[[Page], None]
    detail: str = ""  # which of several pages with one title this is


def _corner(box: Box) -> Point:
    return box.centre[0] - box.size[0] / 2, -box.centre[1] - box.size[1] / 2
