"""Lays out the terminal: the waiting line, the board, the pads' keys, and the help in pages."""

from collections.abc import Sequence
from itertools import zip_longest

from host_sim.profile import Profile
from host_sim.sitting.key_names import name_of
from host_sim.views import theme
from host_sim.views.exposure import Rgb
from host_sim.views.guide import guide
from host_sim.views.keyboard import Keyboard
from host_sim.views.markup import LAMP_COLOURS, cap, with_caps
from host_sim.views.situation import Situation
from host_sim.views.standing import spent_keys
from host_sim.views.table_top import TableTop
from host_sim.views.terminal_grid import TerminalGrid
from host_sim.views.terminal_text import Line, Span, fitted, wrapped
from host_sim.views.wording import Section, seat_lamp, seat_names
from host_sim.words import names
from host_sim.words.text import Text
from lightboard.rules import Reststrom
from lightboard.rules.reststrom import CHIPS
from lightboard.table.keys import chip_at

_PROMPT_ROWS = 4
_PAD_COLUMNS = 20
_WIDEST_SIDE = 60
_SPENT: Rgb = (84, 90, 106)

_FOOTER = Text("{esc} hold stop · {backspace} hold back · {tab} other pad · {quit} quit")
_CAPS = {
    "esc": Text("Esc"),
    "backspace": Text("Backspace"),
    "tab": Text("Tab"),
    "quit": Text("Ctrl-C"),
    "space": Text("Space"),
}
_BY_HAND = Text("Move them on paper, or set Cars to “by the board” in the menu.")
_MORE = Text("{space} more help, {page} of {pages}")
_HOLDING = Text("Holding {key} …")
_SMALL = Text("Please make the terminal at least {columns} × {rows}.")


class TerminalScreen:
    """`page` counts how often the help has been turned on."""

    def __init__(self, profile: Profile, lang: str) -> None:
        self._lang = lang
        self._grid = TerminalGrid(profile)
        self._caps = {name: cap(text.say(lang)) for name, text in _CAPS.items()}
        self._worded: object = None
        self._above: list[Line] = []
        self._beside: list[Line] = []
        self._phase = ""
        self.page = 0

    def lines(
        self, top: TableTop, leds: Sequence[Rgb], size: tuple[int, int], holding: str = ""
    ) -> list[Line]:
        """Every line of a terminal with that many columns and rows."""
        columns, rows = size
        situation, lang = top.situation, self._lang
        least = {"columns": 2 * (self._grid.side + _PAD_COLUMNS + 1), "rows": self._grid.side + 5}
        if columns < least["columns"] or rows < least["rows"]:
            lines = wrapped(_SMALL.say(lang, **least), columns)
            return [fitted(line, columns) for line in (lines + [[]] * rows)[:rows]]
        self.page *= situation.phase == self._phase
        self._phase = situation.phase
        if self._worded != (worded := (top.state(), size, self.page, holding)):
            self._worded = worded
            self._word(top, columns, rows - _PROMPT_ROWS - 1, holding)
        city = situation.status.get("game") != "reststrom" and situation.phase != "counter"
        board = self._grid.draw(leds, city, [] if top.cars.by_hand else top.parked())
        body = [
            fitted(left or [], 2 * self._grid.side + 1) + right
            for left, right in zip_longest(board, self._beside)
        ]
        footer = wrapped(_FOOTER.say(lang, **self._caps), columns, theme.MUTED)[:1]
        return [fitted(line, columns) for line in (*self._above, *body, *footer)]

    def _word(self, top: TableTop, columns: int, rows: int, holding: str) -> None:
        lang, keyboard = self._lang, top.keyboard
        holds = {"hold stop": self._caps["esc"], "hold back": self._caps["backspace"]}
        words = guide(top, {**holds, "move cars": _BY_HAND.say(lang)}, lang)
        headline = _HOLDING.say(lang, key=holding) if holding else words.headline
        above = wrapped(headline, columns, bold=True) + wrapped(words.detail, columns, theme.MUTED)
        self._above = (above + [[]] * _PROMPT_ROWS)[:_PROMPT_ROWS]
        width = min(_WIDEST_SIDE, columns - 2 * self._grid.side - 1)
        pads = _pads(top.situation, keyboard, lang)
        text = [line for part in words.sections for line in _section(part, keyboard, width)]
        self._beside = pads + self._page(text, rows - len(pads), width)

    def _page(self, lines: list[Line], rows: int, width: int) -> list[Line]:
        if len(lines) <= rows:
            return lines + [[]] * (rows - len(lines))
        pages = -(-len(lines) // (rows - 1))
        page = self.page % pages
        shown = (lines[page * (rows - 1) :] + [[]] * rows)[: rows - 1]
        more = _MORE.say(self._lang, page=page + 1, pages=pages, **self._caps)
        return shown + wrapped(more, width, theme.MUTED)[:1]


def _section(section: Section, keyboard: Keyboard, width: int) -> list[Line]:
    lines = [[], *wrapped(section.title, width, theme.ACCENT, bold=True)]
    for entry in section.entries:
        key = with_caps(f"[{entry.crossing}]", lambda name: keyboard.cap_for(name, [keyboard.host]))
        text = f"{key} {entry.label}"
        text += f": {entry.value} <{entry.lamp}>" if entry.value else " <amber>" * entry.selected
        lines += wrapped(text, width, theme.ACCENT if entry.selected else theme.TEXT)
    return lines + [line for text in section.lines for line in wrapped(text, width)]


def _pads(situation: Situation, keyboard: Keyboard, lang: str) -> list[Line]:
    """A map of each block. The chips' names are too long for two, and lie alike on all pads."""
    seats = [seat for seat in keyboard.seats if seat]
    titles = [wrapped(f"{seat_lamp(s)} {seat_names([s], lang)}", _PAD_COLUMNS)[0] for s in seats]
    lines = [[span for title in titles for span in fitted(title, _PAD_COLUMNS)]]
    for row in range(0, 16, 4):
        keys = range(row, row + 4)
        if isinstance(situation.game, Reststrom):
            cells = [_chip_key(situation, keyboard, seats, key, lang) for key in keys]
        else:
            cells = [
                _crossing_key(situation, keyboard, seat, key) for seat in seats for key in keys
            ]
        lines.append([span for cell in cells for span in cell])
    return lines


def _chip_key(
    situation: Situation, keyboard: Keyboard, seats: list[int], key: int, lang: str
) -> Line:
    chip, name = chip_at(key), name_of(seats[0], key)
    if chip is None and not name.islower():
        return [Span(" " * 10)]
    caps = [_cap(situation, keyboard, seat, key) for seat in seats]
    if chip is None:
        return fitted([*caps, Span(f" {name}")], 10)
    word = Span(f" {names.COLOURS[CHIPS[chip]].say(lang)}", LAMP_COLOURS[CHIPS[chip]])
    return fitted([*caps, word], 10)


def _crossing_key(situation: Situation, keyboard: Keyboard, seat: int, key: int) -> Line:
    name = Span(name_of(seat, key), _SPENT if key in spent_keys(situation, seat) else theme.TEXT)
    return fitted([_cap(situation, keyboard, seat, key), name], (6, 4, 4, 6)[key % 4])


def _cap(situation: Situation, keyboard: Keyboard, seat: int, key: int) -> Span:
    ground = _SPENT if key in spent_keys(situation, seat) else theme.CAP
    return Span(keyboard.caps_at(seat)[key], theme.CAP_TEXT, ground)
