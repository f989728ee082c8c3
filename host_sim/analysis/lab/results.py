"""Plays a plan, and turns its tallies into the figures that every kind of output shows."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from host_sim.analysis.lab.estimates import Estimate, mean, share
from host_sim.analysis.lab.plan import LabPlan, Series
from host_sim.analysis.lab.tournament import PARTS_OF_A_WIN, Tally, play_all
from host_sim.core.words.catalogue import ENGLISH
from host_sim.core.words.figures import Number, Percent
from host_sim.core.words.text import Text
from host_sim.games.presenters import PRESENTERS


class Group(NamedTuple):
    """Figures that belong together. All are shares of the games, except the `averages`."""

    title: Text
    caption: Text
    counts_wins: bool = True


OF_ALL_GAMES = Text("As shares of all games.")

# By their keys in JSON and CSV, which has every group for every game.
GROUPS = {
    "wins_by_bot": Group(
        Text("Wins by bot"), Text("For one player of each kind. Every game deals the seats anew.")
    ),
    "skill": Group(
        Text("Skill against luck"),
        Text("Each of the board’s levels, alone at a table of the level below."),
    ),
    **{
        loophole.group: Group(loophole.title, loophole.caption)
        for presenter in PRESENTERS.values()
        for loophole in presenter.study.DESIGN.loopholes
    },
    "wins_by_seat": Group(Text("Wins by seat"), Text("Whichever bot sat there.")),
    "wins_by_turn": Group(Text("Wins by first player"), Text("By the order of play in round 1.")),
    "endings": Group(Text("How games end"), OF_ALL_GAMES, counts_wins=False),
    "averages": Group(Text("An average game"), Text("Counted in each game."), counts_wins=False),
}

SHARED_WIN = Text("shared win")
_TURNS = (
    Text("first", "turn"),
    Text("second", "turn"),
    Text("third", "turn"),
    Text("fourth", "turn"),
)
_AGAINST = Text("{one} against {other}")

_Label = Callable[[str], str]  # gives a figure's name in a language


@dataclass(frozen=True)
class Result:
    """What one rule set showed. `figures` has the groups that apply, each by English names."""

    differences: str
    series: Series
    tally: Tally
    sides: list[tuple[str, Series, Tally]]  # each with its group
    figures: dict[str, dict[str, Estimate]] = field(init=False, default_factory=dict)
    _labels: dict[str, _Label] = field(init=False, default_factory=dict)

    def __post_init__(self) -> None:
        order = list(GROUPS)
        for group, label, estimate in sorted(self._measure(), key=lambda row: order.index(row[0])):
            self.figures.setdefault(group, {})[label(ENGLISH)] = estimate
            self._labels[label(ENGLISH)] = label

    @property
    def fair_share(self) -> float:
        """What each player would win by luck alone."""
        return 1 / len(self.series.seats)

    def name(self, lang: str) -> str:
        """What the rule set is called."""
        return self.differences or Text("original rules").say(lang)

    def label(self, figure: str, lang: str) -> str:
        """What a figure is called in that language."""
        return self._labels[figure](lang)

    def remarks(self, lang: str) -> list[str]:
        """What a reader should know about the bots that played."""
        played = [self.series, *(side for _, side, _ in self.sides)]
        bots = dict.fromkeys(entrant.name for series in played for entrant in series.entrants)
        remarks = (self.series.study.remark_on(self.series.new_game(), bot) for bot in bots)
        return [remark.say(lang) for remark in remarks if remark]

    def _measure(self) -> Iterator[tuple[str, _Label, Estimate]]:
        series, tally, design = self.series, self.tally, self.series.study.DESIGN
        for name, copies in Counter(entrant.name for entrant in series.entrants).items():
            if copies < len(series.seats):
                wins = _wins(tally.wins_by_bot[name], tally).split(copies)
                yield "wins_by_bot", _in_any_language(name), wins
        for group, side, side_tally in self.sides:
            one, other = (entrant.name for entrant in side.entrants[:2])
            wins = _wins(side_tally.wins_by_bot[one], side_tally)
            yield group, partial(_AGAINST.say, one=one, other=other), wins
        for number, seat in enumerate(series.seats):
            yield "wins_by_seat", seat.name.say, _wins(tally.wins_by_seat[number], tally)
            if tally.wins_by_turn:
                yield "wins_by_turn", _TURNS[number].say, _wins(tally.wins_by_turn[number], tally)
        for ending in design.endings:
            yield "endings", ending.name.say, share(tally.endings[ending.name], tally.games)
        yield "endings", SHARED_WIN.say, share(tally.shared, tally.games)
        if design.round_limit:
            yield "endings", Text("stopped unfinished").say, share(tally.stopped, tally.games)
        yield "averages", Text("rounds").say, mean(tally.lengths)
        yield "averages", Text("lead changes").say, mean(tally.lead_changes)


def run_plan(plan: LabPlan, jobs: int, progress: Callable[[int], None]) -> list[Result]:
    """A result for each rule set."""
    tallies = iter(play_all(plan.all_series(), jobs, progress))
    results = []
    for differences, series in plan.rule_sets.items():
        tally = next(tallies)
        sides = [(*side, next(tallies)) for side in series.side_series(plan.side_games)]
        results.append(Result(differences, series, tally, sides))
    return results


def in_words(group: str, estimate: Estimate, lang: str) -> tuple[str, str]:
    """A figure of that group and its interval, as people read them."""
    scale, places = (1, 2) if group == "averages" else (100, 1)
    value = (Number if group == "averages" else Percent)(estimate.value, places)
    ends = (Number(scale * end, places).say(lang) for end in (estimate.low, estimate.high))
    return value.say(lang), "–".join(ends)


def _in_any_language(name: str) -> _Label:
    return lambda _: name


def _wins(parts: int, tally: Tally) -> Estimate:
    return share(parts / PARTS_OF_A_WIN, tally.games)
