"""Binds chapters into the kit's PDF. Each page has its heading, its hint and the check ruler."""

import io
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from reportlab import rl_config
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import (
    BaseDocTemplate,
    Flowable,
    Frame,
    NextPageTemplate,
    PageBreak,
    PageTemplate,
)
from reportlab.platypus.flowables import CallerMacro

from host_sim.artwork.blocks import Block, Words
from host_sim.artwork.inks import NIGHT, SLATE
from host_sim.artwork.shapes import Label, Point, Shape
from host_sim.artwork.symbols import line
from host_sim.core.words.text import Text, said
from host_sim.kit.painting import Title, fitted, known_letters
from host_sim.kit.typesetting import Composite, Inset, Typesetter

# What a chapter may fill. With its heading and ruler, this fits both A4 and Letter.
WIDTH, HEIGHT = 190, 240
HAIRLINE = 0.15
KIT = Text("Print-and-build kit")

_HEAD, _FOOT, _HINT_WIDTH = 13.5, 12, 124


class Chapter(NamedTuple):
    """It begins a page, and takes as many as its blocks need."""

    title: Words
    hint: Words
    blocks: Sequence[Block]
    detail: Words = ""  # which of several chapters with one title this is
    points: float = 10


def booklet(
    name: str,
    cover: Callable[[dict[str, int]], Composite],
    chapters: Sequence[Chapter],
    lang: str,
    paper: Point,
) -> bytes:
    """The PDF, the same bytes every time. `cover` is given the page of each chapter's title."""
    known_letters()
    rl_config.useA85 = 0  # ASCII85 encoding would make the file a quarter larger
    left, top = (paper[0] - WIDTH) / 2, (paper[1] + HEIGHT + _FOOT - _HEAD) / 2
    first_pages: dict[str, int] = {}

    def paint_at_top_left(plate: Composite, canvas: Canvas) -> None:
        canvas.saveState()
        canvas.translate(left * mm, top * mm)
        plate.paint(canvas, lang)
        canvas.restoreState()

    def begin_page(chapter: Chapter | None, canvas: Canvas, _: BaseDocTemplate) -> None:
        page = canvas.getPageNumber()
        paint_at_top_left(_margins(chapter, name, page, lang), canvas)
        if chapter:
            title, detail = said(chapter.title, lang), said(chapter.detail, lang)
            first_pages.setdefault(title, page)
            canvas.bookmarkPage(str(page))
            canvas.addOutlineEntry(f"{title}, {detail}" if detail else title, str(page))
        else:
            canvas.setViewerPreference("PrintScaling", "None")
            canvas.doForm("cover")

    def fill_in_cover(*_: object) -> None:
        # The cover is a PDF form that is placed first and drawn last, when the page numbers for its
        # list of contents are known.
        doc.canv.beginForm("cover")
        paint_at_top_left(cover(first_pages), doc.canv)
        doc.canv.endForm()

    room = Frame(left * mm, (top - HEIGHT) * mm, WIDTH * mm, HEIGHT * mm, 0, 0, 0, 0)
    templates = [PageTemplate("cover", [room], partial(begin_page, None))]
    story: list[Flowable] = []
    for chapter in chapters:
        story += [NextPageTemplate(len(templates)), PageBreak()]
        story += Typesetter(lang, chapter.points).flowables(chapter.blocks)
        templates.append(PageTemplate(None, [room], partial(begin_page, chapter)))
    file = io.BytesIO()
    doc = BaseDocTemplate(
        file,
        pagesize=(paper[0] * mm, paper[1] * mm),
        pageTemplates=templates,
        title=f"Lightboard: {name}",
        subject=KIT.say(lang),
        author="Lightboard",
        creator="Lightboard",
        lang=lang,
        invariant=True,
    )
    doc.build([*story, CallerMacro(fill_in_cover)])
    return file.getvalue()


def _margins(chapter: Chapter | None, name: str, page: int, lang: str) -> Composite:
    """All that is on a page besides the chapter's blocks, from the top left of those."""
    base = HEIGHT + _FOOT - 4
    shapes: list[Shape] = [line((0, base), (100, base), NIGHT, HAIRLINE)]
    for x in range(101):
        length = 2.8 if x % 10 == 0 else 1.9 if x % 5 == 0 else 1.1
        shapes.append(line((x, base), (x, base - length), NIGHT, HAIRLINE))
    shapes += [
        Label((0, base + 2.6), Text("100 mm at actual size").say(lang), 2.7, SLATE, "left"),
        Label((WIDTH, base), str(page), 4.4, NIGHT, "right", True),
        Label((112, base - 1.6), "LIGHTBOARD", 2.7, NIGHT, "left", True),
        fitted(Label((112, base + 2), name, 2.7, SLATE, "left"), 68),
    ]
    if not chapter:
        return Composite(shapes, (WIDTH, HEIGHT))
    room = WIDTH - _HINT_WIDTH
    title = Title((0, 2 - _HEAD), said(chapter.title, lang).upper(), 4.4, NIGHT, "left")
    detail = Label((0, 6.8 - _HEAD), said(chapter.detail, lang), 3.2, SLATE, "left")
    shapes += [fitted(title, room - 3), fitted(detail, room - 3)]
    hint = Inset([chapter.hint], (room, -_HEAD), (_HINT_WIDTH, _HEAD - 3), 7.7)
    return Composite(shapes, (WIDTH, HEIGHT), [hint])
