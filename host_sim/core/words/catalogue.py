"""The gettext catalogues, a file for each language, and which of them the user wants."""

import argparse
import gettext
import io
import locale
import os
from functools import cache
from pathlib import Path

from host_sim.core.words.mo_files import compiled

FOLDER = Path(__file__).parent / "catalogues"
ENGLISH = "en"


def languages() -> list[str]:
    """The languages that have a catalogue, English first."""
    found = {path.stem for path in FOLDER.glob("[!.]*.po")}
    return [ENGLISH, *sorted(found - {ENGLISH})]


@cache
def messages(lang: str) -> dict[tuple[str, str | None], list[str]]:
    """A language's finished translations by key and context, each as its plural forms."""
    path = FOLDER / f"{lang}.po"
    if not path.exists():
        return {}
    found: dict[tuple[str, str | None], list[str]] = {}
    # gettext has no public way to list its messages. Their keys are "context\x04key", and for a
    # plural that with the number of each form, in order.
    for name, form in vars(gettext.GNUTranslations(io.BytesIO(compiled(path))))["_catalog"].items():
        context, _, key = (name if isinstance(name, str) else name[0]).rpartition("\x04")
        found.setdefault((key, context or None), []).append(form)
    return found


@cache
def plural_rule(lang: str) -> str:
    """Which form a count `n` takes in that language, as an expression in C."""
    header = messages(lang).get(("", None), [""])[0]
    return header.partition("plural=")[2].partition(";")[0] or "n != 1"


def look_up(key: str, lang: str, context: str | None = None, count: int = 1) -> str | None:
    """A message in that language or else in English, in the form for that count."""
    for each in (lang, ENGLISH):
        if key and (forms := messages(each).get((key, context))):
            return forms[min(_form_for(plural_rule(each))(count), len(forms) - 1)]
    return None


_form_for = cache(gettext.c2py)


def locale_language() -> str:
    """The locale's language if it has a catalogue, otherwise English."""
    names = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, names), None) or locale.getlocale()[0] or ""
    # Windows says `German_Germany`, which the alias table knows by its first word.
    first = name.lower().replace(":", "_").replace(".", "_").replace("-", "_").split("_")[0]
    lang = locale.locale_alias.get(first, first).split("_")[0]
    return lang if lang in languages() else ENGLISH


def add_language_option(parser: argparse.ArgumentParser) -> None:
    """Give a command `--lang`."""
    parser.add_argument(
        "--lang",
        choices=languages(),
        default=locale_language(),
        help="the language of what players read (default: that of the locale)",
    )
