"""The gettext catalogues, a file for each language, and which of them the user wants."""

import argparse
import ast
import gettext
import locale
import os
import re
from collections.abc import Callable
from functools import cache
from pathlib import Path

FOLDER = Path(__file__).parent / "catalogues"
ENGLISH = "en"

# Babel writes and checks the files. To load it just to read them would double a command's start.
_STRING = r'(?:"[^\n]*"\s*)+'
_ENTRY = re.compile(
    rf"^(?P<fuzzy>#,.*fuzzy.*\n(?:#.*\n)*)?(?:msgctxt (?P<context>{_STRING}))?"
    rf"msgid (?P<key>{_STRING})(?:msgid_plural {_STRING})?(?P<forms>(?:msgstr\S* {_STRING})+)",
    re.MULTILINE,
)


def languages() -> list[str]:
    """The languages that have a catalogue, English first."""
    found = {path.stem for path in FOLDER.glob("[!.]*.po")}
    return [ENGLISH, *sorted(found - {ENGLISH})]


def source(lang: str) -> str:
    """The text of a language's file."""
    path = FOLDER / f"{lang}.po"
    return path.read_text("utf-8-sig") if path.exists() else ""


@cache
def messages(lang: str) -> dict[tuple[str, str | None], list[str]]:
    """A language's finished translations by key and context, each as its plural forms."""
    found = {}
    for entry in _ENTRY.finditer(source(lang)):
        key, context = _unquoted(entry["key"]), entry["context"] and _unquoted(entry["context"])
        forms = [_unquoted(form) for form in re.findall(_STRING, entry["forms"])]
        if all(forms) and not (key and entry["fuzzy"]):
            found[key, context] = forms
    return found


@cache
def plural_rule(lang: str) -> str:
    """Which form a count `n` takes in that language, as an expression in C."""
    header = messages(lang).get(("", None), [""])[0]
    rule = re.search(r"plural=([^;\n]+)", header)
    return rule[1] if rule else "n != 1"


def look_up(key: str, lang: str, context: str | None = None, count: int = 1) -> str | None:
    """A message in that language or else in English, in the form for that count."""
    for each in (lang, ENGLISH):
        if key and (forms := messages(each).get((key, context))):
            return forms[min(_form_for(plural_rule(each))(count), len(forms) - 1)]
    return None


@cache
def _form_for(rule: str) -> Callable[[int], int]:
    return gettext.c2py(rule)


def _unquoted(strings: str) -> str:
    parts = re.findall('".*"', strings)
    return "".join(ast.literal_eval(part) if "\\" in part else part[1:-1] for part in parts)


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
