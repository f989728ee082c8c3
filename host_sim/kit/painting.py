"""Paints shapes on a PDF canvas, with the kit's typeface: Source Sans Pro, which is embedded."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from importlib.resources import files
from itertools import groupby

from reportlab.lib.units import mm
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from host_sim.artwork.shapes import CAP_HEIGHT, Box, Circle, Label, Polygon, Shape

REGULAR, BOLD, ITALIC, BLACK = (
    f"SourceSansPro-{cut}" for cut in ("Regular", "Bold", "It", "Black")
)

# Fonts that PDF readers supply themselves, each with an encoding that has the same letters.
_EAST_ASIAN = {"HeiseiKakuGo-W5": "shift_jis", "STSong-Light": "gbk", "HYGothic-Medium": "euc_kr"}
_ANCHORS = {"left": 0, "centre": 0.5, "right": 1}


class Title(Label):
    """A label in the heaviest cut."""


@cache
def known_letters() -> frozenset[str]:
    """The letters of the typeface. Asking makes all fonts known to reportlab."""
    for name in (REGULAR, BOLD, ITALIC, BLACK):
        font = TTFont(name, str(files("font_source_sans_pro") / "files" / f"{name}.ttf"))
        pdfmetrics.registerFont(font)
    pdfmetrics.registerFontFamily(REGULAR, REGULAR, BOLD, ITALIC, BOLD)
    for name in _EAST_ASIAN:
        pdfmetrics.registerFont(UnicodeCIDFont(name))
    return frozenset(map(chr, font.face.charToGlyph))


def runs(words: str, font: str) -> list[tuple[str, str]]:
    """Words in any script, split into pieces, each with a font that has its letters if any has."""

    def font_for(letter: str) -> str:
        others = (name for name, code in _EAST_ASIAN.items() if letter.encode(code, "ignore"))
        return font if letter in known_letters() or letter.isascii() else next(others, font)

    return [(name, "".join(letters)) for name, letters in groupby(words, font_for)]


def fitted(label: Label, room: float) -> Label:
    """The label, made smaller if it is wider than that."""
    return replace(label, size=label.size * room / max(room, _width(label)))


def paint(canvas: Canvas, shapes: Iterable[Shape], clip: Box | None = None) -> None:
    """Paint shapes about the canvas's origin, each over those before, and only inside `clip`."""
    canvas.saveState()
    canvas.scale(mm, mm)
    canvas.setLineCap(1)
    canvas.setLineJoin(1)
    if clip:
        path = canvas.beginPath()
        path.rect(*_corner(clip), *clip.size)
        canvas.clipPath(path, stroke=0)
    for shape in shapes:
        if isinstance(shape, Label):
            _label(canvas, shape)
        else:
            _figure(canvas, shape)
    canvas.restoreState()


def _runs_of(label: Label) -> list[tuple[str, str]]:
    return runs(label.text, BLACK if isinstance(label, Title) else BOLD if label.bold else REGULAR)


def _width(label: Label) -> float:
    return sum(pdfmetrics.stringWidth(run, font, label.size) for font, run in _runs_of(label))


def _label(canvas: Canvas, label: Label) -> None:
    canvas.saveState()
    canvas.translate(label.at[0], -label.at[1])
    canvas.rotate(-label.turn)
    text = canvas.beginText(-_ANCHORS[label.align] * _width(label), -CAP_HEIGHT * label.size / 2)
    text.setFillColor(label.colour)
    for font, run in _runs_of(label):
        text.setFont(font, label.size)
        text.textOut(run)
    if known_letters().issuperset(label.text):
        canvas.drawText(text)
    else:  # a letter that no font has can still be searched for and copied
        canvas.addLiteral(f"/Span <</ActualText <feff{label.text.encode('utf-16-be').hex()}>>> BDC")
        canvas.drawText(text)
        canvas.addLiteral("EMC")
    canvas.restoreState()


def _figure(canvas: Canvas, shape: Circle | Box | Polygon) -> None:
    paint = shape.paint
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


def _corner(box: Box) -> tuple[float, float]:
    return box.centre[0] - box.size[0] / 2, -box.centre[1] - box.size[1] / 2
