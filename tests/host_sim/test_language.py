"""Every text of the desktop side exists in both languages, and the locale chooses one."""

import dataclasses
import importlib
import pkgutil
import string
from collections.abc import Mapping

import pytest

import host_sim
from host_sim.words import names
from host_sim.words.catalogue import locale_language
from host_sim.words.text import Text, listed


def texts_in(value, seen):
    if id(value) in seen:
        return
    seen[id(value)] = value  # kept alive, so that no other object gets its id
    if isinstance(value, Text):
        yield value
        return
    for part in parts_of(value):
        yield from texts_in(part, seen)


def parts_of(value):
    if isinstance(value, Mapping):
        return [*value.keys(), *value.values()]
    if isinstance(value, tuple | list | set | frozenset):
        return value
    if isinstance(value, type):
        return vars(value).values() if value.__module__.startswith("host_sim") else ()
    if dataclasses.is_dataclass(value):
        return [getattr(value, field.name, None) for field in dataclasses.fields(value)]
    return vars(value).values() if is_ours(value) else ()


def is_ours(value):
    return type(value).__module__.startswith("host_sim") and hasattr(value, "__dict__")


def gaps(template):
    return {name for _, name, _, _ in string.Formatter().parse(template) if name is not None}


def is_sound(text):
    return bool(text.en.strip() and text.de.strip()) and gaps(text.en) == gaps(text.de)


def test_every_text_has_both_languages_with_the_same_gaps():
    seen, found = {}, []
    for module in pkgutil.walk_packages(host_sim.__path__, "host_sim."):
        if module.name == "host_sim.micropython.stub":  # runs on MicroPython alone
            continue
        try:
            members = vars(importlib.import_module(module.name))
        except ModuleNotFoundError as error:
            if error.name in ("msvcrt", "termios"):  # a module for another operating system
                continue
            raise
        own = [value for name, value in members.items() if not name.startswith("__")]
        found += [(module.name, text) for text in texts_in(own, seen)]
    assert names.COLOURS["green"] in [text for _, text in found]
    assert [(name, text) for name, text in found if not is_sound(text)] == []


def test_the_search_finds_faulty_texts_however_deep_they_lie():
    row = dataclasses.make_dataclass("Row", ["cells"])
    faulty = [Text("{count} cars", "{zahl} Autos"), Text("car", " ")]
    nest = {"rows": (row([faulty[0], Text("{a} {b}", "{b} {a}")]),), faulty[1]: None}
    assert {text for text in texts_in(nest, {}) if not is_sound(text)} == set(faulty)


def test_a_gap_may_hold_another_text():
    assert Text("{car} wins", "{car} gewinnt").say("de", car=names.COLOURS["red"]) == "Rot gewinnt"


@pytest.mark.parametrize(
    ("variables", "lang"),
    [
        ({"LANG": "de_AT.UTF-8"}, "de"),
        ({"LANG": "fr_FR.UTF-8"}, "en"),
        ({"LANG": "de_DE.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANG": "en_GB.UTF-8", "LANGUAGE": "de:en"}, "de"),
    ],
)
def test_the_locale_chooses_the_language(monkeypatch, variables, lang):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert locale_language() == lang


def test_words_are_listed_as_in_a_sentence():
    assert listed(["B1"], "en") == "B1"
    assert listed(["B1", "B2", "B3"], "de") == "B1, B2 und B3"
