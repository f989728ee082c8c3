"""The gettext catalogues, a file for each language, and which of them the user wants."""

import argparse
import gettext
import io
import locale
import os
from functools import cache
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import read_po

FOLDER = Path(__file__).parent / "catalogues"
ENGLISH = "en"


def languages() -> list[str]:
    """The languages that have a catalogue, English first."""
    found = {path.name.split(".")[0] for path in FOLDER.glob("[!.]*.po")}
    return [ENGLISH, *sorted(found - {ENGLISH})]


def read_catalogue(lang: str) -> Catalog:
    """All that a language's file holds."""
    paths = sorted(FOLDER.glob(f"{lang}.*po"), key=lambda path: len(path.name))
    whole, *parts = [read_po(io.BytesIO(path.read_bytes()), lang) for path in paths] or [Catalog()]
    for message in (message for part in parts for message in part if message.id):
        whole.delete(message.id[0] if message.pluralizable else message.id, message.context)
        whole[message.id] = message
    return whole


catalogue = cache(read_catalogue)


def look_up(key: str, lang: str, context: str | None = None, count: int = 1) -> str | None:
    """A message in that language or else in English, in the form for that count."""
    for each in (lang, ENGLISH):
        message = catalogue(each).get(key, context)
        forms = message.string if message and not message.fuzzy else None
        if forms and not isinstance(forms, str):
            forms = forms[gettext.c2py(catalogue(each).plural_expr)(count)]
        if forms:
            return forms
    return None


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
