"""Solves a rule set that `advise` meets for the first time, and shows how far it has come."""

from math import ceil

import numpy as np
from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeElapsedColumn

from host_sim.analysis.solver.kept_values import SCALE
from host_sim.analysis.solver.solve import solve
from host_sim.analysis.solver.space import count_positions
from host_sim.core.errors import InputError
from host_sim.core.words import names
from host_sim.core.words.text import Text
from lightboard.rules import Reststrom

# A position takes 13 bytes: its value, whether play can reach it, and its value for the cache.
_MOST_POSITIONS = 30_000_000

_SOLVING = Text("Solving Reststrom, {variant}. This happens once for each set of rules.")


def solve_with_progress(rules: Reststrom, lang: str) -> memoryview:
    """The rule set's values as `KeptValues` reads them. Progress goes to standard error."""
    if (positions := count_positions(rules)) > _MOST_POSITIONS:
        raise InputError(
            "these rules have {needed} million positions, and the solver's limit is {most} "
            "million: lower the target, or set an overload-cap",
            needed=ceil(positions / 10**6),
            most=_MOST_POSITIONS // 10**6,
        )
    try:
        return _solved(rules, lang)
    except MemoryError:
        raise InputError(
            "there is too little memory to solve these rules: "
            "lower the target, or set an overload-cap"
        ) from None


def _solved(rules: Reststrom, lang: str) -> memoryview:
    console = Console(stderr=True, highlight=False)
    console.print(_SOLVING.say(lang, variant=names.VARIANTS[rules.variant]), soft_wrap=True)
    with Progress(BarColumn(), TaskProgressColumn(), TimeElapsedColumn(), console=console) as bar:
        task = bar.add_task("", total=1)
        space, values = solve(rules, on_progress=lambda share: bar.update(task, completed=share))
    values *= SCALE  # in place, as they may fill most of the memory
    parts = values.shape, space.deals.keys, space.standings, np.rint(values, out=values).ravel()
    return np.concatenate(parts, dtype=np.intc, casting="unsafe").data.cast("B")
