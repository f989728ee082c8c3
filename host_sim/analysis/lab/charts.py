"""The report's charts, as SVG."""

import io
import warnings
from collections.abc import Callable

import matplotlib.style
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from host_sim.analysis.lab.estimates import share
from host_sim.analysis.lab.plan import Sweep
from host_sim.analysis.lab.results import GROUPS, Result, in_words
from host_sim.core.words.figures import Percent
from host_sim.core.words.text import Text

# A colour for each rule set, or each line of a sweep. They differ in lightness too, for
# colour-blind readers.
COLOURS = ("#27598e", "#e8a33d", "#3f9b8b", "#9a4f7c")

_INK, _FAINT, _GRID = "#1f2933", "#66727f", "#e6e4de"
_MARKERS = "os^D"
_EVEN_SHARE = Text("even share")
_DASHED = (0, (3, 3))
_WIDTH = 5.2  # inches
_LONGEST_LABEL = 26
_STYLE = {
    "svg.hashsalt": "lightboard",  # the same figures give the same file
    "text.parse_math": False,  # a $ in a bot's name is just that
    "font.size": 9.5,
    "text.color": _INK,
    "axes.edgecolor": _FAINT,
    "axes.labelcolor": _FAINT,
    "axes.axisbelow": True,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "grid.color": _GRID,
    "xtick.color": _FAINT,
    "xtick.major.size": 0,
    "ytick.major.size": 0,
}


def bar_chart(results: list[Result], group: str, lang: str) -> str:
    """The shares of one group, with a bar for each rule set and a whisker for its interval."""
    names = list(results[0].figures[group])
    thickness = 0.76 / len(results)

    def paint(axes: Axes) -> None:
        for index, (result, colour) in enumerate(zip(results, COLOURS, strict=False)):
            for row, estimate in enumerate(result.figures[group].values()):
                y = row + thickness * (index - (len(results) - 1) / 2)
                axes.barh(y, estimate.value, 0.9 * thickness, color=colour)
                axes.hlines(y, estimate.low, estimate.high, color=_INK, linewidth=1.2)
                axes.annotate(
                    in_words(group, estimate, lang)[0],
                    (estimate.high, y),
                    xytext=(4, 0),
                    textcoords="offset points",
                    va="center_baseline",
                    size=8.5,
                    bbox={"color": "white", "pad": 0.5},
                )
        highest = max(row.high for result in results for row in result.figures[group].values())
        if GROUPS[group].counts_wins:
            _mark_even_share(axes, results[0].fair_share, lang)
        axes.set_xlim(0, min(1, max(1.15 * highest, 2 * results[0].fair_share)))
        axes.set_ylim(len(names) - 0.5, -0.5)
        axes.set_yticks(range(len(names)), [_label(results[0].label(name, lang)) for name in names])
        _in_percent(axes.xaxis, lang)
        axes.spines.bottom.set_visible(False)
        axes.grid(axis="x")

    return _svg(0.55 + len(names) * (0.17 + 0.17 * len(results)), paint)


def length_chart(results: list[Result], lang: str) -> str:
    """How many of the games took each number of rounds."""
    thickness = 0.8 / len(results)

    def paint(axes: Axes) -> None:
        for index, (result, colour) in enumerate(zip(results, COLOURS, strict=False)):
            for rounds, games in sorted(result.tally.lengths.items()):
                x = rounds + thickness * (index - (len(results) - 1) / 2)
                estimate = share(games, result.tally.games)
                axes.bar(x, estimate.value, 0.9 * thickness, color=colour)
                axes.vlines(x, estimate.low, estimate.high, color=_INK, linewidth=0.8)
        lengths = [rounds for result in results for rounds in result.tally.lengths]
        axes.set_xlim(min(lengths) - 1, max(lengths) + 1)
        axes.set_xlabel(Text("rounds").say(lang))
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))
        _in_percent(axes.yaxis, lang)
        axes.spines.left.set_visible(False)
        axes.grid(axis="y")

    return _svg(2.1, paint)


def sweep_chart(sweep: Sweep, results: list[Result], group: str, lang: str) -> str:
    """A line for each figure of one group, over the values of a number, with whiskers."""
    names, fair = list(results[0].figures[group]), results[0].fair_share

    def paint(axes: Axes) -> None:
        lines = []
        for index, name in enumerate(names):
            # The lines are shifted sideways a little, so that equal figures do not hide each other.
            xs = [value + 0.07 * (index - (len(names) - 1) / 2) for value in sweep.values]
            row, colour = [result.figures[group][name] for result in results], COLOURS[index]
            lines += axes.plot(xs, [e.value for e in row], f"{_MARKERS[index]}-", c=colour, ms=4)
            axes.vlines(xs, [e.low for e in row], [e.high for e in row], colour, linewidth=0.8)
        labels = [_label(results[0].label(name, lang)) for name in names]
        if GROUPS[group].counts_wins:
            lines.append(axes.axhline(fair, color=_FAINT, linestyle=_DASHED, linewidth=1))
            labels.append(_EVEN_SHARE.say(lang))
        axes.legend(lines, labels, loc="lower left", bbox_to_anchor=(0, 1), ncols=2, frameon=False)
        top = max(axes.get_ylim()[1], 0.1 + GROUPS[group].counts_wins * fair)
        axes.set_ylim(-0.03 * top, top)
        axes.set_xlabel(sweep.name)
        axes.xaxis.set_major_locator(MaxNLocator(14, integer=True))
        if group == "averages":
            axes.yaxis.set_major_locator(MaxNLocator(5, integer=True))
        else:
            _in_percent(axes.yaxis, lang)
        axes.spines.left.set_visible(False)
        axes.grid(axis="y")

    return _svg(3.0, paint)


def _in_percent(axis: Axis, lang: str) -> None:
    axis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
    axis.set_major_formatter(lambda value, _: Percent(value).say(lang))


def _mark_even_share(axes: Axes, fair: float, lang: str) -> None:
    axes.axvline(fair, color=_FAINT, linestyle=_DASHED, linewidth=1, zorder=0.9)
    above = axes.get_xaxis_transform()
    axes.text(fair, 1.01, _EVEN_SHARE.say(lang), transform=above, ha="center", size=8, color=_FAINT)


def _label(name: str) -> str:
    # A long name keeps its end: that is its class, which tells two bots of one file apart.
    return name if len(name) <= _LONGEST_LABEL else "…" + name[1 - _LONGEST_LABEL :]


def _svg(height: float, paint: Callable[[Axes], None]) -> str:
    text = io.StringIO()
    with matplotlib.style.context(["default", _STYLE]), warnings.catch_warnings():
        # Missing glyphs are no error: the report's tables still show the name rightly.
        warnings.filterwarnings("ignore", "Glyph .* missing")
        figure = Figure((_WIDTH, height), layout="constrained")
        paint(figure.add_subplot())
        figure.savefig(text, format="svg", metadata={"Date": None, "Creator": None})
    return text.getvalue()
