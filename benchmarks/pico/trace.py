"""All that was seen of the board from one power-on. Times are milliseconds since then."""

from bisect import bisect_right
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple


class Frame(NamedTuple):
    """The bytes on the LED wire, and when the last of them had been sent."""

    end: float
    data: bytes


class Span(NamedTuple):
    """A stretch of time."""

    start: float
    end: float

    @property
    def length(self) -> float:
        """How long it lasts."""
        return self.end - self.start

    def overlaps(self, other: "Span") -> bool:
        """Whether the two share a moment."""
        return self.start < other.end and other.start < self.end


class PressKind(Enum):
    """Which goals a press must meet."""

    TAP = auto()  # must be answered, and soon
    STEERING = auto()  # timed if it is answered: an `ok` that skips an animation is not
    IN_WRITE = auto()  # begins in a flash write and outlasts it, so it must be answered


class Answer(NamedTuple):
    """The end of the first frame with a blink or a flicker."""

    at: float
    accepted: bool


@dataclass
class Press:
    """A key's contact, and the lamps on which its answer may show."""

    seat: int
    contact: Span
    lamps: tuple[str, ...]
    kind: PressKind
    answer: Answer | None = None


@dataclass
class Trace:
    """The wire, the bus and the flash, and what the player did and noticed."""

    name: str = ""
    now: float = 0.0
    frames: list[Frame] = field(default_factory=list)
    reads: dict[int, list[float]] = field(default_factory=dict)  # by the pad's address
    writes: list[Span] = field(default_factory=list)  # each erase and each program
    presses: list[Press] = field(default_factory=list)
    woke_in_round_60: bool = False
    keys_count_at: float | None = None
    bot_waits: list[float] = field(default_factory=list)

    def frames_from(self, time: float) -> list[Frame]:
        """The frame that was showing at that time, if any was, and all later ones."""
        later = bisect_right(self.frames, time, key=lambda frame: frame.end)
        return self.frames[max(0, later - 1) :]
