"""Paints the whole window, and from then on only what has changed."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect, Surface

from host_sim.core.profile import Profile
from host_sim.core.words.text import Text
from host_sim.games.guide import Spot
from host_sim.simulator.scripting.key_names import key_named
from host_sim.views.model import colours
from host_sim.views.model.colours import Rgb
from host_sim.views.model.commentary import Entry, caption, commentary
from host_sim.views.model.keyboard import awaited_in, people_in
from host_sim.views.model.marks import cap
from host_sim.views.model.table_top import TableTop
from host_sim.views.window.board_painter import BoardPainter
from host_sim.views.window.commentary_painter import (
    button,
    paint_banner,
    paint_invitation,
    paint_side,
    tag,
)
from host_sim.views.window.layout import Layout
from host_sim.views.window.pad_painter import PadLook, PadPainter
from host_sim.views.window.typesetter import plate

_WAYS = {
    "hold back": Text("Hold [back] for 2 s"),
    "hold go": Text("Hold [go] for 2 s"),
    "hold stop": Text("Hold [stop] for 3 s"),
    "move cars": Text("Drag them with the mouse, a bot's too. You see to the rules."),
    "press keys": Text(
        "Click a line above, a crossing or a pad's key, or type the yellow letter. "
        "{space} turns the pages of this help."
    ),
}
_SPACE = Text("Space")

# In lengths of a street.
_REACH = 0.42
_RING = 0.36


class Target(NamedTuple):
    """The keys that a click presses at a seat. A button lies above the wooden pieces."""

    seat: int
    keys: Sequence[str]
    is_button: bool = True


class TablePainter:
    """For one size of window. It knows what it has painted where, and so what a click means."""

    def __init__(self, profile: Profile, size: tuple[int, int], lang: str, bare: bool) -> None:
        self._profile, self._lang, self._bare = profile, lang, bare
        self.layout = Layout(size, bare)
        self.board = BoardPainter(profile, self.layout.board, lang)
        self.tabs: list[Rect] = []
        self.buttons: list[tuple[Rect, Target]] = []
        self._pads = PadPainter(self.layout, lang)
        self._unlit = Surface(size, depth=32)
        self._over_lamps: list[tuple[Surface, Rect]] = []
        self._shown_around_board: object = None
        self._shown_on_board: object = None

    def paint(self, surface: Surface, top: TableTop, leds: Sequence[Rgb]) -> Rect | None:
        """Bring the surface up to date, and return the part of it that has changed."""
        pieces, changed = top.parked(), self.layout.board
        around_board = top.state(), top.pieces.parked()
        if around_board != self._shown_around_board:
            self._paint_unlit(top)
            changed = self._unlit.get_rect()
        elif (leds, pieces) == self._shown_on_board:
            return None
        self._shown_around_board, self._shown_on_board = around_board, (leds, pieces)
        surface.blit(self._unlit, changed, changed)
        surface.set_clip(self.layout.board)
        self.board.paint_lit(surface, leds, pieces)
        if not self._is_answering(top, leds):
            surface.blits(self._over_lamps)
        surface.set_clip(None)
        return changed

    def forget(self) -> None:
        """Paint everything next time, since the surface has lost it."""
        self._shown_around_board = None

    def target_at(self, point: tuple[float, float], top: TableTop) -> Target | None:
        """What a click there would press, unless it is a key of a pad."""
        for rect, target in self.buttons:
            if rect.collidepoint(point):
                return target
        spots = top.spots(self._lang) + [
            (top.keyboard.host, Spot(self.board.plan.centre(key["crossing"]), (key["crossing"],)))
            for key in top.status["menu"]
        ]
        away = [self.board.to_pixels(spot.at).distance_to(point) for _, spot in spots]
        if not away or min(away) > _REACH * self.board.street:
            return None
        seat, spot = spots[away.index(min(away))]
        return Target(seat, spot.keys, is_button=False)

    def _is_answering(self, top: TableTop, leds: Sequence[Rgb]) -> bool:
        """Whether an icon or a name stands in for the menu's page. Labels would hide it."""
        lamps = self._profile.lamps
        dark = [key for key in top.status["menu"] if not any(leds[lamps[key["crossing"]][0]])]
        return "screen" in lamps and len(dark) > 1

    def _paint_unlit(self, top: TableTop) -> None:
        surface, layout, px = self._unlit, self.layout, self.layout.px
        surface.fill(colours.TABLE)
        for seat in layout.pads:
            look = PadLook() if self._bare else self._look(top, seat)
            if seat in self._profile.pad_seats:
                self._pads.paint(surface, seat, look)
            if seat in self._profile.pad_seats or look.caption[1]:
                self._pads.paint_caption(surface, seat, look)
        self.board.paint_sheet(surface, top.overlay)
        self.buttons, self._over_lamps = [], []
        url, has_room = top.invitation, self._bare or 2 not in self._profile.pad_seats
        if url and has_room:  # it lies on the table, as a real join card would
            between = layout.captions[2].union(layout.captions[1])
            paint_invitation(
                surface, layout, between if self._bare else layout.pads[2], url, self._lang
            )
        if self._bare:
            return
        space = cap(_SPACE.say(self._lang))
        ways = {mark: way.say(self._lang, space=space) for mark, way in _WAYS.items()}
        words = commentary(top, ways, self._lang, mouse=True)
        paint_banner(surface, layout, words)
        surface.fill(colours.PANEL, layout.side)
        room = layout.side.inflate(-px(30), -px(16))
        if url and not has_room:
            room.height -= paint_invitation(surface, layout, room, url, self._lang)
        keys, self.tabs = paint_side(surface, layout, room, words, top.page)
        self.buttons += [(rect, Target(top.keyboard.host, [name])) for name, rect in keys.items()]
        if top.status["phase"] == "seats":
            self.buttons += [
                (layout.captions[s], Target(s, ["ok"])) for s in self._profile.pad_seats
            ]
        for entry in words.standing.entries:
            self._label(entry, top.keyboard.host)
        for seat, spot in top.spots(self._lang):
            self._mark(spot, seat, top.shown_pick())

    def _label(self, entry: Entry, seat: int) -> None:
        x, y = self.board.to_pixels(self.board.plan.centre(entry.crossing))
        image = tag(entry, self.layout, round(self.board.street) - self.layout.px(8))
        self._offer(image, image.get_rect(midtop=(x, y + self.layout.px(19))), seat, entry.crossing)

    def _mark(self, spot: Spot, seat: int, chosen: Sequence[str]) -> None:
        px, ring = self.layout.px, Rect((0, 0), [round(_RING * self.board.street)] * 2)
        ring.center = self.board.to_pixels(spot.at)
        if spot.ringed:
            self._over_lamps.append((plate(ring.size, colours.TEXT, ring.width, px(2)), ring))
        for index, (text, key) in enumerate(spot.buttons):
            image = button(text, self.layout, key in chosen)
            across = (index - (len(spot.buttons) - 1) / 2) * (image.get_width() + px(3))
            rect = image.get_rect(midtop=(ring.centerx + across, ring.bottom + px(4)))
            self._offer(image, rect, seat, key)

    def _offer(self, image: Surface, rect: Rect, seat: int, key: str) -> None:
        self._over_lamps.append((image, rect))
        self.buttons.append((rect, Target(seat, [key])))

    def _look(self, top: TableTop, seat: int) -> PadLook:
        status, caps = top.status, top.keyboard.caps_at(seat)
        in_use = bool(caps) or seat in people_in(status) or not top.playing
        picked = top.shown_pick() if seat in people_in(status) else ()
        return PadLook(
            caption(top, seat, self._lang),
            caps,
            in_use=in_use and seat not in status["missing"],
            awaited=seat in awaited_in(status) and not status["busy"],
            spent=status["seats"][seat - 1]["spent"],
            down=[key for pad, key in top.down if pad == seat],
            picked=[key_named(seat, name) for name in picked],
        )
