"""The first two pages of the menu: what to play, and with which options."""

from ..display import menu_scene
from ..display.signals import ACCEPTED, REFUSED
from ..rules.city import CROSSINGS
from ..rules.games import game_named
from . import legend, lineup, settings
from .flow import Flow
from .keys import BACK, COMMANDS, GO, OK, crossing_at

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .table import Table


class ModePage(Flow):
    """Select a game or a mode. `ok` goes on to its options, and `go` starts it as last time."""

    def __init__(self, table: "Table") -> None:
        super().__init__(table)
        saved = table.has_unfinished_game()
        self._selected: str = legend.RESUME if saved else table.settings["mode"]
        # A finished game can be gone back to, for its undo and its rematch, but not given up.
        hidden = [] if saved else [legend.GIVE_UP]
        if not table.record:
            hidden.append(legend.RESUME)
        self._choices = [choice for choice in legend.CHOICES if choice[1] not in hidden]

    def draw(self) -> None:
        canvas = self.table.canvas
        menu_scene.draw_page(canvas, 1)
        for crossing, choice in self._choices:
            menu_scene.draw_choice(canvas, crossing, choice == self._selected)
        brightness = settings.index(self.table.settings, "brightness")
        menu_scene.draw_value(canvas, legend.BRIGHTNESS, brightness)

    def key(self, seat: int, key: int) -> int:
        crossing = CROSSINGS[crossing_at(seat, key)]
        choice = dict(self._choices).get(crossing)
        if key in (OK, GO):
            self._open(at_once=key == GO)
        elif crossing == legend.BRIGHTNESS:
            settings.step(self.table.settings, "brightness")
            self.table.save_settings()
        elif choice:
            self._selected = choice
        else:
            return REFUSED
        self.table.redraw()
        return ACCEPTED

    def hold(self, key: int) -> None:
        # A builder whose pad is wired wrongly cannot find the self-test's own key.
        if key not in COMMANDS:
            self.table.go_to(legend.SELF_TEST)

    def status(self) -> "dict[str, Any]":
        choices = [choice for _, choice in self._choices]
        return {"phase": "menu", "selected": self._selected, "choices": choices}

    def _open(self, at_once: bool) -> None:
        table = self.table
        if self._selected == legend.GIVE_UP:
            table.give_up()
        elif self._selected == legend.RESUME:
            table.go_to("game")
        elif self._selected in (legend.SELF_TEST, "counter"):
            table.go_to(self._selected)
        else:
            table.settings["mode"] = self._selected
            people = lineup.people(table.settings)
            all_here = all(table.pads.plugged(seat) for seat in people)
            if at_once and all_here and lineup.can_start(table.settings):
                table.start(lineup.new_record(table.settings, table.chance))
            else:
                table.go_to("seats" if at_once else "options")


class OptionsPage(Flow):
    """Each option of the game is one key, which steps through its values."""

    def __init__(self, table: "Table") -> None:
        super().__init__(table)
        names = [name for name, _ in game_named(lineup.game_of(table.settings["mode"])).OPTIONS]
        self._options = list(zip(legend.OPTIONS, names))

    def draw(self) -> None:
        table = self.table
        menu_scene.draw_page(table.canvas, 2)
        for crossing, name in self._options:
            menu_scene.draw_value(table.canvas, crossing, settings.index(table.settings, name))

    def key(self, seat: int, key: int) -> int:
        name = dict(self._options).get(CROSSINGS[crossing_at(seat, key)])
        if key in (OK, BACK):
            self.table.go_to("seats" if key == OK else "menu")
        elif name:
            settings.step(self.table.settings, name)
            self.table.redraw()
        else:
            return REFUSED
        return ACCEPTED

    def status(self) -> "dict[str, Any]":
        return {"phase": "options"}
