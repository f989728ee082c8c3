"""The report: one HTML file that needs nothing else, with the answer at the top."""

import base64
from collections.abc import Iterable, Iterator
from html import escape
from importlib import resources
from string import Template

from host_sim.analysis.lab import charts
from host_sim.analysis.lab.findings import (
    MOST_SHARED,
    SEAT_TOLERANCE,
    Finding,
    findings,
    heading,
    verdict,
)
from host_sim.analysis.lab.plan import LabPlan, Sweep
from host_sim.analysis.lab.results import GROUPS, OF_ALL_GAMES, Result, in_words
from host_sim.core.words.figures import Number, Percent
from host_sim.core.words.text import Text

_WORDS = {
    "brand": Text("Lightboard lab"),
    "caution": Text("Bots measure balance, not fun."),
    "charts_title": Text("Charts"),
    "figures_title": Text("All figures, with their 95% intervals"),
    "notes_title": Text("How to read this"),
    "again": Text("The same figures again:"),
}
_NO_PLAYTESTS = Text(
    "These are games between bots, not playtests by people. Other bots can give other answers: "
    "try several kinds before you change a rule."
)
_INTERVALS = Text(
    "The thin line through a figure is its 95% interval. Four times the games make it half as long."
)
_COUNTING = Text(
    "A shared win is split among the winners. {lead} It changes when another player holds it alone."
)
_STANDARDS = Text(
    "Seats and turn order are fair if each wins within {points} points of an even share. "
    "At most {shared} of games should end in a shared win."
)
_UNCLEAR = Text("“Unclear” means that the interval allows both answers.")


def as_html(plan: LabPlan, results: list[Result], command: str, lang: str) -> str:
    """The whole report. `command` is the command line that gives it again."""
    question, players = heading(plan, lang)
    credit = plan.first.study.DESIGN.credit
    texts = {
        **{name: text.say(lang) for name, text in _WORDS.items()},
        "lang": lang,
        "question": question,
        "players": players,
        "command": command,
        "credit": credit.say(lang) if credit else "",
    }
    page = (
        resources.files("host_sim.analysis.lab").joinpath("report.html").read_text(encoding="utf-8")
    )
    return Template(page).substitute(
        {name: escape(text) for name, text in texts.items()},
        notes="\n".join(f"<li>{escape(note)}</li>" for note in _notes(plan, lang)),
        **(_swept(plan.sweep, results, lang) if plan.sweep else _compared(results, lang)),
    )


def _compared(results: list[Result], lang: str) -> dict[str, str]:
    """A few rule sets side by side, each in its colour."""
    keys = [
        f'<span class="key"><i style="background:{colour}"></i>{escape(result.name(lang))}</span>'
        for result, colour in zip(results, charts.COLOURS, strict=False)
    ]
    verdicts = (
        f'<div class="card verdict">{key}{_verdict(result, lang)}{_rules(result)}</div>'
        for key, result in zip(keys, results, strict=True)
    )
    answers = zip(*(findings(result, lang) for result in results), strict=True)
    first, rows, drawn = results[0], [], []
    for group, figures in first.figures.items():
        title = escape(GROUPS[group].title.say(lang))
        rows.append(f'<tr class="group"><th colspan="{1 + len(results)}">{title}</th></tr>\n')
        for name in figures:
            cells = (_figure(result, group, name, lang) for result in results)
            rows.append(_row(first.label(name, lang), cells))
        if group != "averages":
            drawn.append(_chart(*GROUPS[group][:2], charts.bar_chart(results, group, lang), lang))
    drawn.append(
        _chart(Text("Game length"), OF_ALL_GAMES, charts.length_chart(results, lang), lang)
    )
    return {
        "answers": f'<div class="grid">{"".join(verdicts)}</div>\n'
        + _table(["", *keys], (_row(row[0].question, map(_answer, row)) for row in answers)),
        "legend": "".join(keys),
        "charts": "".join(drawn),
        "figures": _table(["", *keys], rows, "figures"),
    }


def _swept(sweep: Sweep, results: list[Result], lang: str) -> dict[str, str]:
    """Many values of one number: a row for each, and a line for each figure."""
    first, rows = results[0], list(zip(map(str, sweep.values), results, strict=True))
    verdicts = (_row(value, [_verdict(result, lang)]) for value, result in rows)
    tables, drawn = [], []
    for group, names in first.figures.items():
        drawn.append(
            _chart(*GROUPS[group][:2], charts.sweep_chart(sweep, results, group, lang), lang)
        )
        head = [sweep.name, *(escape(first.label(name, lang)) for name in names)]
        body = (_row(v, (_figure(result, group, n, lang) for n in names)) for v, result in rows)
        tables.append(f"<h3>{escape(GROUPS[group].title.say(lang))}</h3>")
        tables.append(_table(head, body, "figures sweep"))
    return {
        "answers": _table([sweep.name, _rules(first, but=sweep.name)], verdicts, "sweep"),
        "legend": "",
        "charts": "".join(drawn),
        "figures": "\n".join(tables),
    }


def _notes(plan: LabPlan, lang: str) -> Iterator[str]:
    design = plan.first.study.DESIGN
    yield _NO_PLAYTESTS.say(lang)
    yield _INTERVALS.say(lang)
    yield _COUNTING.say(lang, lead=design.lead)
    yield _STANDARDS.say(lang, points=Number(100 * SEAT_TOLERANCE), shared=Percent(MOST_SHARED))
    yield from (ending.standard.say(lang, share=Percent(ending.least)) for ending in design.endings)
    yield _UNCLEAR.say(lang)


def _verdict(result: Result, lang: str) -> str:
    mark, sentence = verdict(result, lang)
    remarks = "".join(f"<small>{escape(remark)}</small>" for remark in result.remarks(lang))
    return f'<p class="{mark}">{escape(sentence)}</p>{remarks}'


def _rules(result: Result, but: str = "") -> str:
    rules = [f"{name}:\xa0{value}" for name, value in result.series.rules().items() if name != but]
    return f"<small>{escape(' · '.join(rules))}</small>"


def _answer(found: Finding) -> str:
    return (
        f'<b class="{found.mark}">{escape(found.answer)}</b><small>{escape(found.detail)}</small>'
    )


def _figure(result: Result, group: str, name: str, lang: str) -> str:
    value, interval = in_words(group, result.figures[group][name], lang)
    return f"<b>{value}</b> <span>{interval}</span>"


def _row(name: str, cells: Iterable[str]) -> str:
    return f"<tr><th>{escape(name)}</th>{''.join(f'<td>{cell}</td>' for cell in cells)}</tr>\n"


def _table(head: Iterable[str], rows: Iterable[str], style: str = "") -> str:
    columns = "".join(f"<th>{cell}</th>" for cell in head)
    return (
        f'<div class="card"><table class="{style}">\n<thead><tr>{columns}</tr></thead>\n'
        f"<tbody>\n{''.join(rows)}</tbody>\n</table></div>"
    )


def _chart(title: Text, caption: Text, svg: str, lang: str) -> str:
    source = "data:image/svg+xml;base64," + base64.b64encode(svg.encode()).decode()
    alternative = Text("{title}: a chart of the figures below").say(lang, title=title)
    return (
        f'<figure class="card"><figcaption><b>{escape(title.say(lang))}</b>'
        f"<small>{escape(caption.say(lang))}</small></figcaption>"
        f'<img alt="{escape(alternative)}" src="{source}"></figure>\n'
    )
