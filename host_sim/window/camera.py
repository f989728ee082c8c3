"""Takes pictures of the table, without a display."""

from io import BytesIO

import pygame

from host_sim.pico import VirtualPico
from host_sim.views.keyboard import LAYOUTS
from host_sim.views.layout import BARE_PICTURE, SIZE
from host_sim.views.table_painter import TablePainter
from host_sim.views.table_top import TableTop


class Camera:
    """A bare picture is the board alone. Any other is the whole window."""

    def __init__(self, pico: VirtualPico, lang: str, bare: bool = False) -> None:
        self._pico, self._lang = pico, lang
        self._painter = TablePainter(pico.profile, BARE_PICTURE if bare else SIZE, lang, bare)
        self._sheet: tuple[str, bool] | None = None

    def follow(self) -> None:
        """Keep up with the board, so as to know which sheet lies on it in the menu."""
        self._top()

    def picture(self) -> pygame.Surface:
        """The table as it stands."""
        image = pygame.Surface(self._painter.layout.size, depth=32)
        self._painter.forget()
        self._painter.paint(image, self._top(), self._pico.leds.colours())
        return image

    def png(self) -> bytes:
        """The same, as a PNG file."""
        file = BytesIO()
        pygame.image.save(self.picture(), file, "png")
        return file.getvalue()

    def _top(self) -> TableTop:
        top = TableTop(self._pico, LAYOUTS[self._lang], self._sheet)
        self._sheet = top.sheet
        return top
