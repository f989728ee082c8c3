"""Paints the whole window, and from then on only what has changed."""

from collections.abc import Sequence

from pygame import Rect, Surface

from host_sim.profile import Profile
from host_sim.views import theme
from host_sim.views.board_painter import BoardPainter
from host_sim.views.exposure import Rgb
from host_sim.views.guide import MENU_PHASES, Guide, guide
from host_sim.views.guide_painter import Target, paint_banner, paint_side, tag
from host_sim.views.layout import Layout
from host_sim.views.markup import cap
from host_sim.views.pad_painter import PadLook, PadPainter
from host_sim.views.standing import seat_caption, spent_keys
from host_sim.views.table_top import TableTop
from host_sim.views.wording import Section
from host_sim.words.text import Text

_WAYS = {
    "hold back": Text("Hold [back] for 2 s"),
    "hold stop": Text("Hold [stop] for 3 s"),
    "move cars": Text("Drag them with the mouse, a bot's too. You see to the rules."),
}
_INPUT = Text("Mouse and keyboard")
_INPUT_LINES = (
    Text("Click a pad's key or a line above, or type the yellow letter."),
    Text(
        "Two people share the keyboard. {tab} moves its right-hand keys to another pad, "
        "{shift}{tab} its left-hand ones."
    ),
)
_SHIFT = Text("Shift")


class TablePainter:
    """For one size of window. `targets` are the parts of the menu's legend that can be clicked."""

    def __init__(
        self, profile: Profile, size: tuple[int, int], lang: str, bare: bool = False
    ) -> None:
        self._profile, self._lang, self._bare = profile, lang, bare
        self.layout = Layout(size, bare)
        self.board = BoardPainter(profile, self.layout.board, lang)
        self.targets: list[Target] = []
        self._pads = PadPainter(self.layout, lang)
        self._unlit = Surface(size, depth=32)
        self._tags: list[tuple[Surface, Rect]] = []
        self._shown_round_board: object = None
        self._shown_on_board: object = None

    def paint(self, surface: Surface, top: TableTop, leds: Sequence[Rgb]) -> Rect | None:
        """Bring the surface up to date, and return the part of it that has changed."""
        cars, changed = top.parked(), self.layout.board
        energy = [top.cars.energy(seat) for seat in self._profile.seats]
        round_board = top.state(), top.down(), energy
        if round_board != self._shown_round_board:
            self._paint_unlit(top)
            changed = self._unlit.get_rect()
        elif (leds, cars) == self._shown_on_board:
            return None
        self._shown_round_board, self._shown_on_board = round_board, (leds, cars)
        surface.blit(self._unlit, changed, changed)
        surface.set_clip(self.layout.board)
        self.board.paint_lamps(surface, leds)
        self.board.paint_cars(surface, cars)
        surface.blits(self._tags)
        surface.set_clip(None)
        return changed

    def forget(self) -> None:
        """Paint everything next time, since the surface has lost it."""
        self._shown_round_board = None

    def _paint_unlit(self, top: TableTop) -> None:
        surface, layout, words = self._unlit, self.layout, self._guide(top)
        surface.fill(theme.TABLE)
        for seat in self._profile.seats:
            plain = PadLook(("", ""), (), True, False, frozenset(), frozenset())
            self._pads.paint(surface, seat, plain if self._bare else self._look(top, seat))
        self.board.paint_sheet(surface, *(top.sheet or ("reststrom", False)))
        if self._bare:
            return
        paint_banner(surface, layout, words)
        self.targets = paint_side(surface, layout, words.sections, top.keyboard)
        self._tags = []
        for entry in words.entries:
            lamp = self.board.to_pixels(
                self._profile.places[self._profile.lamps[entry.crossing][0]]
            )
            image, rect = tag(entry, layout, lamp, self.board.street)
            self._tags.append((image, rect))
            reach = layout.px(18)
            with_lamp = rect.union((lamp.x - reach, lamp.y - reach, 2 * reach, 2 * reach))
            self.targets.append((with_lamp, entry.crossing))

    def _guide(self, top: TableTop) -> Guide:
        lang = self._lang
        words = guide(top, {deed: way.say(lang) for deed, way in _WAYS.items()}, lang)
        if top.situation.phase in MENU_PHASES:
            caps = {"tab": cap("Tab"), "shift": cap(_SHIFT.say(lang))}
            lines = [text.say(lang, **caps) for text in _INPUT_LINES]
            words.sections.append(Section(_INPUT.say(lang), lines))
        return words

    def _look(self, top: TableTop, seat: int) -> PadLook:
        situation, caps = top.situation, top.keyboard.caps_at(seat)
        in_use = bool(caps) or seat in situation.people or not situation.game
        return PadLook(
            seat_caption(situation, seat, top.cars.energy(seat), self._lang),
            caps,
            in_use=in_use and seat not in situation.status["missing"],
            awaited=seat in situation.awaited and not situation.busy,
            spent=spent_keys(situation, seat),
            down=frozenset(key for pad, key in top.down() if pad == seat),
        )
