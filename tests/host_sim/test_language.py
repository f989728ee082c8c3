"""The catalogues are whole and sound, the check of them can fail, and a language is one file."""

import os
import shutil
import subprocess
import sys

import pytest

from host_sim.core.errors import InputError
from host_sim.core.words import catalogue, names
from host_sim.core.words.catalogue import languages, locale_language, messages
from host_sim.core.words.text import Plural, Text, listed, printable, said
from lightboard.rules import RuleError
from tools import catalogues as tool

# Polish has three plural forms. This file is as partial as a new translation.
POLISH = r"""msgid ""
msgstr "Plural-Forms: nplurals=3; plural=n==1 ? 0 : n%10>=2 && n%10<=4 ? 1 : 2;\n"

msgid "{count} move"
msgid_plural "{count} moves"
msgstr[0] "{count} ruch"
msgstr[1] "{count} ruchy"
msgstr[2] "{count} ruchów"

#, fuzzy
msgid "colour.red"
msgstr "niebieski"

msgid "colour.green"
msgstr ""

msgid "rule.target"
msgid_plural "rule.target"
msgstr[0] "Wygrywa {count} punkt."
msgstr[1] ""
msgstr[2] ""
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """A copy of the catalogues, to be changed."""
    copy = shutil.copytree(catalogue.FOLDER, tmp_path / "catalogues")
    monkeypatch.setattr(catalogue, "FOLDER", copy)
    yield copy
    for remembered in (messages, catalogue.plural_rule):
        remembered.cache_clear()


def test_no_translation_is_missing_stale_or_unsound():
    assert sorted(tool.check(tool.Needs())) == []


@pytest.mark.parametrize("lang", languages())
def test_the_commands_read_a_catalogue_as_babel_does(lang):
    by_babel = {
        (each.id[0] if each.pluralizable else each.id, each.context): (
            list(each.string) if each.pluralizable else [each.string]
        )
        for each in tool.read_catalogue(lang)
    }
    del by_babel["", None]
    assert {key: forms for key, forms in messages(lang).items() if key[0]} == by_babel


def test_an_edit_shows_in_the_next_run_even_with_the_same_size_and_time(folder):
    for word in ("rood", "ROOD"):
        (folder / "nl.po").write_text(f'msgid "colour.red"\nmsgstr "{word}"\n')
        os.utime(folder / "nl.po", (0, 0))
        messages.cache_clear()
        assert names.COLOURS["red"].say("nl") == word
    assert len(list(folder.glob("__pycache__/nl.*"))) == 1


def test_only_the_first_run_loads_babel():
    code = "import sys; from host_sim.core.words.catalogue import messages; messages('de');"
    code += "sys.exit('babel' in sys.modules)"
    messages("de")
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_a_read_only_installation_compiles_into_the_users_cache(folder, tmp_path, monkeypatch):
    (folder / "nl.po").write_text('msgid "colour.red"\nmsgstr "rood"\n')
    monkeypatch.setenv("LIGHTBOARD_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(os, "access", lambda *_: False)  # no mode would stop root
    messages.cache_clear()
    assert names.COLOURS["red"].say("nl") == "rood"
    assert [path.parent.parent.name for path in tmp_path.rglob("nl.*.mo")] == ["cache"]


def test_a_line_that_cannot_be_read_is_reported_apart_from_the_output(folder, capsys):
    (folder / "nl.po").write_text('oops\n\nmsgid "colour.red"\nmsgstr "rood"\n')
    messages.cache_clear()
    assert names.COLOURS["red"].say("nl") == "rood"
    out, err = capsys.readouterr()
    assert (out, "oops" in err) == ("", True)


def test_the_check_finds_each_kind_of_fault(folder, tmp_path):
    (tmp_path / "host_sim").mkdir()
    (tmp_path / "host_sim/a.py").write_text(
        'Text("New")\nText("{n} cars")\nText("Press [ok]")\nPlural("a car", "cars")\n'
        'InputError(f"{x}: bad")\nsay("odd." + x)\nRuleError("Sound" if x else "Also new")'
    )
    (tmp_path / "host_sim/a.js").write_text('show(t("page.new"));')
    german = {"{n} cars": "{z} Autos", "Press [ok]": "Drück ok", "a car": "Auto", "Sound": "Gut"}
    entries = (german | {"Old": "Alt"}).items()
    (folder / "de.po").write_text("".join(f'msgid "{a}"\nmsgstr "{b}"\n\n' for a, b in entries))
    faults = list(tool.check(tool.Needs(tmp_path)))
    assert {what for source, what in faults if source.startswith("host_sim")} == {
        "de is missing: 'New'",
        "de is missing: 'Also new'",
        "de differs in {n} {z}: '{n} cars'",
        "de differs in [ok]: 'Press [ok]'",
        "de needs its plural forms: 'a car'",
        "line 5: the key is not a literal",
        "line 6: data_ids has no odd.*",
        "de is missing: 'page.new'",
        "en is missing: 'page.new'",
    }
    assert ("de.po", "stale: 'Old'") in faults


def test_an_update_keeps_what_is_needed_and_a_new_language_starts_empty(folder, tmp_path):
    needs = tool.Needs(tmp_path)
    tool.update(needs, "de")
    assert '"colour.red"\nmsgstr "Rot"' in (folder / "de.po").read_text()
    assert "Overload" not in (folder / "de.po").read_text().replace("#. Overload", "")
    tool.update(needs, "pl")
    assert "pl" in languages()
    assert tool.read_catalogue("pl").get("rule.target").string == ("", "", "")
    assert names.COLOURS["red"].say("pl") == "red"


def test_a_partial_language_has_its_own_plurals_and_falls_back_on_english(folder):
    (folder / "pl.po").write_text(POLISH, encoding="utf-8")
    moves = Plural("{count} move", "{count} moves")
    assert [moves.say("pl", count=n) for n in (1, 3, 5)] == ["1 ruch", "3 ruchy", "5 ruchów"]
    assert said([names.COLOURS["red"], names.COLOURS["green"]], "pl") == "red and green"
    assert Text("rule.target").say("pl", count=5) == "The first to 5 points wins."
    assert Plural("{count} egg", "{count} eggs").say("pl", count=3) == "3 eggs"


def test_errors_are_translated_and_a_users_braces_stay_text():
    cause = RuleError("unknown {kind} {word!r}", kind="first car", word="{0}")
    error = InputError("{file}: {cause}", file="{a}.txt", cause=cause)
    assert str(error) == "{a}.txt: unknown first car '{0}'"
    assert said(error, "de") == "{a}.txt: '{0}' ist als Startspieler unbekannt"


def test_control_codes_are_spelt_out_and_letters_kept():
    assert printable("Zoë\xa0李\x1b[2J\n\u202e") == "Zoë\xa0李\\x1b[2J\\n\\u202e"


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
