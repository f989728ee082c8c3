"""The RP2040's eight PWM slices. Each is a counter with a divider, and has two channels."""

from collections.abc import Callable
from dataclasses import dataclass, field

from host_sim.simulator.pico.fakes import link
from host_sim.simulator.pico.pins import Pins, Pwm

_CLOCK_HZ = 125_000_000
_SLICES = 8
_FULL = 65535
_MOST_COUNTS = 65534
_MOST_SIXTEENTHS = 4095  # of the divider


@dataclass
class _Channel:
    duty: tuple[int, int] | None = None  # the call that set it, and the value
    inverts: bool = False


@dataclass
class _Slice:
    count_hz: float = _CLOCK_HZ
    counts: int = 0  # in a period; none until a frequency is set
    runs: bool = False
    channels: tuple[_Channel, ...] = field(default_factory=lambda: (_Channel(), _Channel()))

    def high_counts(self, channel: _Channel) -> int:
        what, value = channel.duty or (link.PWM_DUTY_U16, 0)
        per_unit = self.counts / _FULL if what == link.PWM_DUTY_U16 else self.count_hz / 1e9
        return min(self.counts, round(value * per_unit))

    def freq(self) -> int:
        return round(self.count_hz / self.counts) if self.counts else 0

    def duty_u16(self, channel: _Channel) -> int:
        return round(self.high_counts(channel) * _FULL / self.counts) if self.counts else 0


class PwmSlices:
    """Values read back as the counter can make them, so they may differ a little from those set."""

    def __init__(self, pins: Pins) -> None:
        self._pins = pins
        self._slices = [_Slice() for _ in range(_SLICES)]
        self.servers: dict[int, Callable[[int, int, bytes], int | None]] = {
            link.PWM_OPEN: self._open,
            link.PWM_FREQ: self._freq,
            link.PWM_DUTY_U16: lambda pin, value, _: self._duty(link.PWM_DUTY_U16, pin, value),
            link.PWM_DUTY_NS: lambda pin, value, _: self._duty(link.PWM_DUTY_NS, pin, value),
            link.PWM_INVERT: self._invert,
            link.PWM_STOP: lambda pin, _, __: self._run(pin, False),
        }

    def reset(self) -> None:
        """Stop all slices."""
        self._slices = [_Slice() for _ in range(_SLICES)]
        for pin in range(2 * _SLICES):
            self._run(pin, False)

    def _parts(self, pin: int) -> tuple[_Slice, _Channel]:
        counter = self._slices[pin // 2 % _SLICES]
        return counter, counter.channels[pin % 2]

    def _open(self, pin: int, *_: object) -> None:
        counter, channel = self._parts(pin)
        channel.duty, channel.inverts = None, False
        self._pins.hand_to_pwm(pin)
        self._run(pin, counter.runs)

    def _freq(self, pin: int, hz: int, _: bytes) -> int:
        counter, channel = self._parts(pin)
        if hz != link.KEEP:
            # The divider is as small as it can be, which gives the duty the finest steps.
            sixteenths = max(16, -(-16 * _CLOCK_HZ // (_MOST_COUNTS * max(1, hz))))
            if sixteenths > _MOST_SIXTEENTHS:
                raise ValueError("freq too small")
            if 2 * hz > _CLOCK_HZ:
                raise ValueError("freq too large")
            counter.count_hz = 16 * _CLOCK_HZ / sixteenths
            counter.counts = round(counter.count_hz / hz)
            self._run(pin, counter.runs or channel.duty is not None)
        return counter.freq()

    def _duty(self, what: int, pin: int, value: int) -> int:
        counter, channel = self._parts(pin)
        if value != link.KEEP:
            channel.duty = what, max(0, value)
            self._run(pin, counter.counts > 0)
        if what == link.PWM_DUTY_U16:
            return counter.duty_u16(channel)
        return round(counter.high_counts(channel) * 1e9 / counter.count_hz)

    def _invert(self, pin: int, inverts: int, _: bytes) -> int:
        counter, channel = self._parts(pin)
        if inverts != link.KEEP:
            channel.inverts = bool(inverts)
            self._run(pin, counter.runs)
        return channel.inverts

    def _run(self, pin: int, runs: bool) -> None:
        """Start or stop a pin's slice, and tell all pins of that slice."""
        counter = self._parts(pin)[0]
        counter.runs = runs
        for other in range(link.PINS):
            its_counter, channel = self._parts(other)
            if its_counter is counter:
                duty = counter.duty_u16(channel)
                wave = Pwm(counter.freq(), _FULL - duty if channel.inverts else duty)
                self._pins.set_wave(other, wave if runs else None)
