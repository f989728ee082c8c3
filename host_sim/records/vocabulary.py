"""What the words of a typed record mean, in the language of any catalogue.

A meaning is an id such as `colour.red`, `header.target`, `value.variant.dust` or `move.4AB`. They
come from the games' own data, so a new variant, option or language is read without a change here.
"""

import difflib
import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache

from host_sim.words.catalogue import languages, messages
from host_sim.words.text import Text
from lightboard.rules.city import CROSSINGS, STREETS
from lightboard.rules.errors import UnknownWordError
from lightboard.rules.games import GAMES
from lightboard.rules.record import header_names
from lightboard.rules.reststrom import CHIPS

# For each of these meanings, a catalogue's entry `typed.MEANING` lists what else people write.
# A `lead` introduces a header's value, but is too common a word to be taken for the header.
TYPED = [
    f"{family}.{name}"
    for family, names in {
        "header": "game players cars first target hands tie lights streets nobody moves",
        "lead": "variant target first",
        "value": "variant.standard hands.once tie.draw lights.toggle cards.keep "
        "streets.exclusive nobody.nearest moves.hand",
        "move": "- garage",
        "colour": "purple",
        "player": "1 2",
        "word": "against all and closing column filler none not note occasion on order "
        "player points round section to win",
    }.items()
    for name in names.split()
]
_NUMBERS = Text("typed.numbers")  # from one up

LONGEST_PHRASE = 5  # words
_MOST_CHOICES_TO_LIST = 16
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


def folded(text: str) -> str:
    """A word or phrase without its case, accents and hyphens."""
    letters = unicodedata.normalize("NFD", text.casefold().replace("-", " "))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


@cache
def meanings() -> dict[str, tuple[str, ...]]:
    """The meanings of each folded word or phrase."""
    found: dict[str, dict[str, None]] = {}
    for meaning, spelling in _spellings():
        forms = [spelling, spelling.lower().translate(_UMLAUTS), re.sub("[ -]", "", spelling)]
        if meaning.startswith("value.variant") and spelling.istitle():
            forms += spelling.split()  # `Konklave` alone
        if meaning.startswith("colour"):
            # Excel for the Mac and for MS-DOS write CSV in code pages that we take for Windows'.
            pages = (spelling.encode(page, "replace") for page in ("mac-roman", "cp850"))
            forms += [data.decode("cp1252", "replace") for data in pages]
        for form in filter(None, forms):
            found.setdefault(folded(form), {})[meaning] = None
    return {key: tuple(ids) for key, ids in found.items()}


@cache
def _spellings() -> list[tuple[str, str]]:
    plain = {f"header.{name}": (name, f"option.{name}") for name in header_names()}
    plain |= {f"colour.{name}": (name, f"colour.{name}") for name in CHIPS}
    plain |= {f"game.{game.name}": (game.name, f"mode.{game.name}") for game in GAMES}
    plain |= {
        f"value.{name}.{value}": (value, f"option.{name}.{value}")
        for game in GAMES
        for name, values in game.OPTIONS
        for value in values
        if isinstance(value, str)
    }
    found = [(meaning, spelling) for meaning, (spelling, _) in plain.items()]
    found += [(f"crossing.{name}", name) for name in CROSSINGS]
    for name in STREETS:
        for shared, ends in ((name[0], name[1:]), (name[0], name[:0:-1])):
            found += [(f"move.{name}", shared + ends), (f"move.{name}", ends + shared)]
    entries = [(meaning, key) for meaning, (_, key) in plain.items()]
    entries += [(meaning, f"typed.{meaning}") for meaning in TYPED if meaning != "word.player"]
    for lang in languages():
        found += [(meaning, each) for meaning, key in entries for each in _listed(key, lang)]
        for number, word in enumerate(_listed(_NUMBERS.key, lang), 1):
            found.append((f"number.{number}", word))
            for player in _listed("typed.word.player", lang) if number <= 4 else ():
                found += [(f"player.{number}", f"{player} {each}") for each in (number, word)]
    return found


def _listed(key: str, lang: str) -> Iterator[str]:
    for form in messages(lang).get((key, None), ()):
        yield from filter(None, (spelling.strip() for spelling in form.split(",")))


def slips(text: str) -> set[str]:
    """What unknown letters may have been: a value with one slip, or two words run together."""
    word, known = folded(text).replace(" ", ""), meanings()
    found = {each for key in _shortened(word) for each in _values_by_slip().get(key, ())}
    for cut in range(3, len(word)):
        for rest in (word[cut:], word[cut + 1 :]):
            if rest.isdigit() or (len(rest) > 2 and rest in known):
                found.update(known.get(word[:cut], ()))
    return found


@cache
def _values_by_slip() -> dict[str, set[str]]:
    found: dict[str, set[str]] = {}
    for phrase, ids in meanings().items():
        for meaning in (each for each in ids if each.startswith(("value", "lead.target"))):
            # Shorter words are one letter off too many others.
            for key in _shortened(phrase.replace(" ", "")) if len(phrase) > 5 else ():
                found.setdefault(key, set()).add(meaning)
    return found


def _shortened(word: str) -> set[str]:
    """Two words that differ by one slip have one of these in common."""
    return {word[:at] + word[at + 1 :] for at in range(len(word) + 1)}


def nearest(word: str, wanted: Iterable[str]) -> tuple[str, str] | None:
    """The meaning among those wanted that a word is a slip of, and how that is spelt."""
    word, known = folded(word), _spelt_as(frozenset(wanted))
    # In a short word, swapped letters or one wrong letter leave too little likeness for difflib.
    swapped = [key for key in known if sorted(key) == sorted(word)]
    near = swapped or difflib.get_close_matches(word, known, 3, 0.82) + [
        key for key in known if len(key) == len(word) > 2 and sum(map(str.__ne__, key, word)) == 1
    ]
    return known[difflib.get_close_matches(word, near, 1, 0)[0]] if near else None


@cache
def _spelt_as(wanted: frozenset[str]) -> dict[str, tuple[str, str]]:
    return {folded(each[1]): each for each in reversed(_spellings()) if each[0] in wanted}


def hint(error: UnknownWordError) -> dict[str, object]:
    """What to write in place of an unknown word, as a phrase."""
    choices = error.choices
    wanted = (meaning for meaning, _ in _spellings() if meaning.rsplit(".")[-1] in choices)
    if near := nearest(error.word, wanted):
        return {"id": Text("did you mean {word!r}?").key, "word": near[1]}
    if len(choices) > _MOST_CHOICES_TO_LIST:
        choices = [*choices[:3], "...", *choices[-3:]]
    return {"id": Text("choose from {words}").key, "words": ", ".join(choices)}
