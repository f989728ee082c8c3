"""The files that the lab writes."""

import base64
import csv
import re
import shlex
from html import unescape
from pathlib import Path
from xml.etree import ElementTree

import pytest


def read(name):
    return Path(name).read_text(encoding="utf-8")


def charts_in(page):
    return [base64.b64decode(data).decode() for data in re.findall(r'base64,([^"]+)"', page)]


def test_the_report_stands_alone_and_its_command_gives_it_again(lab):
    lab.run("--cars", "blue 4AB,red", "--bots", "spoiler,racer", "--side-games", "2")
    page = read("lab-report.html")
    assert not re.search(r'<script|<link|href=|src="(?!data:)', page)
    assert [ElementTree.fromstring(chart).tag[-3:] for chart in charts_in(page)] == ["svg"] * 7
    assert "a game by Dee" in page
    command = shlex.split(unescape(re.search(r"<pre[^>]*>(.*)</pre>", page)[1]))
    lab.run(*command[2:], "-o", "again.html")
    assert read("again.html") == page


def test_csv_and_json_hold_the_same_figures(lab):
    results = lab.figures("--bots", "spoiler,racer", "--csv", "figures.csv")
    by_name = {result["name"]: result for result in results}
    rows = list(csv.DictReader(read("figures.csv").splitlines()))
    assert len(rows) == 2 * (2 + 4 + 4 + 2 + 2)
    for row in rows:
        figure = by_name[row["rules"]][row["group"]][row["name"]]
        assert figure == {column: float(row[column]) for column in ("value", "low", "high")}
        assert figure["low"] <= figure["value"] <= figure["high"]


@pytest.mark.filterwarnings("error::UserWarning")
def test_a_bots_name_stays_plain_text_everywhere(lab):
    file = "=<i>$^$[red]&灯.py"
    name = f"{file}:Mine"
    lab.write_bot("pass", file=file)
    status, out, _ = lab.run("reststrom", "--bots", f"{file},random", "--csv", "figures.csv")
    page = read("lab-report.html")
    assert status == 0
    assert out.count(name) == 2
    assert "<i>$" not in page
    assert f"<th>{name}</th>" in unescape(page)
    assert f"<!-- {name} -->" in unescape(charts_in(page)[0])
    assert f"original rules,wins_by_bot,'{name}," in read("figures.csv")


def test_no_control_character_of_a_name_reaches_an_output(lab):
    file = "\x1b[2J\u202e\x07.py"
    lab.write_bot("pass", file=file)
    words = ("--bots", f"{file},random", "--csv", "figures.csv", "-o", "\x1b.html")
    _, out, _ = lab.run("reststrom", *words)
    page = read("\x1b.html")
    for text in out, page, read("figures.csv"), *charts_in(page)[:1]:
        assert "x1b[2J" in text
        assert not set("\x1b\u202e\x07") & set(text)


def test_a_sweep_has_a_chart_for_each_group_and_a_row_for_each_value(lab):
    _, out, _ = lab.run("--cars", "2", "--bots", "racer", "--sweep", "last-round=6..7")
    page = read("lab-report.html")
    assert ["<!-- last-round -->" in chart for chart in charts_in(page)] == [True] * 4
    assert "<tr><th>6</th><td><b>0.0%</b>" in page
    assert re.search(r"^ *7 +100.0% .* 100.0%", out, re.MULTILINE)


def test_people_get_german_and_programs_do_not(lab):
    words = ("--cars", "2", "--bots", "racer", "--csv", "figures.csv")
    _, out, _ = lab.run(*words, "--lang", "de")
    page = read("lab-report.html")
    assert '<html lang="de">' in page
    for text in out, page:
        assert "Funktioniert Traffic Lights mit 2 Autos?" in text
        assert "ein Auto kommt an" in text
        assert "100,0" in text
    assert "<!-- Blau -->" in charts_in(page)[0]
    assert "original rules,endings,a car arrives,1.0," in read("figures.csv")
    assert lab.figures(*words, "--lang", "de") == lab.figures(*words)
