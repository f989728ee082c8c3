"""What the words of a typed record mean, in the language of any catalogue.

A meaning is an id such as `colour.red`, `header.target`, `value.variant.dust` or `move.4AB`. They
come from the games' own data, so a new variant, option or language is read without a change here.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from difflib import get_close_matches
from functools import cache, lru_cache

from host_sim.core.words.catalogue import languages, messages
from host_sim.core.words.text import Text
from host_sim.games.presenters import PRESENTERS
from lightboard.rules.errors import UnknownWordError
from lightboard.rules.games import GAMES
from lightboard.rules.record import header_names

# For each of these meanings, a catalogue's entry `typed.MEANING` lists what else people write.
# A `lead` introduces a header's value, but is too common a word to be taken for the header.
# A word `about` a rule sets nothing, but with a number it may have been meant to.
TYPED = [
    f"{family}.{name}"
    for family, names in {
        "header": "game players cars first target hands tie lights streets nobody moves variant",
        "lead": "variant target first",
        "about": "target overload-cap black-adds white-takes doubles-from knockout last-round",
        "value": "variant.standard hands.once tie.draw white-chips.0 lights.toggle cards.keep "
        "streets.exclusive nobody.nearest moves.hand",
        "figure": "score overload energy",
        "move": "- garage out",
        "colour": "purple",
        "initial": "blue green red yellow",
        "player": "1 2",
        "word": "against all and beats calendar closing column draw effect filler from gain me "
        "none not note occasion on order player points round section to vague win",
    }.items()
    for name in names.split()
]
_NUMBERS = Text("typed.numbers")  # from one up

_MOST_CHOICES_TO_LIST = 16
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


@lru_cache(maxsize=4096)
def folded(text: str) -> str:
    """A word or phrase without its case, accents and hyphens."""
    letters = unicodedata.normalize("NFD", text.casefold().replace("-", " "))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


@cache
def meanings() -> dict[str, tuple[str, ...]]:
    """The meanings of each folded word or phrase. The start of a phrase is there too, with none."""
    found: dict[str, dict[str, None]] = defaultdict(dict)
    for meaning, spelling in _spellings():
        forms = [spelling, spelling.lower().translate(_UMLAUTS), re.sub("[ -]", "", spelling)]
        if meaning.startswith("value.variant") and spelling.istitle():
            forms += spelling.split()  # `Konklave` alone
        for form in map(folded, filter(None, forms)):
            found[form][meaning] = None
            for space in re.finditer(" ", form):
                found.setdefault(form[: space.start()], {})
    return {key: tuple(ids) for key, ids in found.items()}


@cache
def _spellings() -> list[tuple[str, str]]:
    found = [word for presenter in PRESENTERS.values() for word in presenter.notation.WORDS]
    entries = [(meaning, meaning) for meaning, _ in found]
    plain = [(f"header.{name}", name, f"option.{name}") for name in header_names()]
    plain += [(f"game.{game.name}", game.name, f"mode.{game.name}") for game in GAMES]
    plain += [
        (f"value.{name}.{value}", value, f"option.{name}.{value}")
        for game in GAMES
        for name, values in game.OPTIONS
        for value in values
        if isinstance(value, str)
    ]
    found += [(meaning, spelling) for meaning, spelling, _ in plain]
    entries += [(meaning, key) for meaning, _, key in plain]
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


def slips(word: str) -> dict[str, str]:
    """The meanings that a word has but for one slip of the finger, each with its spelling."""
    return dict(each for key in _shortened(word) for each in _by_slip().get(key, ()))


def halves(word: str) -> list[str]:
    """The meanings of two words that have run together, as in `Nordvariante`."""
    word, known = folded(word), meanings()
    cuts = ((word[:at], word[at + gap :]) for at in range(3, len(word) - 3) for gap in (0, 1))
    return [
        it for one, two in cuts if one in known and two in known for it in known[one] + known[two]
    ]


@cache
def _by_slip() -> dict[str, list[tuple[str, str]]]:
    found = defaultdict(list)
    for meaning, spelling in reversed(_spellings()):
        for key in (
            _shortened(spelling) if not meaning.startswith(("word", "about", "initial")) else ()
        ):
            found[key].append((meaning, spelling))
    return found


def _shortened(text: str) -> list[str]:
    """Two words that differ by one slip have one of these in common."""
    word = folded(text).replace(" ", "")
    return [word[:at] + word[at + 1 :] for at in range(len(word) + 1)]


def hint(error: UnknownWordError) -> dict[str, object]:
    """What to write in place of an unknown word, as a phrase."""
    choices, word = error.choices, folded(error.word)
    near = [each for meaning, each in slips(word).items() if meaning.rsplit(".")[-1] in choices]
    alike = [each for each in near if sorted(folded(each)) == sorted(word)]  # letters are swapped
    if best := get_close_matches(error.word, alike or near or choices, 1, 0 if near else 0.8):
        return {"id": Text("did you mean {word!r}?").key, "word": best[0]}
    if len(choices) > _MOST_CHOICES_TO_LIST:
        choices = [*choices[:3], "...", *choices[-3:]]
    return {"id": Text("choose from {words}").key, "words": ", ".join(choices)}
