"""`neopixel`, which a Pico has built in."""

from .machine import bitstream
from .pin import Pin
from .time import sleep_us

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

_TIMINGS_NS = ((800, 1700, 1600, 900), (400, 850, 800, 450))  # for 400 and 800 kHz
# On a Pico, the Python between two frames takes long enough for the pixels to latch.
_LATCH_US = 300


class NeoPixel:
    """A chain of `n` pixels. Nothing shows until `write`."""

    ORDER = (1, 0, 2, 3)  # where red, green, blue and white lie in a pixel's bytes

    def __init__(self, pin: Pin, n: int, bpp: int = 3, timing: "int | Sequence[int]" = 1) -> None:
        self.pin, self.n, self.bpp = pin, n, bpp
        self.buf = bytearray(n * bpp)
        self.timing = _TIMINGS_NS[bool(timing)] if isinstance(timing, int) else timing
        pin.init(Pin.OUT)

    def __len__(self) -> int:
        return self.n

    def __setitem__(self, i: int, v: "Sequence[int]") -> None:
        for channel in range(self.bpp):
            # MicroPython cuts a number down to a byte, where CPython would refuse it.
            self.buf[i * self.bpp + self.ORDER[channel]] = v[channel] & 255

    def __getitem__(self, i: int) -> tuple[int, ...]:
        return tuple(self.buf[i * self.bpp + self.ORDER[channel]] for channel in range(self.bpp))

    def fill(self, v: "Sequence[int]") -> None:
        """Give every pixel that colour."""
        for index in range(self.n):
            self[index] = v

    def write(self) -> None:
        """Send the colours."""
        bitstream(self.pin, 0, list(self.timing), self.buf)
        sleep_us(_LATCH_US)
