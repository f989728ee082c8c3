"""CircuitPython's `neopixel_write`."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def neopixel_write(pin: "Any", buffer: bytearray) -> None:
    """Put the library's bytes on the wire, with the profile's bit timing."""
    pin.wire.show(buffer)
