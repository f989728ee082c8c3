"""The last page of the menu: people join, bots are seated, and the game starts."""

from ..bots import LEVELS
from ..display import menu_scene
from ..display.seat_looks import ACCEPTED, AWAITED, OFF, READY, REFUSED, VACANT
from ..rules.city import CROSSINGS
from . import legend
from .keys import BACK, GO, OK, crossing_at
from .menu import Page, entry
from .settings import GARAGE, NOBODY, PERSON, WHO, Settings
from .status import command, say, seats_named

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..display.stage import Drawing
    from .status import Entry, Offer, Status
    from .table import Table

_BOT_STEPS = (NOBODY,) + LEVELS


class SeatsPage(Page):
    """`ok` joins, and `ok` again is ready. The game starts when all who have joined are ready."""

    number = 3

    def __init__(self, table: "Table") -> None:
        super().__init__(table)
        # A draft, so that leaving this page keeps the last game's seats.
        self.settings = Settings(table.settings.values)
        self._draft = self.settings.values
        self._draft["first"] = 0
        for seat in range(4):
            self._draft[WHO[seat]], self._draft[GARAGE[seat]] = NOBODY, "near"
        self._ready = [False] * 4

    def entries(self) -> "list[Entry]":
        entries = []
        for seat in range(4):
            if self._can_take_bot(seat):
                who, name = self.settings.who(seat), say("seats.bot", seat=seat + 1)
                level = _BOT_STEPS.index(who)
                entries.append(entry(legend.BOTS[seat], name, say("option.bot." + who), level))
            if self._has_car(seat):
                name = say("seats.garage", seat=seat + 1)
                garage = say("option.garage." + self.settings.word(GARAGE[seat]))
                index = self.settings.index(GARAGE[seat])
                entries.append(entry(legend.GARAGES[seat], name, garage, index))
                first, name = self._draft["first"], say("seats.first", seat=seat + 1)
                value = say("yes") if first == seat + 1 else say("no") if first else say("by-lot")
                entries.append(entry(legend.FIRSTS[seat], name, value, int(first == seat + 1)))
        return entries

    def draw(self) -> "Drawing":
        yield from super().draw()
        for seat in range(4):
            menu_scene.draw_seat(self.table.canvas, seat, self.settings.who(seat))
            if self._has_car(seat):
                menu_scene.draw_garages(self.table.canvas, seat, self.settings.index(GARAGE[seat]))
            yield 0

    def key(self, seat: int, key: int) -> int:
        self.table.redraw()
        if key == OK:
            return self._ok(seat)
        if key == BACK:
            return self._back(seat)
        if key == GO:
            return self._swap_garage(seat, seat) if self.settings.people() else self._start()
        crossing = CROSSINGS[crossing_at(seat, key)]
        if crossing in legend.BOTS:
            return self._step_bot(seat, legend.BOTS.index(crossing))
        if crossing in legend.FIRSTS:
            return self._toggle_first(seat, legend.FIRSTS.index(crossing))
        if crossing in legend.GARAGES:
            return self._swap_garage(seat, legend.GARAGES.index(crossing))
        return REFUSED

    def signal(self, seat: int) -> int:
        who = self.settings.who(seat)
        if who == NOBODY:
            return VACANT if self._has_room() and self.table.pads.plugged(seat) else OFF
        return AWAITED if who == PERSON and not self._ready[seat] else READY

    def needs_pad(self, seat: int) -> bool:
        return self.settings.who(seat) == PERSON

    def tell(self, status: "Status") -> None:
        super().tell(status)
        status["settings"] = dict(self._draft)
        for seat, told in enumerate(status["seats"]):
            told["who"] = self.settings.who(seat)
            if told["who"] == NOBODY:
                told["facts"] = [say("fact.free")]
            else:
                told["facts"] = [say("fact.ready" if self.signal(seat) == READY else "fact.joined")]
        if not self.settings.taken_seats():
            status["headline"] = say("seats.join")
        elif not self.mode.can_start(self.settings):
            status["headline"] = say("seats.second")
        elif status["awaited"]:
            status["headline"] = say("seats.ready", seats=seats_named(status["awaited"]))
        else:
            status["headline"] = say("seats.bots-alone")
        status["details"] = [say("seats.back")]

    def offers(self, seat: int) -> "list[Offer]":
        offers = super().offers(seat)
        if self.settings.who(seat) == PERSON:
            ready = self._ready[seat]
            offers.append(command(BACK, say("do.not-ready") if ready else say("do.stand-up")))
            return offers + [command(OK, say("do.ready"), not ready)]
        offers.append(command(BACK, say("do.back")))
        if not self.settings.people() and self.mode.can_start(self.settings):
            offers.append(command(GO, say("do.watch")))
        return offers + [command(OK, say("do.join"), self._is_free(seat))]

    def _ok(self, seat: int) -> int:
        if self._is_free(seat):
            self._draft[WHO[seat]] = PERSON
            return ACCEPTED
        if self.settings.who(seat) != PERSON:
            return REFUSED
        self._ready[seat] = True
        self._start()
        return ACCEPTED

    def _back(self, seat: int) -> int:
        if self._ready[seat]:
            self._ready[seat] = False
        elif self.settings.who(seat) == PERSON:
            self._draft[WHO[seat]] = NOBODY
            if self.settings.people():
                self._start()
        else:
            self.turn_to(seat, 2)
        return ACCEPTED

    def _step_bot(self, presser: int, seat: int) -> int:
        if not self._can_take_bot(seat):
            return REFUSED
        index = (_BOT_STEPS.index(self.settings.who(seat)) + 1) % len(_BOT_STEPS)
        self._draft[WHO[seat]] = _BOT_STEPS[index]
        # The game waits for another `ok`, so that the bot's level can still be chosen.
        self._ready = [False] * 4
        return self.answer(presser, "bot", _BOT_STEPS[index], index)

    def _toggle_first(self, presser: int, seat: int) -> int:
        if not self._has_car(seat):
            return REFUSED
        first = self._draft["first"] = 0 if self._draft["first"] == seat + 1 else seat + 1
        return self.answer(presser, "first", first, min(first, 1))

    def _swap_garage(self, presser: int, seat: int) -> int:
        return self.step(presser, GARAGE[seat]) if self._has_car(seat) else REFUSED

    def _start(self) -> int:
        ready = all(self._ready[seat] for seat in self.settings.people())
        if not ready or not self.mode.can_start(self.settings):
            return REFUSED
        self.table.settings.values.update(self._draft)
        self.table.start(self.mode.new_record(self.settings, self.table.chance))
        return ACCEPTED

    def _has_room(self) -> bool:
        return len(self.settings.taken_seats()) < self.mode.most_seats

    def _is_free(self, seat: int) -> bool:
        return self._draft[WHO[seat]] == NOBODY and self._has_room()

    def _has_car(self, seat: int) -> bool:
        return bool(self.mode.game.SET_UP) and self._draft[WHO[seat]] != NOBODY

    def _can_take_bot(self, seat: int) -> bool:
        is_bot = self._draft[WHO[seat]] in LEVELS
        return not self.mode.only_referees and (is_bot or self._is_free(seat))
