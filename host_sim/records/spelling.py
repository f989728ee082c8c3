"""The other ways to write a record's words, and the nearest valid word to a wrong one."""

import difflib
import re
from collections.abc import Iterable

from host_sim.words import names
from lightboard.rules.errors import UnknownWordError
from lightboard.rules.games import NAMES, game_named

_GERMAN_COLOURS = {name.say("de").lower(): colour for colour, name in names.COLOURS.items()}
_COLOURS = _GERMAN_COLOURS | {
    "gruen": "green",
    "weiss": "white",
    # Excel for the Mac and for MS-DOS write CSV in code pages that look like this in Windows-1252.
    "grÿn": "green",
    "wei§": "white",
    "gr\ufffdn": "green",
    "weiá": "white",
}

# Not accepted, but a better hint than the nearest spelling would be.
GERMAN_HEADERS = {
    "spiel": "game",
    "ziel": "target",
    "hände": "hands",
    "gleichstand": "tie",
    "autos": "cars",
    "startspieler": "first",
    "ampeln": "lights",
    "karten": "cards",
    "straßen": "streets",
    "niemand": "nobody",
    "züge": "moves",
}

# The headers whose value is one of a few words.
VALUES = {"format": ["1"], "game": list(NAMES)} | {
    name: [str(value) for value in values]
    for game in NAMES
    for name, values in game_named(game).OPTIONS
}

_MOST_CHOICES_TO_LIST = 16


def _run_together(text: str) -> str:
    return re.sub(r"(?<=[a-z])[ _-]+(?=[a-z])", "", text.lower())


_VALUES = {_run_together(value): value for values in VALUES.values() for value in values} | {
    _run_together(name.say("en")): variant for variant, name in names.VARIANTS.items()
}


def plain_word(word: str) -> str:
    """A lower-case word of a round or of `cars:`, as the plain form spells it."""
    if re.fullmatch("-+", word):
        return "-"
    return word.upper() if has_digit(word) else _COLOURS.get(word, word)


def plain_value(text: str) -> str:
    """An option's value as the plain form spells it: `traffic lights`, `iron bastion`, `7.0`."""
    whole_number = re.fullmatch(r"0*(\d+)([. ]0+)?", text)
    return whole_number[1] if whole_number else _VALUES.get(_run_together(text), text)


def has_digit(word: str) -> bool:
    """Whether a word could be a crossing or a street, as no colour can."""
    return any(letter.isdigit() for letter in word)


def nearest(word: str, choices: Iterable[str], likeness: float = 0.7) -> str | None:
    """The choice that a word is a slip of, if there is one."""
    choices = list(choices)
    # In a short word, swapped letters or one wrong letter leave too little likeness for difflib.
    swapped = [choice for choice in choices if sorted(choice) == sorted(word)]
    mistyped = [choice for choice in choices if _one_letter_differs(word, choice)]
    slips = swapped or mistyped
    close = difflib.get_close_matches(word, slips or choices, 1, 0 if slips else likeness)
    return close[0] if close else None


def _one_letter_differs(word: str, other: str) -> bool:
    return len(word) == len(other) and sum(a != b for a, b in zip(word, other, strict=True)) == 1


def hint(error: UnknownWordError) -> str:
    """What to write in place of an unknown word."""
    choices = [choice for choice in error.choices if choice != "start"]  # no move leads there
    meanings = {choice: choice for choice in choices} | {
        german: english
        for german, english in (_GERMAN_COLOURS | GERMAN_HEADERS).items()
        if english in choices
    }
    guess = nearest(error.word, choices) or nearest(error.word, meanings, 0.6)
    if guess is None or len(error.word) < 2:
        if len(choices) > _MOST_CHOICES_TO_LIST:
            choices[3:-3] = ["..."]
        return f"choose from {', '.join(choices)}"
    if guess in _GERMAN_COLOURS and guess != meanings[guess]:
        return f"did you mean {guess!r} ({meanings[guess]})?"
    return f"did you mean {meanings[guess]!r}?"
