"""`machine.PWM`."""

from . import link
from .link import KEEP, call
from .pin import Pin, number_of


class PWM:
    """A pin's channel. It runs once it has a frequency and a duty."""

    def __init__(
        self,
        dest: "Pin | int | str",
        freq: int = KEEP,
        *,
        duty_u16: int = KEEP,
        duty_ns: int = KEEP,
        invert: int = KEEP,
    ) -> None:
        self._pin = number_of(dest)
        call(link.PWM_OPEN, self._pin)
        self.init(freq, duty_u16=duty_u16, duty_ns=duty_ns, invert=invert)

    def __repr__(self) -> str:
        inverts = call(link.PWM_INVERT, self._pin, KEEP)
        return f"<PWM slice={self._pin // 2 % 8} channel={self._pin % 2} invert={inverts}>"

    def init(
        self, freq: int = KEEP, *, duty_u16: int = KEEP, duty_ns: int = KEEP, invert: int = KEEP
    ) -> None:
        """Set those that are given."""
        self._setting(link.PWM_INVERT, invert)
        self.freq(freq)
        self.duty_u16(duty_u16)
        self.duty_ns(duty_ns)

    def freq(self, value: int = KEEP) -> int | None:
        """Read or set the frequency in Hz, which the two channels of a slice share."""
        return self._setting(link.PWM_FREQ, value)

    def duty_u16(self, value: int = KEEP) -> int | None:
        """Read or set the high share of a period, of 65535."""
        return self._setting(link.PWM_DUTY_U16, value)

    def duty_ns(self, value: int = KEEP) -> int | None:
        """Read or set the high time of a period."""
        return self._setting(link.PWM_DUTY_NS, value)

    def deinit(self) -> None:
        """Stop the slice, and so both of its channels."""
        call(link.PWM_STOP, self._pin)

    def _setting(self, what: int, value: int) -> int | None:
        answer = call(what, self._pin, link.whole(value))
        return answer if value == KEEP else None
