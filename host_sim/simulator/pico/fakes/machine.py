"""`machine`, whose classes each have a module of their own."""

from . import link, time
from .i2c import I2C  # noqa: F401
from .lacking import lacking
from .link import KEEP, call
from .pin import ADC, Pin, number_of  # noqa: F401
from .pwm import PWM  # noqa: F401
from .timer import Timer  # noqa: F401

PWRON_RESET, WDT_RESET = 1, 3

globals().update(
    lacking(
        "machine",
        "I2CTarget I2S RTC SPI Signal SoftI2C SoftSPI UART USBDevice WDT "
        "bootloader dht_readinto mem8 mem16 mem32 mem_backup time_pulse_us",
    )
)

_FOR_EVER_MS = 1 << 30
_hz = 125_000_000


def bitstream(pin: "Pin | int", encoding: int, timing: list[int], data: bytes | bytearray) -> None:
    """Send bits, each as a high time and a low time."""
    if encoding != 0 or len(timing) != 4:
        raise ValueError("bitstream takes encoding 0 and four times")
    call(link.BITSTREAM, number_of(pin), timing[0] + timing[1] + timing[2] + timing[3], data)


def reset() -> None:
    """Start again as after a power cut. Pixels keep their colours, since they keep their power."""
    call(link.RESET, True)


def soft_reset() -> None:
    """Start Python again. The clock runs on, and pins stay as they are."""
    raise SystemExit


def reset_cause() -> int:
    """A Pico resets itself through its watchdog."""
    return WDT_RESET if call(link.RESET_CAUSE) else PWRON_RESET


def freq(hz: int = KEEP, peripheral_hz: int = KEEP) -> int | None:
    """Read or set the CPU's clock, on which nothing here depends."""
    global _hz
    if hz == KEEP:
        return _hz
    _hz = hz
    return None


def idle() -> None:
    """Wait for an interrupt, for at most a millisecond."""
    call(link.SLEEP_MS, 1)


def lightsleep(time_ms: int = _FOR_EVER_MS) -> None:
    """Wait for an interrupt, for at most that long."""
    call(link.SLEEP_MS, link.whole(time_ms))


def deepsleep(time_ms: int = _FOR_EVER_MS) -> None:
    """Sleep, and then reset."""
    time.sleep_ms(time_ms)
    reset()


def disable_irq() -> int:
    """Hold interrupts back. Returns the state for `enable_irq`."""
    return call(link.INTERRUPTS_HELD, True)


def enable_irq(state: int) -> None:
    """Undo a `disable_irq`."""
    call(link.INTERRUPTS_HELD, state)


def unique_id() -> bytes:
    """The number of the flash chip."""
    return b"virtual!"
