"""What the menu's pages share, and the first two: what to play, and with which options."""

from ..display import menu_scene
from ..display.seat_looks import ACCEPTED, REFUSED
from ..rules.city import CROSSINGS
from . import legend
from .flow import Flow
from .keys import BACK, COMMANDS, GO, OK, crossing_at, key_at
from .modes import mode_named
from .status import command, offer, say, seats_named

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..display.stage import Drawing
    from ..rules.game import Value
    from .status import Entry, Offer, Phase, Phrase, Status
    from .table import Table

_PAGES: "tuple[Phase, ...]" = ("menu", "options", "seats")


def entry(crossing: str, name: "Phrase", value: "Phrase | None", index: int) -> "Entry":
    """A key of a page."""
    return {"crossing": crossing, "name": name, "value": value, "index": index}


def who_is(who: str) -> "Phrase":
    """A person, or a bot with its level."""
    return say("who." + who)


class Page(Flow):
    """Each of its `entries` is one key, and shows at that key's crossing."""

    number = 0

    def __init__(self, table: "Table") -> None:
        super().__init__(table)
        self.settings = table.settings
        self.mode = mode_named(table.settings.word("mode"))

    def entries(self) -> "list[Entry]":
        """The page's keys as they stand."""
        raise NotImplementedError

    def draw(self) -> "Drawing":
        canvas = self.table.canvas
        entries = self.entries()
        yield 0
        menu_scene.draw_page(canvas, self.number)
        for count, each in enumerate(entries, 1):
            if each["value"]:
                menu_scene.draw_value(canvas, each["crossing"], each["index"])
            else:
                menu_scene.draw_choice(canvas, each["crossing"], bool(each["index"]))
            if not count % 3:
                yield 0

    def answer(self, seat: int, setting: str, value: "Value", index: int = 0) -> int:
        """Show what a key has done, turned to its seat, and then the page."""
        self.table.redraw(menu_scene.answer(self.table.canvas, seat, setting, value, index))
        return ACCEPTED

    def turn_to(self, seat: int, number: int) -> int:
        """Go to another page."""
        self.table.go_to(_PAGES[number - 1])
        return self.answer(seat, "page", number)

    def step(self, seat: int, name: str) -> int:
        """Go on to a setting's next value."""
        self.settings.step(name)
        return self.answer(
            seat, name.split()[0], self.settings.values[name], self.settings.index(name)
        )

    def setting(self, crossing: str, name: str) -> "Entry":
        """The key of a setting."""
        value = say(f"option.{name}.{self.settings.values[name]}")
        return entry(crossing, say("option." + name), value, self.settings.index(name))

    def tell(self, status: "Status") -> None:
        status["phase"] = _PAGES[self.number - 1]
        status["title"] = say("menu.page", number=self.number, name=say("page." + status["phase"]))
        status["menu"] = self.entries()

    def offers(self, seat: int) -> "list[Offer]":
        return [
            offer(
                "setting",
                each["crossing"],
                each["name"],
                [key_at(seat, CROSSINGS.index(each["crossing"]))],
                chosen=not each["value"] and bool(each["index"]),
                value=each["value"],
            )
            for each in self.entries()
        ]


class ModePage(Page):
    """Select a game or a mode. `ok` goes on to its options, and `go` starts it as last time."""

    number = 1

    def __init__(self, table: "Table") -> None:
        super().__init__(table)
        saved = table.has_unfinished_game()
        self._selected = legend.RESUME if saved else self.mode.name
        # A finished game can be gone back to, for its undo and its rematch, but not given up.
        hidden = [] if saved else [legend.GIVE_UP]
        if not table.record:
            hidden.append(legend.RESUME)
        self._choices = [choice for choice in legend.CHOICES if choice[1] not in hidden]

    def entries(self) -> "list[Entry]":
        return [
            entry(crossing, say("mode." + choice), None, int(choice == self._selected))
            for crossing, choice in self._choices
        ] + [self.setting(legend.BRIGHTNESS, "brightness")]

    def key(self, seat: int, key: int) -> int:
        crossing = CROSSINGS[crossing_at(seat, key)]
        choice = dict(self._choices).get(crossing)
        if key in (OK, GO):
            self._open(seat, at_once=key == GO)
        elif crossing == legend.BRIGHTNESS:
            self.step(seat, "brightness")
            self.table.save_settings()
        elif choice:
            self._selected = choice
            self.answer(seat, "mode", choice)
        else:
            return REFUSED
        return ACCEPTED

    def hold(self, seat: int, key: int) -> None:
        # A builder whose pad is wired wrongly cannot find the self-test's own key.
        if key not in COMMANDS:
            self.table.go_to(legend.SELF_TEST)

    def tell(self, status: "Status") -> None:
        super().tell(status)
        selected, settings = self._selected, self.settings
        status["headline"] = say("open." + selected)
        status["standing"] = [say("about." + selected)]
        if selected in legend.NO_GAMES:
            status["details"] = [say("menu.other")]
        elif not self._can_start_at_once():
            status["details"] = [say("menu.seats-next")]
        else:
            seats = [
                say("menu.player", seat=seats_named([seat + 1]), who=who_is(settings.who(seat)))
                for seat in settings.taken_seats()
            ]
            if not mode_named(selected).only_referees:
                status["details"].append(say("menu.as-before", players=seats))
            status["details"].append(say("menu.set-up"))
        if selected not in legend.NO_GAMES and self.table.has_unfinished_game():
            status["details"].insert(0, say("menu.gives-up"))

    def offers(self, seat: int) -> "list[Offer]":
        offers = super().offers(seat)
        if self._selected in legend.NO_GAMES:
            return offers + [command(GO, say("mode." + self._selected))]
        return offers + [command(OK, say("do.set-up")), command(GO, say("do.play"))]

    def _can_start_at_once(self) -> bool:
        all_here = all(self.table.pads.plugged(seat) for seat in self.settings.people())
        return all_here and mode_named(self._selected).can_start(self.settings)

    def _open(self, seat: int, at_once: bool) -> None:
        table = self.table
        if self._selected == legend.GIVE_UP:
            table.start(None)
        elif self._selected in legend.NO_GAMES:
            table.go_to("game" if self._selected == legend.RESUME else self._selected)
        else:
            self.settings.values["mode"] = self._selected
            if at_once and self._can_start_at_once():
                table.start(mode_named(self._selected).new_record(self.settings, table.chance))
            else:
                self.turn_to(seat, 3 if at_once else 2)


class OptionsPage(Page):
    """Each option of the game is one key, which steps through its values."""

    number = 2

    def __init__(self, table: "Table") -> None:
        super().__init__(table)
        self._options = list(zip(legend.OPTIONS, [name for name, _ in self.mode.game.OPTIONS]))

    def entries(self) -> "list[Entry]":
        return [self.setting(crossing, name) for crossing, name in self._options]

    def key(self, seat: int, key: int) -> int:
        name = dict(self._options).get(CROSSINGS[crossing_at(seat, key)])
        if key in (OK, BACK):
            return self.turn_to(seat, 3 if key == OK else 1)
        return self.step(seat, name) if name else REFUSED

    def tell(self, status: "Status") -> None:
        super().tell(status)
        status["headline"] = say("options.set", game=say("mode." + self.mode.name))
        status["details"] = [say("options.steps")]
        game = self.mode.game
        headers = game.set_up((0, 2), (), 0)
        headers.update({name: self.settings.word(name) for _, name in self._options})
        status["rules"] = [
            say(rule, **gaps) for rule, gaps in game.from_headers(headers).departures()
        ]

    def offers(self, seat: int) -> "list[Offer]":
        return super().offers(seat) + [command(BACK, say("do.back")), command(OK, say("do.seats"))]
