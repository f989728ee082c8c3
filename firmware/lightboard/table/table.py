"""The table: hands keys to the flow on the board, and shares the time out among its work."""

import gc

from ..chance import Chance
from ..const import const
from ..display.seat_looks import ACCEPTED, HELD, MISSING, OFF, REFUSED
from ..games import mode_of
from ..games.reststrom.counter import Counter
from ..keys import GARBLED, HOLD, STOP
from ..rules import Record
from ..ticks import Ticks, ticks_add, ticks_diff
from .flow import Flow
from .menu import ModePage, OptionsPage
from .pad_watch import PadWatch
from .seats import SeatsPage
from .self_test import SelfTest
from .settings import Settings

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from ..display.stage import Drawing, Stage
    from ..drivers.store import Store
    from ..slices import Slices
    from .bot import OpenTable
    from .match import Match

_FLOWS = {
    "menu": ModePage,
    "options": OptionsPage,
    "seats": SeatsPage,
    "counter": Counter,
    "self-test": SelfTest,
}
_SETTINGS = const("settings.json")
_PAUSE_MS = const(600)  # with no key, after which the flash may be written
_SLICES_A_COLLECTION = const(24)
_DIM_AFTER_MS = const(5 * 60 * 1000)
_DIM_TO_PERCENT = const(25)


class Table:
    """Never waits: the main loop gives it each pad's reports, and time for one slice of `work`."""

    def __init__(
        self,
        stage: "Stage",
        store: "Store",
        open_table: "OpenTable",
        chance: Chance,
        profile: "dict[str, Any]",
        resume: bool,
        now: Ticks,
    ) -> None:
        """Without `resume` it wakes in the menu, whatever was on the board."""
        self.canvas = stage.canvas
        self.store = store
        self.open_table = open_table
        self.chance = chance
        self.pads = PadWatch(now)
        self.settings = Settings(store.load_values(_SETTINGS), profile["moves"])
        self.is_animating = False
        self.changes = 0  # grows whenever the status or a seat's offers may have changed
        self._stage = stage
        self.has_phones = bool(profile.get("phones"))
        self._now = self._last_key_at = now
        self._alarm_at: Ticks | None = None
        self._is_dimmed = self._scene_due = self._signals_due = self._is_first_picture = False
        self._slices = 0  # since garbage was last collected
        self.flow = Flow(self)
        self._match: "Match | None" = None  # the current game's flow, which outlasts the menu
        self._opening: "Drawing | None" = None
        self._chore: "Slices | None" = self._wake(resume)  # waking, or starting a game
        self._coming = ""  # the flow that is about to be opened
        self._early: list[tuple[int, int, bool]] = []  # the keys that wait for either

    # What the main loop calls.

    def report(self, seat: int, report: int, now: Ticks) -> None:
        """Take a pad's news."""
        self._now = now
        self.pads.note(seat, report, now)
        self.resignal()
        if report < 0 and report != GARBLED:
            return
        self._last_key_at = now
        if self._is_dimmed:
            self._is_dimmed = False
            self.redraw()
        if self.is_between_flows:
            # It blinks now, unless the board still wakes. A refusal follows once the flow has it.
            blinks = report != GARBLED and type(self.flow) is not Flow
            self._early.append((seat, report, blinks))
            if blinks:
                self._stage.signals.answer(seat, ACCEPTED, now)
        else:
            self._act(seat, report)

    def work(self, now: Ticks) -> bool:
        """Do the most pressing slice of work. Returns whether there was any."""
        self._now = now
        # Garbage is collected in a pass of its own, or it would be in the middle of a slice. That
        # takes 28 ms, so it waits a little for all keys to be up: then the pads are quickly read.
        overdue = self._slices - _SLICES_A_COLLECTION
        if overdue >= _SLICES_A_COLLECTION or (overdue >= 0 and self.pads.all_up()):
            self._slices = 0
            gc.collect()
            return True
        worked = self._work(now)
        self._slices += worked
        if self._signals_due:
            self._signals_due = False
            for seat in range(4):
                self._stage.signals.set(seat, HELD if self.pads.held[seat] else self.signal(seat))
        return worked

    def signal(self, seat: int) -> int:
        """The lasting state of a seat's lamp, holds aside."""
        signal = OFF if self.is_animating else self.flow.signal(seat)
        if self.pads.plugged(seat):
            return signal
        nobody_can_play = signal != OFF and not (self.pads.any_plugged() or self.has_phones)
        return MISSING if nobody_can_play or self.flow.needs_pad(seat) else signal

    @property
    def is_between_flows(self) -> bool:
        """Whether keys have to wait a moment for their flow."""
        return bool(self._chore or self._coming or self._early)

    # What the flows call.

    @property
    def record(self) -> Record | None:
        """The current or just finished game."""
        return self.store.record

    def has_unfinished_game(self) -> bool:
        """Whether there is a game to resume."""
        return self.record is not None and not self.record.game.over

    def go_to(self, name: str) -> None:
        """Put another flow on the board, and remember where to wake."""
        self._coming = name
        self.settings.values["showing"] = name if name in ("game", "counter") else "menu"
        self.save_settings()

    def go_back(self) -> None:
        """Go to where the board was when the power went."""
        showing = self.settings.word("showing")
        if self.has_unfinished_game() or (self.record and showing == "game"):
            self._coming = "game"
        else:
            self._coming = "counter" if showing == "counter" else "menu"

    def start(self, headers: dict[str, str] | None) -> None:
        """Begin a game, or none. The one before goes into the history, finished or not."""
        self._chore = self._start(headers)

    def save_settings(self, at_once: bool = False) -> None:
        """Have the settings written, if they have changed: in the next pause, or at once."""
        self.store.save_values(_SETTINGS, self.settings.values, at_once)

    def withdraw(self, seat: int) -> None:
        """Forget what a seat has pending, also in a game that waits behind the menu."""
        self.flow.withdraw(seat)
        if self._match:
            self._match.withdraw(seat)

    def animate(self, animation: "Drawing") -> None:
        """Play a drawing over the picture that shows. Once it has ended, ask for a `redraw`."""
        self._stage.start(animation, self._now)
        self.is_animating = self._is_first_picture = True
        self.resignal()

    def stop_animation(self) -> None:
        """Cut the animation and the alarm short, and have the scene drawn."""
        self.is_animating = self._is_first_picture = False
        self._alarm_at = None
        self.redraw()

    def set_alarm(self, ms: int) -> None:
        """Have the flow's `alarm` called after that time."""
        self._alarm_at = ticks_add(self._now, ms)

    def refuse(self, seat: int) -> None:
        """Show "not allowed" at a seat."""
        self._stage.signals.answer(seat, REFUSED, self._now)

    def redraw(self, opening: "Drawing | None" = None) -> None:
        """Have the scene drawn anew, after a short drawing of its own if one is given."""
        self._opening = opening or self._opening
        self._scene_due = True
        self.resignal()

    def resignal(self) -> None:
        """Have the seats' lamps looked at anew."""
        self._signals_due = True
        self.changes += 1

    def _work(self, now: Ticks) -> bool:
        # A round is on flash before anything shows it, save for the count-in of its reveal.
        if self.store.is_urgent and not self._is_first_picture:
            self._write()
        elif self._chore:
            self._slices += 1  # reading a round makes twice the garbage of other slices
            self._chore = None if next(self._chore, True) else self._chore
        elif self._coming:
            self._open()
        elif self._early:
            while self._early and not (self._chore or self._coming):
                self._act(*self._early.pop(0))
        elif self._run_timers(now):
            pass
        elif (self._scene_due and not self.is_animating) or self._stage.is_due(now):
            self._draw(now)
        elif self.store.has_work and ticks_diff(now, self._last_key_at) >= _PAUSE_MS:
            self._write()
        else:
            return self.flow.think()
        return True

    def _act(self, seat: int, report: int, has_blinked: bool = False) -> None:
        if report == GARBLED:
            self.flow.garbled(seat)
            self.refuse(seat)
        elif report >= HOLD:
            self.flow.hold(seat, report - HOLD)
            if report == HOLD + STOP:
                self.go_to("menu")
        else:
            answer = self.flow.key(seat, report)
            if answer == REFUSED or not has_blinked:
                self._stage.signals.answer(seat, answer, self._now)
        self.resignal()

    def _wake(self, resume: bool) -> "Slices":
        gc.collect()
        yield
        yield from self.store.load_game()
        if not (self.pads.any_plugged() or self.has_phones):
            self._coming = "self-test"
        elif resume:
            self.go_back()
        else:
            self._coming = "menu"

    def _start(self, headers: dict[str, str] | None) -> "Slices":
        self._match = None
        record = Record(headers) if headers else None
        yield
        self.store.start_game(record)
        self.go_to("game" if record else "menu")

    def _open(self) -> None:
        name, self._coming = self._coming, ""
        self.stop_animation()
        if name == "game" and self._match:
            self.flow = self._match
            self._match.resume()
        elif name == "game" and self.record:
            self.flow = self._match = mode_of(self.record).flow(self, self.record)
        else:
            self.flow = _FLOWS[name](self)
        self._stage.signals.use(self.flow.signal_lamps)

    def _run_timers(self, now: Ticks) -> bool:
        for seat in range(4):
            was_held = self.pads.held[seat]
            key = self.pads.hold_due(seat, now)
            if key is not None:
                self._act(seat, HOLD + key)
                return True
            if self.pads.held[seat] != was_held:
                self.resignal()
        if self._alarm_at is not None and ticks_diff(now, self._alarm_at) >= 0:
            self._alarm_at = None
            self.flow.alarm()
            return True
        if not self._is_dimmed and ticks_diff(now, self._last_key_at) >= _DIM_AFTER_MS:
            self._is_dimmed = True
            self.redraw()
        return False

    def _write(self) -> None:
        trouble = self.store.trouble
        self.store.work()
        if self.store.trouble != trouble:
            self.redraw()

    def _draw(self, now: Ticks) -> None:
        stage = self._stage
        if self._scene_due and not self.is_animating:
            self._scene_due = False
            percent = _DIM_TO_PERCENT if self._is_dimmed else 100
            stage.set_brightness(self.settings.number("brightness") * percent // 100)
            stage.alert = self.store.trouble
            stage.start(self._scene(), now)
        if stage.draw(now):
            self._is_first_picture = False
            stage.signals.use(self.flow.signal_lamps)
            if self.is_animating and not stage.drawing:
                self.is_animating = self._scene_due = False

    def _scene(self) -> "Drawing":
        opening, self._opening = self._opening, None
        self.canvas.clear()
        if opening:
            yield from opening
            self.canvas.clear()
        yield from self.flow.draw()
