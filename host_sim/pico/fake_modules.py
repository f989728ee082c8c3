"""MicroPython's `machine` and `time` for CPython. They refuse what the real ones refuse."""

from collections.abc import Sequence
from operator import index
from types import SimpleNamespace

from host_sim.pico.clock import TICKS_PERIOD, Clock
from host_sim.pico.hardware import Hardware


class Pin:
    """A GPIO pin."""

    IN, OUT = 0, 1

    def __init__(self, number: int, mode: int = IN, *, value: int = 0) -> None:
        if not 0 <= index(number) < 30 or mode not in (self.IN, self.OUT) or value not in (0, 1):
            raise ValueError("invalid pin")
        self.number = number

    def value(self) -> int:
        """An idle bus is high."""
        return 1


def machine_module(hardware: Hardware) -> SimpleNamespace:
    """As much of `machine` as the drivers use."""
    bus = hardware.bus

    class I2C:
        def __init__(
            self, block: int, *, sda: Pin, scl: Pin, freq: int = 400_000, timeout: int = 50_000
        ) -> None:
            bus.configure(block, sda.number, scl.number, index(freq), index(timeout))

        def readfrom_into(self, address: int, buffer: bytearray, /) -> None:
            for at in range(len(buffer)):
                buffer[at] = bus.read(address)

        def writeto(self, address: int, buffer: bytes, /) -> int:
            for byte in memoryview(buffer):
                bus.write(address, byte)
            return len(buffer)

    def bitstream(pin: Pin, encoding: int, timing: Sequence[int], buffer: bytes, /) -> None:
        if encoding != 0 or len(timing) != 4:
            raise ValueError("bitstream takes encoding 0 and four times")
        hardware.leds.send(pin.number, timing, memoryview(buffer).tobytes())

    return SimpleNamespace(Pin=Pin, I2C=I2C, bitstream=bitstream)


def time_module(clock: Clock) -> SimpleNamespace:
    """As much of `time` as the firmware uses."""
    half = TICKS_PERIOD // 2

    def ticks_add(ticks: int, delta: int, /) -> int:
        if not -half < delta < half:
            raise OverflowError("ticks interval overflow")
        return (ticks + delta) & (TICKS_PERIOD - 1)

    def ticks_diff(end: int, start: int, /) -> int:
        return ((end - start + half) & (TICKS_PERIOD - 1)) - half

    def sleep_ms(ms: int, /) -> None:
        clock.spend(1000 * max(0, index(ms)))

    return SimpleNamespace(
        ticks_ms=clock.ticks_ms,
        ticks_add=ticks_add,
        ticks_diff=ticks_diff,
        sleep_ms=sleep_ms,
        sleep_us=clock.spend,
    )
