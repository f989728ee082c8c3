"""`machine.Pin` and `machine.ADC`."""

from . import interrupts, link
from .lacking import Lacking, lacks
from .link import KEEP, call

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_FIRST_ANALOGUE = 26
_MODES = ("IN", "OUT", "OPEN_DRAIN", "ALT")
_PULLS = ("", ", pull=PULL_UP", ", pull=PULL_DOWN", ", pull=PULL_UP|PULL_DOWN")


def number_of(pin: "Pin | int | str") -> int:
    """The GPIO number of a pin, however it is given."""
    if isinstance(pin, Pin):
        return pin._number
    if isinstance(pin, str):
        for number in range(link.PINS):
            if pin in (f"GP{number}", f"GPIO{number}") or (pin, number) == ("LED", link.LED):
                return number
        raise ValueError(f'unknown named pin "{pin}"')
    if not (isinstance(pin, int) and 0 <= pin < link.PINS):
        raise ValueError("invalid pin")
    return pin


class _Names:
    """`Pin.board` and `Pin.cpu`, which have a pin for each name."""

    def __getattr__(self, name: str) -> "Pin":
        try:
            return Pin(name)
        except ValueError:
            raise AttributeError(name) from None


_ALTS = "ALT_GPCK ALT_I2C ALT_PIO0 ALT_PIO1 ALT_PWM ALT_SIO ALT_SPI ALT_UART ALT_USB"


class Pin(lacks("Pin", _ALTS)):  # type: ignore[misc]
    """A GPIO pin. Its state is the hardware's, so all objects for one pin agree."""

    IN, OUT, OPEN_DRAIN, ALT = link.IN, link.OUT, link.OPEN_DRAIN, link.ALT
    PULL_UP, PULL_DOWN = link.PULL_UP, link.PULL_DOWN
    IRQ_FALLING, IRQ_RISING = link.FALLING, link.RISING
    board = cpu = _Names()

    def __init__(
        self,
        id: "Pin | int | str",
        mode: int | None = None,
        pull: int | None = None,
        *,
        value: object = None,
        alt: int | None = None,
    ) -> None:
        self._number = number_of(id)
        if not (mode is None and pull is None and value is None):
            self.init(mode, pull, value=value, alt=alt)

    def __repr__(self) -> str:
        state = call(link.PIN_TELL, self._number)
        return f"Pin(GPIO{self._number}, mode={_MODES[state >> 2]}{_PULLS[state & 3]})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Pin) and other._number == self._number

    def __hash__(self) -> int:
        return self._number

    def init(
        self,
        mode: int | None = None,
        pull: int | None = None,
        *,
        value: object = None,
        alt: int | None = None,
    ) -> None:
        """Take the pin from whatever had it. As on a Pico, a pull that is not given is removed."""
        if alt is not None:
            Lacking("Pin's alt")()
        if mode is None:
            mode = call(link.PIN_TELL, self._number) >> 2
        elif mode == self.OPEN_DRAIN or (mode == self.OUT and value is not None):
            self.value(1 if value is None else value)
        call(link.PIN_INIT, self._number, mode << 2 | (pull or 0) & 3)

    def value(self, x: object = call) -> int | None:
        """Read the wire, or set the output."""
        if x is call:  # nothing was given, and None is a level
            return call(link.PIN_READ, self._number)
        call(link.PIN_WRITE, self._number, 1 if x else 0)
        return None

    def on(self) -> None:
        """Set the output high."""
        self.value(1)

    def off(self) -> None:
        """Set the output low."""
        self.value(0)

    __call__, high, low = value, on, off

    def toggle(self) -> None:
        """Set the output to the other level."""
        call(link.PIN_WRITE, self._number, link.TOGGLE)

    def irq(
        self,
        handler: "Callable[[Pin], object] | int | None" = KEEP,
        trigger: int = link.FALLING | link.RISING,
        *,
        hard: bool = False,
    ) -> "_Irq":
        """Have a function called at those edges. Without arguments, nothing changes."""
        if not isinstance(handler, int):
            interrupts.handlers[self._number] = handler, self, hard
            call(link.PIN_WATCH, self._number, trigger if handler else 0)
        return _Irq(self._number)


class _Irq:
    def __init__(self, number: int) -> None:
        self._number = number

    def flags(self) -> int:
        """The edges that the latest interrupt was for."""
        return interrupts.edges[self._number]


class ADC:
    """One of the five channels: GP26 to GP29, and the chip's thermometer."""

    CORE_TEMP = 4

    def __init__(self, id: "Pin | int | str") -> None:
        if isinstance(id, int) and 0 <= id <= self.CORE_TEMP:
            self._channel = id
            return
        self._channel = number_of(id) - _FIRST_ANALOGUE
        if self._channel < 0:
            raise ValueError("Pin doesn't have ADC capabilities")
        call(link.PIN_INIT, number_of(id), link.ALT << 2)

    def __repr__(self) -> str:
        return f"<ADC channel={self._channel}>"

    def read_u16(self) -> int:
        """From 0 at 0 V to 65535 at 3.3 V."""
        return call(link.ADC_READ, _FIRST_ANALOGUE + self._channel)
