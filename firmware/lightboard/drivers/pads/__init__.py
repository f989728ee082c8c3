"""The key pads: a reader for each kind of wiring, and one debouncer over them all."""

from ...const import const
from .pad import Pad

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ...profile import ExpanderWiring, GpioWiring


def open_pads(wiring: "ExpanderWiring | GpioWiring | None") -> list[tuple[int, Pad]]:
    """The seat (from 0) and the pad for each one of a profile's `pads`."""
    if wiring is None:
        return []
    # A build loads only the reader that it is wired for.
    if wiring["kind"] == "gpio":
        from .gpio import GpioReader

        return [(seat, Pad(GpioReader(pins))) for seat, pins in enumerate(wiring["pins"]) if pins]
    from .expander import Bus, ExpanderReader

    bus = Bus(wiring["sda"], wiring["scl"])
    return [
        (seat, Pad(ExpanderReader(bus, int(address, 16), wiring["rows"], wiring["columns"])))
        for seat, address in enumerate(wiring["addresses"])
        if address
    ]
