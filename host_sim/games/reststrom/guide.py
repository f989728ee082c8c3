"""Reststrom in the simulator: its chips in brief, and what the pad's keys pick."""

from typing import cast

from host_sim.artwork.lamp_plan import LampPlan
from host_sim.core.words.names import COLOURS
from host_sim.core.words.text import Text
from host_sim.games.guide import Pick, Pieces, Spot
from lightboard.keys import chip_at
from lightboard.rules import Game, Reststrom
from lightboard.rules.reststrom import CHIPS, WHITE

MODES = ("tracker", "counter")

_CYCLE = Text(
    "<red> red beats <green-chip> green beats <blue> blue beats <yellow> yellow beats red, and "
    "<orange> orange beats all four. Such a strong win scores 1 plus the overload."
)
_SAME = Text("The same colour twice: overload +1.")
_OPPOSITE = Text("Red–blue, green–yellow: both score 1.")
_BLACK = Text("<black> Any black: overload +{count}, white locked.")
_BLACK_ALONE = Text("<black> Any black: overload +{count}.")
_WHITE = Text("<white> Else any white: overload to 0.")
_WHITE_TAKES = Text("<white> Else any white: overload −{count}.")
_PURPLE = Text("<purple> Else any purple: nothing changes.")


def in_brief(game: Game, lang: str) -> list[str]:
    """What each chip does, under this game's numbers."""
    rules = cast(Reststrom, game).rules
    lines = [text.say(lang) for text in (_CYCLE, _SAME, _OPPOSITE)]
    if rules.full_hand >> WHITE & 1:
        white = _WHITE if rules.white_takes is None else _WHITE_TAKES
        lines += _BLACK.say(lang, count=rules.black_adds), white.say(lang, count=rules.white_takes)
    else:
        lines.append(_BLACK_ALONE.say(lang, count=rules.black_adds))
    return [*lines, _PURPLE.say(lang)]


def mouse_help(_game: Game, _lang: str) -> list[str]:
    """Chips are clicked on the pad."""
    return []


def key_name(_seat: int, key: int) -> str:
    """The chip on a key."""
    chip = chip_at(key)
    return "" if chip is None else CHIPS[chip]


def pick_after(_game: Game, _pick: Pick, name: str) -> Pick:
    """A chip takes the place of the one before, and any other key clears it."""
    return (name,) if name in CHIPS else ()


def pick_words(pick: Pick, lang: str) -> str:
    """The chip, with its lamp."""
    return f"<{pick[0]}-chip> {COLOURS[pick[0]].say(lang)}"


def spots(*_: object) -> list[Spot]:
    """Nothing on the board can be clicked."""
    return []


def pieces(_plan: LampPlan) -> Pieces:
    """There are none."""
    return Pieces()
