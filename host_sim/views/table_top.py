"""All that a view keeps track of: the situation, the keyboard, the fingers and the wooden cars."""

from collections.abc import Sequence

from host_sim.artwork.shapes import Point
from host_sim.pico import VirtualPico
from host_sim.sitting.sitting import Sitting
from host_sim.views.keyboard import Keyboard
from host_sim.views.situation import look_at
from host_sim.views.wooden_cars import Parked, WoodenCars

# Between two bots' moves the board is calm for just one pass, and only then may its status be told.
_GLANCE_MS = 4


class TableTop:
    """`in_hand` is the seat of the car that is being dragged, and where that is, in mm."""

    def __init__(
        self,
        pico: VirtualPico,
        caps: Sequence[Sequence[str]],
        sheet: tuple[str, bool] | None = None,
    ) -> None:
        self.sheet = sheet
        self._down: set[tuple[int, int]] = set()
        self.profile = pico.profile
        self.situation = look_at(pico)
        self.keyboard = Keyboard(pico.profile.seats, caps)
        self.cars = WoodenCars(pico.profile)
        self.in_hand: tuple[int, Point] | None = None
        self.scripted = False
        self._follow()

    def advance(self, sitting: Sitting, ms: int) -> None:
        """Let that much time pass, and keep up with the board."""
        while ms > 0:
            part = min(ms, _GLANCE_MS) if self.situation.busy else ms
            sitting.advance(part)
            ms -= part
            before, self.situation = self.situation, look_at(sitting.pico, self.situation)
            if self.situation is not before:
                self._follow()
        self.scripted = sitting.scripted

    def state(self) -> object:
        """Something that compares equal for as long as the guide's words stay the same."""
        return self.situation, self.keyboard.seats[:], self.keyboard.caps, self.scripted

    def note_key(self, seat: int, key: int, down: bool) -> None:
        """A key has moved. One that may be part of a secret pick is not even remembered."""
        if down and not self.situation.secret:
            self._down.add((seat, key))
        else:
            self._down.discard((seat, key))

    def down(self) -> frozenset[tuple[int, int]]:
        """The seat and the key of each press that may be shown."""
        return frozenset(self._down)

    def parked(self) -> list[Parked]:
        """The wooden cars, with the one in the hand last, so that it lies on top."""
        cars = self.cars.parked()
        if not self.in_hand:
            return cars
        seat, at = self.in_hand
        lifted = [car._replace(at=at, size=1.2) for car in cars if car.seat == seat]
        return [car for car in cars if car.seat != seat] + lifted

    def _follow(self) -> None:
        status = self.situation.status
        if "game" in status:
            self.sheet = status["game"], status["game"] == "reststrom" and status["seats"] == [2, 4]
        elif status["phase"] == "counter":
            self.sheet = "reststrom", False
        elif not self.sheet and "settings" in status:
            racing = status["settings"]["mode"] == "traffic-lights"
            self.sheet = "traffic-lights" if racing else "reststrom", False
        self.keyboard.follow(self.situation)
        self.cars.follow(self.situation)
        if self.situation.secret:
            self._down.clear()
