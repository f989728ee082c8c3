"""Binds leaves into the kit's PDF, each with its heading, its hint and the check ruler."""

import io

from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from host_sim.artwork.inks import NIGHT, SLATE
from host_sim.artwork.shapes import Label, Shape
from host_sim.artwork.symbols import line
from host_sim.kit import cover, fonts
from host_sim.kit.marks import HAIRLINE
from host_sim.kit.page import HEIGHT, WIDTH, Leaf, Page
from host_sim.kit.papers import PAPERS
from host_sim.words.text import Text

_HEAD, _FOOT = 13.5, 12  # what the heading and the ruler take, above and below a leaf
_HINT_WIDTH = 124
_RULER = Text("100 mm at actual size")


def booklet(name: str, leaves: list[Leaf], lang: str, paper: str) -> bytes:
    """The cover and the leaves. The same input gives the same bytes."""
    fonts.register()
    width, height = PAPERS[paper]
    file = io.BytesIO()
    canvas = Canvas(file, (width * mm, height * mm), invariant=True, lang=lang)
    canvas.setTitle(f"Lightboard: {name}")
    canvas.setSubject(cover.KIT.say(lang))
    canvas.setAuthor("Lightboard")
    canvas.setViewerPreference("PrintScaling", "None")
    page = Page(canvas, lang)
    for number, leaf in enumerate([None, *leaves], 1):
        canvas.scale(mm, mm)
        canvas.translate((width - WIDTH) / 2, (height + HEIGHT + _FOOT - _HEAD) / 2)
        canvas.setLineCap(1)
        canvas.setLineJoin(1)
        if leaf:
            leaf.draw(page)
            _heading(leaf, page)
            canvas.bookmarkPage(str(number))
            canvas.addOutlineEntry(", ".join(filter(None, (leaf.title, leaf.detail))), str(number))
        else:
            cover.draw_cover(name, leaves, page)
        _foot(name, number, page)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def _heading(leaf: Leaf, page: Page) -> None:
    page.title(leaf.title, (0, 2 - _HEAD), 4.4, NIGHT)
    page.draw([Label((0, 6.8 - _HEAD), leaf.detail, 3.2, SLATE, "left")])
    page.text(leaf.hint, (WIDTH - _HINT_WIDTH, -_HEAD), _HINT_WIDTH, 2.7, SLATE)


def _foot(name: str, number: int, page: Page) -> None:
    base = HEIGHT + _FOOT - 4
    shapes: list[Shape] = [line((0, base), (100, base), NIGHT, HAIRLINE)]
    for x in range(101):
        length = 2.8 if x % 10 == 0 else 1.9 if x % 5 == 0 else 1.1
        shapes.append(line((x, base), (x, base - length), NIGHT, HAIRLINE))
    shapes.append(Label((0, base + 2.6), page.say(_RULER), 2.7, SLATE, "left"))
    shapes.append(Label((WIDTH, base), str(number), 4.4, NIGHT, "right", True))
    shapes.append(Label((112, base - 1.6), "LIGHTBOARD", 2.7, NIGHT, "left", True))
    page.draw(shapes)
    page.users_words(name, (112, base + 2), 2.7, 68, SLATE)
