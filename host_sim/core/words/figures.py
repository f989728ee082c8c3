"""Numbers as each language writes them. Each can fill a gap in a text."""

from typing import NamedTuple

from babel import localedata
from babel.numbers import format_decimal, format_percent

from host_sim.core.words.catalogue import ENGLISH


def number(value: float, lang: str, pattern: str = "0.##") -> str:
    """In one of Babel's patterns: by default, with only the decimal places that it needs."""
    return str(format_decimal(value, pattern, _locale(lang)))


class Number(NamedTuple):
    """A number with so many decimal places."""

    value: float
    places: int = 0

    def say(self, lang: str, /) -> str:
        """Such as `1,200.5` or `1.200,5`."""
        return number(self.value, lang, ("#,##0." + "0" * self.places).rstrip("."))


class Percent(NamedTuple):
    """A share, from 0 to 1, as a percentage with so many decimal places."""

    value: float
    places: int = 0

    def say(self, lang: str, /) -> str:
        """Such as `20.9%` or `20,9 %`."""
        whole = format_percent(0, locale=_locale(lang))
        return whole.replace("0", Number(100 * self.value, self.places).say(lang))


def _locale(lang: str) -> str:
    return lang if localedata.exists(lang) else ENGLISH
