"""Debounces a pad's contacts, and reports each key once.

Every change is read twice: when a poll first sees it, and again once its bounce is over. A key
counts if the second reading confirms the first. One tap looks like this:

                 bounce, up to 5 ms                      bounce
    contact  ______|-|_|-|_|-----------------------------|_|-|_|_______________
    polls       ^   ^   .   .   ^        ^        ^       ^   .   .   ^      ^
                    first       second                    first       second
                    |<- 6 ms -->|                         |<- 6 ms -->|
    settling _______|-----------|_________________________|-----------|________
    down     ___________________|-------------------------------------|________
    report                      the key                               RELEASED

A poll between the two readings (.) does not read the pad. Every key takes the same time to be
reported, so the timing does not give a secret pick away.
"""

from time import ticks_ms

from ...const import const
from ...keys import GARBLED, JAMMED, RELEASED, UNPLUGGED
from ...ticks import Ticks, ticks_add, ticks_diff

_BOUNCE_MS = const(6)  # contacts bounce for up to 5 ms, and the clock counts whole ones
_LATE_MS = const(4)  # a second reading is late from here on, as when a frame has held it up
_PROBE_MS = const(1000)  # how often an unplugged pad is looked for
_AWAITED_CHANGES = const(3)  # more than these with no calm between them are chatter
_KEY_OF_BIT = {1 << key: key for key in range(16)}


class Reader:
    """The contacts of one 4×4 matrix, as they are this instant.

    No method may take a time that depends on the key. Each raises OSError if the pad is gone.
    """

    def connect(self) -> None:
        """Get ready to read, at the start and after an error."""

    def touched(self) -> bool:
        """Whether any key is closed. This looks at all rows at once, and is quick."""
        raise NotImplementedError

    def scan(self) -> int:
        """A bit for each closed key. This looks at one row after another."""
        raise NotImplementedError


class Pad:
    """One seat's pad.

    `down` has a bit for each key that is down. `settling` asks for the next poll to come soon; it
    lasts for some 10 ms, and for three times that at most.
    """

    def __init__(self, reader: Reader) -> None:
        self._reader = reader
        self._read_at = ticks_ms()  # when a change is read again, or a missing pad is probed
        self._changes = 0  # how many have followed one another, with the one that is unsettled
        self._first_reading = 0
        self._pressing = False  # whether that change began with a key going down
        self._present = self.settling = False
        self.down = 0
        self._probe()
        self._reported = self.state()

    def state(self) -> int:
        """UNPLUGGED, JAMMED if any key is down, or RELEASED, whatever was reported before."""
        return UNPLUGGED if not self._present else JAMMED if self.down else RELEASED

    def poll(self, now: Ticks) -> int | None:
        """Read the pad. Returns its news, if any: a key, RELEASED, JAMMED, GARBLED or UNPLUGGED."""
        if self._present:
            report = self._read_or_lose()
        elif ticks_diff(now, self._read_at) >= 0:
            self._probe()
            report = GARBLED if self.down else None  # a key that is down already may be stuck
        else:
            return None
        if report is None:
            if self._reported >= 0 and self.down >> self._reported & 1:
                return None  # the latest key is still held, whatever earlier ones do
            report = self.state()
            if report == self._reported:
                return None
        self._reported = report
        return report

    def _read_or_lose(self) -> int | None:
        try:
            return self._read()
        except OSError:
            self._present = self.settling = False
            self._changes = self.down = 0
            self._read_at = ticks_ms()
        return None

    def _probe(self) -> None:
        try:
            self._reader.connect()
            self.down = self._reader.scan()
            self._present = True
        except OSError:
            self._read_at = ticks_add(ticks_ms(), _PROBE_MS)

    def _read(self) -> int | None:
        start = ticks_ms()  # not the poll's `now`: reading the other pads has taken time
        overdue_ms = ticks_diff(start, self._read_at) if self._changes else 0
        if overdue_ms < 0:
            return None
        touched = self._reader.touched()
        keys = self._reader.scan() if touched else 0
        report = self._settle(keys, overdue_ms >= _LATE_MS) if self._changes else None
        # `touched` alone decides when a single key has moved. Whether a scan catches a bouncing
        # contact depends on its row, and the time that a key takes must not.
        self._pressing = bool(keys & ~self.down) if self.down else touched
        if self._pressing or (self.down and not touched) or (keys and keys != self.down):
            self._first_reading = keys
            if self.down:
                start = ticks_ms()  # a second key may have gone down as late as in this scan
            self._read_at = ticks_add(start, _BOUNCE_MS)
            self._changes = min(self._changes, _AWAITED_CHANGES) + 1
        else:
            self._changes = 0
        self.settling = 0 < self._changes <= _AWAITED_CHANGES
        return report

    def _settle(self, keys: int, late: bool) -> int | None:
        """Take the second reading of a change. Returns what was pressed, if anything was."""
        before, first = self.down, self._first_reading
        # A key that was up and is down again has bounced, unless that was long ago: then it is new.
        self.down &= first if late else first | keys
        if not self._pressing:
            return None
        seen = first & ~before
        if seen & ~keys or _may_hold_a_ghost(keys):
            self.down |= keys
            return GARBLED
        # Keys that are new in one reading went down together, unless that reading was long due.
        pressed = seen if late and seen else keys & ~before
        self.down |= pressed
        return _KEY_OF_BIT.get(pressed, GARBLED)


def _may_hold_a_ghost(keys: int) -> bool:
    """Whether four keys or more are closed: with no diodes, three corners read as all four."""
    for _ in range(3):
        keys &= keys - 1
    return keys != 0
