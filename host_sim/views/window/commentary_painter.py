"""Paints the words: the waiting line, the side, and the labels and buttons on the board."""

import textwrap
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from host_sim.artwork.looks import Look, sample
from host_sim.views.model import colours, invitation
from host_sim.views.model.bench import CONSOLE, Bench
from host_sim.views.model.colours import ink_of
from host_sim.views.model.commentary import Commentary, Entry, Section
from host_sim.views.model.marks import verbatim
from host_sim.views.window.layout import Layout
from host_sim.views.window.shape_painter import paint_shapes
from host_sim.views.window.typesetter import line, paragraph, plate

_TYPE_SIZES = (16, 15, 14, 13, 12, 11, 10)
_TAG_LETTERS = 11
_SAMPLE_MM = (16, 10)
_QR_SIDE = 124
_CONSOLE_LETTERS, _CONSOLE_LINES, _CONSOLE_ROW = 50, 5, 18
# The most that each may take of the side.
_MENU_SHARE, _STANDING_SHARE = 0.72, 0.42


class Side(NamedTuple):
    """Where the menu's keys lie, by their crossings, and the tabs of the help."""

    keys: dict[str, Rect]
    tabs: list[Rect]


class _Row(NamedTuple):
    image: Surface
    gap: int
    crossing: str = ""


def paint_banner(surface: Surface, layout: Layout, words: Commentary) -> None:
    """The waiting line and its detail."""
    px, rect = layout.px, layout.banner
    surface.fill(colours.PANEL, rect)
    surface.fill(colours.ACCENT, (0, 0, px(6), rect.height))
    width = rect.width - px(36)
    headline = line(words.headline, width, px(27), colours.TEXT, bold=True)
    surface.blit(headline, headline.get_rect(midleft=(px(22), px(27))))
    detail = line(words.detail, width, px(16), colours.MUTED)
    surface.blit(detail, detail.get_rect(midleft=(px(22), px(60))))


def paint_side(surface: Surface, layout: Layout, room: Rect, words: Commentary, page: int) -> Side:
    """The standing and one page of the help, each in the largest type that fits."""
    px, side = layout.px, Side({}, [])
    rest = room.copy()
    rest.height = round(room.height * (_MENU_SHARE if words.standing.entries else _STANDING_SHARE))
    y = _paint_sections(surface, layout, rest, [words.standing], side.keys) + px(14)
    if not words.pages:
        return side
    page %= len(words.pages)
    x, letters = room.x, sum(len(title) + 3 for title in words.pages)
    for index, title in enumerate(words.pages):
        tab = Rect(x, y, (room.width + px(4)) * (len(title) + 3) // letters - px(4), px(26))
        x = tab.right + px(4)
        _paint_button(surface, tab, title, px(14), index == page)
        side.tabs.append(tab)
    rest = Rect(room.x, y + px(30), room.width, room.bottom - y - px(30))
    _paint_sections(surface, layout, rest, list(words.pages.values())[page], {})
    return side


def paint_invitation(surface: Surface, layout: Layout, room: Rect, url: str, lang: str) -> int:
    """The QR code with its words, at the foot of that room. Returns the height that it takes."""
    px, squares = layout.px, invitation.qr_code(url)
    code = Surface((len(squares), len(squares)), depth=32)
    for y, row in enumerate(squares):
        for x, dark in enumerate(row):
            code.set_at((x, y), "black" if dark else "white")
    code = pygame.transform.scale_by(code, max(2, px(_QR_SIDE) // len(squares)))
    address = line(verbatim(url), room.width, px(15), colours.TEXT)
    below = surface.blit(address, address.get_rect(bottomleft=room.bottomleft))
    rect = surface.blit(code, code.get_rect(bottomleft=(room.x, below.top - px(3))))
    width = room.width - rect.width - px(10)
    title = paragraph(invitation.TITLE.say(lang), width, px(15), colours.ACCENT, bold=True)
    surface.blit(title, title.get_rect(midleft=(rect.right + px(10), rect.centery)))
    return room.bottom - rect.top + px(6)


def paint_bench(
    surface: Surface, layout: Layout, room: Rect, bench: Bench, lang: str, is_alone: bool
) -> int:
    """The spare pins and the console, in all the room or at its foot. Returns their height."""
    px, images = layout.px, []
    if pins := bench.pin_texts(lang):
        images.append(paragraph(" \u00a0 ".join(pins), room.width, px(14), colours.TEXT))
    if bench.console:
        images.append(line(CONSOLE.say(lang), room.width, px(15), colours.ACCENT, bold=True))
        free = room.height - sum(image.get_height() for image in images)
        count = free // px(_CONSOLE_ROW) if is_alone else _CONSOLE_LINES
        lines = bench.last_lines(_CONSOLE_LETTERS, count)
        images += [line(verbatim(text or " "), room.width, px(13), colours.TEXT) for text in lines]
    height = sum(image.get_height() for image in images)
    y = room.y if is_alone else room.bottom - height
    for image in images:
        y = surface.blit(image, (room.x, y)).bottom
    return height + px(8) if images else 0


def tag(entry: Entry, layout: Layout, width: int) -> Surface:
    """The label for a crossing's lamp in the menu."""
    px = layout.px
    ink = colours.PANEL if entry.selected else colours.TEXT
    if entry.value:
        texts = [line(entry.label, width, px(12), colours.TEXT)]
        texts.append(line(entry.value, width, px(14), ink, bold=True))
    else:
        lines = textwrap.wrap(entry.label, _TAG_LETTERS, break_long_words=False)
        texts = [line(text, width, px(14), ink, bold=True) for text in lines]
    height = sum(text.get_height() for text in texts) + px(4)
    size = max(text.get_width() for text in texts) + px(7), height
    image = plate(size, colours.ACCENT if entry.selected else colours.PANEL, px(5)).copy()
    image.blit(plate(size, colours.ACCENT if entry.selected else colours.KEY, px(5), 1), (0, 0))
    y = px(2)
    for text in texts:
        y = image.blit(text, text.get_rect(midtop=(size[0] / 2, y))).bottom
    return image


def button(text: str, layout: Layout, chosen: bool) -> Surface:
    """A button on the board, which stands for a key of the pad."""
    image = Surface((layout.px(62), layout.px(26)), pygame.SRCALPHA)
    _paint_button(image, image.get_rect(), text, layout.px(15), chosen)
    return image


def _paint_button(surface: Surface, rect: Rect, text: str, em: int, chosen: bool) -> None:
    ink = colours.ACCENT if chosen else colours.TEXT
    surface.blit(plate(rect.size, colours.RAISED, em // 3), rect)
    surface.blit(plate(rect.size, ink if chosen else colours.KEY, em // 3, 1 + chosen), rect)
    words = line(text, rect.width - em // 2, em, ink, bold=True)
    surface.blit(words, words.get_rect(center=rect.center))


def _paint_sections(
    surface: Surface, layout: Layout, room: Rect, sections: Sequence[Section], keys: dict[str, Rect]
) -> int:
    """Returns where they end, and notes in `keys` where the menu's keys lie."""
    for size in _TYPE_SIZES:
        rows = [row for section in sections for row in _rows(section, room.width, layout.px(size))]
        if sum(row.gap + row.image.get_height() for row in rows) <= room.height:
            break
    y = room.y
    for row in rows:
        rect = surface.blit(row.image, (room.x, y + row.gap))
        y += row.gap + row.image.get_height()
        if row.crossing:
            keys[row.crossing] = rect
    return y


def _rows(section: Section, width: int, em: int) -> list[_Row]:
    title = line(section.title, width, round(em * 1.12), colours.ACCENT, bold=True)
    return [
        *([_Row(title, em // 2)] if section.title else []),
        *(_Row(_entry(entry, width, em), em // 4, entry.crossing) for entry in section.entries),
        *(_Row(paragraph(text, width, em, colours.TEXT), em // 5) for text in section.lines),
        *(_Row(_look(look, text, width, em), em // 5) for look, text in section.looks),
    ]


def _look(look: Look, text: str, width: int, em: int) -> Surface:
    lamp = _sample(look._replace(rows=tuple(look.rows)), em)
    indent = lamp.get_width() + em // 2
    words = paragraph(text, width - indent, em, colours.TEXT)
    image = Surface((width, max(lamp.get_height(), words.get_height())), pygame.SRCALPHA)
    image.blit(lamp, lamp.get_rect(midleft=image.get_rect().midleft))
    image.blit(words, words.get_rect(midleft=(indent, image.get_height() // 2)))
    return image


@lru_cache(maxsize=128)
def _sample(look: Look, em: int) -> Surface:
    scale = 2 * em / _SAMPLE_MM[1]
    size = round(_SAMPLE_MM[0] * scale), 2 * em
    return paint_shapes(sample(look, (0, 0), _SAMPLE_MM), size, scale, ink_of(colours.PANEL))


def _entry(entry: Entry, width: int, em: int) -> Surface:
    image = plate((width, round(em * 1.9)), colours.RAISED, em // 3).copy()
    middle, indent = image.get_height() // 2, round(em * 4)
    keys = line(entry.keys, indent, em, colours.TEXT)
    image.blit(keys, keys.get_rect(midleft=(em // 3, middle)))
    room = width - indent - em // 2
    value = line(entry.value, room * 3 // 5, em, colours.TEXT, bold=True)
    image.blit(value, value.get_rect(midright=(width - em // 2, middle)))
    ink = colours.ACCENT if entry.selected else colours.TEXT
    label = line(entry.label, room - value.get_width() - em // 3, em, ink, entry.selected)
    image.blit(label, label.get_rect(midleft=(indent, middle)))
    if entry.selected:
        image.blit(plate(image.get_size(), colours.ACCENT, em // 3, max(1, em // 8)), (0, 0))
    return image
