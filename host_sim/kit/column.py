"""A column of headings, paragraphs and table rows, set from the top down."""

from collections.abc import Sequence

from host_sim.artwork.inks import AMBER, CREAM, MIST, NIGHT, SLATE
from host_sim.artwork.placing import placed
from host_sim.artwork.shapes import Box, Circle, Label, Paint, Point, Shape
from host_sim.artwork.symbols import line
from host_sim.kit.page import HEIGHT, LEADING, Page
from host_sim.words.text import Text


class Column:
    """`y` is where the next thing goes. Passing `bottom` is an error, never a silent overflow."""

    def __init__(
        self, page: Page, at: Point, width: float, size: float, bottom: float = HEIGHT
    ) -> None:
        self.page = page
        self.x, self.y = at
        self.width = width
        self.size = size
        self._top, self._bottom = at[1], bottom

    def skip(self, height: float, gap: float = 0) -> float:
        """Take some room, and leave a gap after it. Returns where the room begins."""
        top = self.y
        if top + height > self._bottom:
            raise OverflowError(f"a column ends {top + height - self._bottom:.1f} mm too low")
        self.y += height + gap
        return top

    def heading(self, text: Text | str) -> None:
        """A heading with a rule under it."""
        size = self.size
        top = self.skip(2.7 * size if self.y > self._top else 1.8 * size, 0.45 * size)
        base = max(top, self.y - 0.45 * size)
        self.page.title(self.page.say(text), (self.x, base - 0.85 * size), 1.2 * size, NIGHT)
        self.page.draw([line((self.x, base), (self.x + self.width, base), AMBER, 0.14 * size)])

    def paragraph(self, text: Text | str, colour: str = NIGHT) -> None:
        """Running text."""
        height = self.page.text(text, (self.x, self.y), self.width, self.size, colour)
        self.skip(height, 0.4 * self.size)

    def item(
        self, mark: Sequence[Shape], indent: float, text: Text | str, gap: float = 0.4
    ) -> None:
        """A paragraph beside a mark, whose 0, 0 is at the left of the first line."""
        self.page.draw(placed(mark, (self.x, self.y + LEADING * self.size / 2)))
        height = self.page.text(text, (self.x + indent, self.y), self.width - indent, self.size)
        self.skip(height, gap * self.size)

    def steps(self, texts: Sequence[Text | str], gap: float = 0.4) -> None:
        """Numbered paragraphs."""
        size = self.size
        for number, text in enumerate(texts, 1):
            at = 0.66 * size, 0
            disc = Circle(at, 0.66 * size, Paint(AMBER))
            self.item([disc, Label(at, str(number), size, NIGHT, bold=True)], 2 * size, text, gap)

    def row(self, cells: Sequence[Text | str], stops: Sequence[float], least: float = 0) -> float:
        """A table row whose cells begin at `stops`, at least so high. Returns its middle."""
        size = self.size
        ends = [*stops[1:], self.width + 0.6 * size]
        widths = [end - stop - 0.6 * size for stop, end in zip(stops, ends, strict=True)]
        heights = [self.page.text_height(c, w, size) for c, w in zip(cells, widths, strict=True)]
        height = max(least, max(heights) + 0.55 * size)
        top = self.skip(height)
        for cell, stop, width, own in zip(cells, stops, widths, heights, strict=True):
            self.page.text(cell, (self.x + stop, top + (height - own) / 2), width, size)
        self.page.draw([line((self.x, self.y), (self.x + self.width, self.y), MIST, 0.25)])
        return top + height / 2

    def header_row(self, cells: Sequence[Text | str], stops: Sequence[float]) -> None:
        """The names of a table's columns."""
        middle = self.skip(1.5 * self.size) + 0.75 * self.size
        self.page.draw(
            Label(
                (self.x + stop, middle), self.page.say(cell), 0.85 * self.size, SLATE, "left", True
            )
            for cell, stop in zip(cells, stops, strict=True)
        )

    def note(self, text: Text | str) -> None:
        """A paragraph that stands out, on a tinted ground."""
        rim = 0.7 * self.size
        height = self.page.text_height(text, self.width - 2 * rim, self.size) + 2 * rim
        self.skip(0.5 * self.size)
        top = self.skip(height, 0.4 * self.size)
        centre = self.x + self.width / 2, top + height / 2
        self.page.draw([Box(centre, (self.width, height), Paint(CREAM, AMBER), 1.6)])
        self.page.text(text, (self.x + rim, top + rim), self.width - 2 * rim, self.size)
