"""Solves a rule set that `advise` meets for the first time, and shows how far it has come."""

import numpy as np
from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeElapsedColumn

from host_sim.solver.kept_values import SCALE
from host_sim.solver.rule_set import RuleSet
from host_sim.solver.solve import solve
from host_sim.words import names
from host_sim.words.text import Text

_SOLVING = Text("Solving Reststrom, {variant}. This happens once for each set of rules.")


def solve_in_view(rules: RuleSet, lang: str) -> bytes:
    """The rule set's values as `KeptValues` reads them. Progress goes to standard error."""
    console = Console(stderr=True, highlight=False)
    console.print(_SOLVING.say(lang, variant=names.VARIANTS[rules.variant]), soft_wrap=True)
    with Progress(BarColumn(), TaskProgressColumn(), TimeElapsedColumn(), console=console) as bar:
        task = bar.add_task("", total=1)
        space, values = solve(rules, lambda share: bar.update(task, completed=share))
    parts = values.shape, space.deals.keys, space.standings, np.rint(values * SCALE)
    return b"".join(np.asarray(part).astype(np.intc).tobytes() for part in parts)
