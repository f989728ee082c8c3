"""The manual of the library is true: its examples run, and its public names exist."""

import doctest
import importlib
import re
from pathlib import Path

from lightboard import bots, rules
from lightboard.chance import Chance

MANUAL = Path(__file__).parents[3] / "docs" / "library.md"
TEXT = MANUAL.read_text(encoding="utf-8")
ROWS = re.findall(r"(?m)^\| `([\w.]+)` \| (.*) \|$", TEXT.partition("## Public names")[2])
PUBLIC = {owner: re.findall(r"`(\w+)`", names) for owner, names in ROWS}


def test_the_examples_run():
    examples = doctest.DocTestParser().get_doctest(TEXT.replace("```", ""), {}, MANUAL.name, "", 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert attempted == TEXT.count(">>> ") > 0
    assert not failed


def test_every_public_name_exists():
    race = rules.TrafficLights([("blue", "4AB"), ("red", "1AB")])
    objects = [
        race,
        race.cars[0],
        race.view(0),
        rules.Reststrom(),
        rules.Record({"game": "reststrom"}),
        rules.RecordError(1, rules.RuleError()),
        bots.Bot(Chance(b"")),
        Chance(b""),
    ]
    owners = {type(each).__name__: each for each in objects}
    owners["Game"] = owners["Reststrom"]
    assert owners.keys() < PUBLIC.keys()
    for owner, names in PUBLIC.items():
        found = owners.get(owner) or importlib.import_module(owner)
        assert [name for name in names if not hasattr(found, name)] == [], owner


def test_what_the_packages_export_is_what_the_manual_promises():
    for package in (rules, bots):
        assert sorted(package.__all__) == sorted(PUBLIC[package.__name__])
