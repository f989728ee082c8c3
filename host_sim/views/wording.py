"""The parts that the views' words are put together from."""

from typing import NamedTuple

from host_sim.artwork.legend import SEAT
from host_sim.words import names
from host_sim.words.text import Text, listed
from lightboard.rules.city import CARS

_SEATS = Text("Seats {seats}")
_BOT = Text("bot, {level}")
_PERSON = Text("person")


class Entry(NamedTuple):
    """A key of the menu: its crossing, what it stands for, and its present value if it has one."""

    crossing: str
    label: str
    value: str = ""
    lamp: str = "amber"
    selected: bool = False


class Section(NamedTuple):
    """A heading and its paragraphs, which may hold the marks of `markup`."""

    title: str
    lines: list[str]
    entries: tuple[Entry, ...] = ()


def seat_names(seats: list[int], lang: str) -> str:
    """`Seat 1`, or `Seats 1 and 3`."""
    if len(seats) == 1:
        return SEAT.say(lang, seat=seats[0])
    return _SEATS.say(lang, seats=listed([str(seat) for seat in seats], lang))


def seat_lamp(seat: int) -> str:
    """The mark for a seat's colour."""
    return f"<{CARS[seat - 1]}>"


def player_kind(who: str, lang: str) -> str:
    """Whether a person sits there, or which bot."""
    return _BOT.say(lang, level=names.LEVELS[who]) if who in names.LEVELS else _PERSON.say(lang)
