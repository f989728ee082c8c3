"""The figures for other programs: JSON and CSV, which are in English everywhere."""

import csv
import io
import json
from dataclasses import asdict

from host_sim.analysis.lab.estimates import Estimate
from host_sim.analysis.lab.findings import verdict
from host_sim.analysis.lab.plan import LabPlan
from host_sim.analysis.lab.results import GROUPS, Result
from host_sim.core.words.catalogue import ENGLISH


def as_json(plan: LabPlan, results: list[Result]) -> str:
    """One object: what was played, and the figures of each rule set."""
    series, sweep = plan.first, plan.sweep
    return json.dumps(
        {
            "game": series.game,
            "bots": [entrant.name for entrant in series.entrants],
            "games": series.games,
            "side_games": plan.side_games,
            "seed": series.seed,
            "sweep": sweep and {"name": sweep.name, "values": list(sweep.values)},
            "rule_sets": [_rule_set(result) for result in results],
        },
        indent=2,
    )


def as_csv(results: list[Result]) -> str:
    """A row for each figure of each rule set."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["rules", "group", "name", "value", "low", "high"])
    for result in results:
        for group, rows in result.figures.items():
            for name, estimate in rows.items():
                numbers = _rounded(estimate).values()
                writer.writerow([result.name(ENGLISH), group, _as_text(name), *numbers])
    return text.getvalue()


def _rule_set(result: Result) -> dict[str, object]:
    figures = {
        group: {
            name: _rounded(estimate) for name, estimate in result.figures.get(group, {}).items()
        }
        for group in GROUPS
    }
    return {
        "name": result.name(ENGLISH),
        "rules": result.series.rules(),
        "verdict": verdict(result, ENGLISH)[1],
        "remarks": result.remarks(ENGLISH),
        **figures,
        "games_by_length": dict(sorted(result.tally.lengths.items())),
    }


def _rounded(estimate: Estimate) -> dict[str, float]:
    return {name: round(float(number), 4) for name, number in asdict(estimate).items()}


def _as_text(name: str) -> str:
    """Mark a cell as text if it starts like a formula, which a spreadsheet would run."""
    return f"'{name}" if name.lstrip().startswith(("=", "+", "-", "@")) else name
