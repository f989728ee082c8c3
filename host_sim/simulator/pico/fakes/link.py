"""How the fakes reach the models of the hardware. A runtime fills in the functions first."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

(
    SLEEP_MS,
    SLEEP_US,
    PIN_SET,
    PIN_READ,
    I2C_OPEN,
    I2C_READ,
    I2C_WRITE,
    BITSTREAM,
    URANDOM,
    FLASH_WAS_SET_UP,
    FLASH_FAILED,
    WLAN_SET,
    WLAN_JOIN,
    WLAN_IS_UP,
    TCP_LISTEN,
    TCP_POLL,
    TCP_ACCEPT,
    TCP_READ,
    TCP_FETCH,
    TCP_WRITE,
    TCP_CLOSE,
) = range(21)

ECONNRESET = 104  # MicroPython's number, on any computer

# What a pin does to its wire.
FLOATS, PULLS_UP, DRIVES_LOW, DRIVES_HIGH = range(4)

# `call(what, first=0, second=0, data=b"")` gives a number, or raises OSError or ValueError. A model
# that answers with bytes has them put into `data`, and the call gives their count.
call: "Callable[..., int]"
ticks_ms: "Callable[[], int]"
exception_in_flight: "Callable[[], BaseException | None]"
note_caught: "Callable[[BaseException], object]"
