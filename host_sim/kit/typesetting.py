"""Turns blocks into reportlab's flowables, which break the lines, columns and pages."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple
from xml.sax.saxutils import escape

from reportlab import platypus
from reportlab.lib.colors import HexColor
from reportlab.lib.enums import TA_LEFT, TA_RIGHT
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable

from host_sim.artwork.blocks import Block, Figure, Heading, Note, Steps, TextTable, Words
from host_sim.artwork.inks import AMBER, CREAM, MIST, NIGHT, SLATE
from host_sim.artwork.shapes import Box, Circle, Label, Paint, Point, Shape
from host_sim.core.words.text import said
from host_sim.kit.painting import BLACK, BOLD, REGULAR, paint, runs


class Inset(NamedTuple):
    """Blocks in a box, shrunk if they must be. It turns clockwise about its top left corner."""

    blocks: Sequence[Block]
    corner: Point
    room: Point
    points: float
    quarters: int = 0

    def paint(self, canvas: Canvas, lang: str) -> None:
        """Paint the blocks, smaller until they fit.

        reportlab's KeepInFrame is of no use here: in it, a table keeps the width that it first got.
        """
        zoom, (width, height) = 1.0, self.room
        while True:
            column = Typesetter(lang, self.points).column(self.blocks, width / zoom)
            _, needed = column.wrapOn(canvas, width / zoom * mm, height * mm)
            if needed * zoom <= height * mm:
                break
            zoom *= min(0.98, (height * mm / (needed * zoom)) ** 0.5)
        canvas.saveState()
        canvas.translate(self.corner[0] * mm, -self.corner[1] * mm)
        canvas.rotate(-90 * self.quarters)
        canvas.scale(zoom, zoom)
        column.drawOn(canvas, 0, -needed)
        canvas.restoreState()


@dataclass(frozen=True)
class Composite(Figure):
    """A figure with running text on it, or over other shapes that show only inside a box."""

    insets: Sequence[Inset] = ()
    clipped: tuple[Sequence[Shape], Box] | None = None

    def paint(self, canvas: Canvas, lang: str) -> None:
        """Paint it about the canvas's origin."""
        if self.clipped:
            paint(canvas, *self.clipped)
        paint(canvas, self.shapes)
        for inset in self.insets:
            inset.paint(canvas, lang)


class _Picture(Flowable):
    def __init__(self, figure: Figure, lang: str) -> None:
        super().__init__()
        self.hAlign = "CENTER"
        self.width, self.height = (length * mm for length in figure.size)
        self._composite = (
            figure if isinstance(figure, Composite) else Composite(figure.shapes, figure.size)
        )
        self._lang = lang

    def draw(self) -> None:
        self.canv.translate(self.width / 2, self.height / 2)
        self._composite.paint(self.canv, self._lang)


class Typesetter(NamedTuple):
    """Sets blocks in one language and one size of running text. No type is smaller than that."""

    lang: str
    points: float
    font: str = REGULAR
    ink: str = NIGHT
    flush_right: bool = False

    def flowables(self, blocks: Iterable[Block]) -> list[Flowable]:
        """One for each block."""
        return [self._flowable(block) for block in blocks]

    def column(self, blocks: Iterable[Block], width: float) -> Flowable:
        """All of them in one piece."""
        return self._grid([[self.flowables(blocks)]], [width], [("ALIGN", "CENTER")], 0, 0)

    def _flowable(self, block: Block) -> Flowable:
        em = self.points
        match block:
            case Figure():
                return _Picture(block, self.lang)
            case Heading():
                return self._heading(block.words)
            case Note():
                ground = ("BACKGROUND", CREAM), ("BOX", 0.8, AMBER)
                note = self._grid([[self._paragraph(block.words)]], [None], ground, 0.7, 0.7)
                note.spaceBefore = note.spaceAfter = 0.4 * em
                return note
            case Steps():
                rows = [
                    [self._flowable(_numeral(count, em / mm)), self._paragraph(step)]
                    for count, step in enumerate(block.steps, 1)
                ]
                return self._grid(rows, [2 * em / mm, None], [("VALIGN", "TOP")], 0, 0.25)
            case TextTable():
                return self._table(block)
        return self._paragraph(block)

    def _paragraph(self, words: Words) -> Flowable:
        text = "".join(
            escape(run) if font == self.font else f'<font name="{font}">{run}</font>'
            for font, run in runs(said(words, self.lang), self.font)
        )
        style = ParagraphStyle(
            "",
            fontName=self.font,
            fontSize=self.points,
            leading=1.25 * self.points,
            textColor=HexColor(self.ink),
            alignment=TA_RIGHT if self.flush_right else TA_LEFT,
            spaceAfter=0.4 * self.points,
        )
        # Of all markup only <b> and <i> count, so that a translation may have a < or an &.
        return platypus.Paragraph(re.sub("&lt;(/?[bi])&gt;", r"<\1>", text), style)

    def _heading(self, words: Words) -> Flowable:
        larger = self._replace(points=1.2 * self.points, font=BLACK)
        title = larger._paragraph(said(words, self.lang).upper())
        heading = self._grid([[title]], [None], [("LINEBELOW", 0.14 * self.points, AMBER)], 0, 0.15)
        heading.spaceBefore, heading.spaceAfter = 0.7 * self.points, 0.4 * self.points
        heading.keepWithNext = True
        return heading

    def _table(self, table: TextTable) -> Flowable:
        def cells(row: Sequence[Block], setter: Typesetter = self) -> list[Flowable]:
            right = table.figures_from or len(row)
            return [
                setter._replace(flush_right=index >= right)._flowable(cell)
                for index, cell in enumerate(row)
            ]

        head = [cells(table.head, self._replace(font=BOLD, ink=SLATE))] if table.head else []
        styles = ("LINEBELOW", 0.7, MIST), ("VALIGN", "MIDDLE"), ("RIGHTPADDING", 0.5 * self.points)
        grid = self._grid([*head, *map(cells, table.rows)], table.widths, styles, 0, 0.22)
        grid.repeatRows, grid.spaceAfter = len(head), 0.5 * self.points
        return grid

    def _grid(
        self,
        rows: Sequence[list[Flowable] | list[list[Flowable]]],
        widths: Sequence[float | None],
        styles: Iterable[tuple[object, ...]],
        across: float,
        down: float,
    ) -> platypus.Table:
        """A table as wide as its frame. `styles` apply to all cells, and paddings are in ems."""
        paddings = {"LEFT": across, "RIGHT": across, "TOP": down, "BOTTOM": down}
        styles = [
            *((f"{side}PADDING", ems * self.points) for side, ems in paddings.items()),
            *styles,
        ]
        style: list[Any] = [(name, (0, 0), (-1, -1), *values) for name, *values in styles]
        return platypus.Table(rows, [w * mm if w else "*" for w in widths], style=style)


def _numeral(count: int, em: float) -> Figure:
    disc = Circle((0, 0), 0.66 * em, Paint(AMBER))
    return Figure([disc, Label((0, 0), str(count), em, NIGHT, bold=True)], (1.32 * em, 1.32 * em))
