"""The marks in the views' texts: `[go]` is a key of the pad, and `<red>` a lamp of that colour."""

import re
from collections.abc import Callable
from typing import TYPE_CHECKING, Literal, NamedTuple

from host_sim.core.words.text import printable, said
from host_sim.simulator.scripting.key_names import NAMES
from host_sim.views.model.colours import Rgb, hue
from lightboard.display import palette
from lightboard.rules.reststrom import CHIPS

if TYPE_CHECKING:
    from lightboard.status import Offer

CHIP_COLOURS = dict(zip(CHIPS, map(hue, palette.CHIPS), strict=True))
# Green is the bluish one of the lights and of seat 2. The chip's own is `<green-chip>`.
LAMP_COLOURS: dict[str, Rgb] = {
    **CHIP_COLOURS,
    "green": hue(palette.GO),
    "amber": hue(palette.AMBER),
    "unlit": (70, 76, 92),
    **{f"{name}-chip": colour for name, colour in CHIP_COLOURS.items()},
}
SEAT_COLOURS = {seat: hue(colour) for seat, colour in enumerate(palette.SEATS, 1)}

_KEY = rf"\[({'|'.join(NAMES)})\]"
_MARK = re.compile(rf"{_KEY}|\[([='])([0-9a-f]+)\]|<({'|'.join(LAMP_COLOURS)})>|(.[^\[<]*)")


class Piece(NamedTuple):
    """Plain words, a pad's key, a key of the keyboard (a cap), or a lamp's colour."""

    kind: Literal["words", "key", "cap", "lamp"]
    text: str


def with_caps(text: str, cap_for: Callable[[str], str]) -> str:
    """Put the keyboard's key, if there is one, after each key of the pad."""
    return re.sub(_KEY, lambda key: key[0] + cap(cap_for(key[1])), text)


def cap(name: str) -> str:
    """The mark for a key of the keyboard. It is in hex, as a key may bear any of the marks."""
    return f"[={name.encode().hex()}]" if name else ""


def offer_words(offer: "Offer", lang: str) -> str:
    """An offer in a word, with its lamp if it is a colour."""
    name, label = offer["name"], said(offer["label"], lang)
    if offer["kind"] in ("crossing", "command"):
        return name
    lamp = f"{name}-chip" if offer["kind"] == "chip" else name
    return f"<{lamp}> {label}" if lamp in LAMP_COLOURS else label


def verbatim(text: str) -> str:
    """A text from outside as one word, in which nothing is a mark or a control code."""
    return f"['{printable(text).encode().hex()}]"


def words_of(text: str) -> list[list[Piece]]:
    """The text cut at its spaces, which is where a line may break."""
    words: list[list[Piece]] = [[]]
    # A lamp stays with the word that it stands for.
    for key, sign, encoded, lamp, plain in _MARK.findall(text.replace("> ", ">\u00a0")):
        if key:
            words[-1].append(Piece("key", key))
        if encoded:
            kind: Literal["cap", "words"] = "cap" if sign == "=" else "words"
            words[-1].append(Piece(kind, bytes.fromhex(encoded).decode()))
        if lamp:
            words[-1].append(Piece("lamp", lamp))
        for count, word in enumerate(plain.split(" ")):
            words += [[]] if count else []
            words[-1] += [Piece("words", word)] if word else []
    return [word for word in words if word]
