"""What the lab shows in the terminal: a progress bar, then the answer and the figures."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich import box
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn
from rich.table import Column, Table
from rich.text import Text as Styled

from host_sim.analysis.lab.findings import heading, verdict
from host_sim.analysis.lab.plan import LabPlan
from host_sim.analysis.lab.results import GROUPS, Result, in_words
from host_sim.core.words.text import Text

_STYLES = {"good": "blue", "bad": "red", "open": "yellow"}


@contextmanager
def progress_bar(games: int, lang: str) -> Iterator[Callable[[int], None]]:
    """A bar on standard error, if that is a terminal. Gives the function that advances it."""
    console = Console(stderr=True)
    columns = (Text("Games").say(lang), BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    with Progress(
        *columns,
        console=console,
        transient=True,
        refresh_per_second=4,
        disable=not console.is_terminal,
    ) as bar:
        task = bar.add_task("", total=games)
        yield lambda done: bar.advance(task, done)


def print_summary(plan: LabPlan, results: list[Result], lang: str) -> None:
    """The verdict on each rule set, and all figures: side by side, or for a sweep row by row."""
    console = Console(markup=False, emoji=False, highlight=False)
    question, players = heading(plan, lang)
    console.print(question, style="bold")
    console.print(players, end="\n\n")
    remarks: dict[str, list[str]] = {}
    for result in results:
        mark, sentence = verdict(result, lang)
        console.print(Styled.assemble((result.name(lang), "bold"), "  ", (sentence, _STYLES[mark])))
        for remark in result.remarks(lang):
            remarks.setdefault(remark, []).append(result.name(lang))
    for remark, names in remarks.items():
        console.print(f"\n{'; '.join(names)}\n{remark}")

    def cell(result: Result, group: str, name: str) -> Styled:
        value, interval = in_words(group, result.figures[group][name], lang)
        return Styled.assemble(f"{value:>7} ", (f"({interval})", "dim"))

    first, intervals = results[0], Text("(95% interval)").say(lang)
    if plan.sweep:
        for group, names_of_figures in first.figures.items():
            table = _table(plan.sweep.name, *(first.label(name, lang) for name in names_of_figures))
            for value, result in zip(plan.sweep.values, results, strict=True):
                table.add_row(str(value), *(cell(result, group, name) for name in names_of_figures))
            console.print(f"\n{GROUPS[group].title.say(lang)} {intervals}", style="bold")
            console.print(table)
        return
    table = _table(intervals, *(result.name(lang) for result in results))
    for group, rows in first.figures.items():
        table.add_row(GROUPS[group].title.say(lang), style="bold")
        for name in rows:
            table.add_row(f"  {first.label(name, lang)}", *(cell(r, group, name) for r in results))
    console.print()
    console.print(table)


def _table(*heads: str) -> Table:
    columns = (Column(head, overflow="fold") for head in heads)
    return Table(*columns, box=box.SIMPLE_HEAD, show_edge=False, padding=(0, 0, 0, 1))
