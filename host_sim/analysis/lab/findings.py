"""Reads the figures as a designer would: a short answer to each question about the rules."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple

from host_sim.analysis.lab.estimates import share
from host_sim.analysis.lab.plan import LabPlan
from host_sim.analysis.lab.results import SHARED_WIN, Result
from host_sim.core.words.catalogue import ENGLISH
from host_sim.core.words.figures import Number, Percent
from host_sim.core.words.text import Text, listed
from host_sim.games.study import Question

Mark = Literal["good", "bad", "open", "fact"]

# The thresholds between a good finding and a bad one. The report states them.
SEAT_TOLERANCE = 0.05
MOST_SHARED = 0.25

_ANSWERS = {"good": Text("Yes"), "bad": Text("No"), "open": Text("Unclear")}
_RANGE = Text("from {least} for {worst} to {most} for {best}")
_FAIRNESS = {
    "wins_by_seat": Question(Text("Are the seats fair?"), _RANGE, Text("the seat matters")),
    "wins_by_turn": Question(Text("Is the turn order fair?"), _RANGE, Text("turn order matters")),
}
_ONE_WINNER = Question(
    Text("Is there one winner?"),
    Text("{share} of games end in a shared win"),
    Text("many wins are shared"),
)
_SKILL = Question(
    Text("Does skill beat luck?"),
    Text("easy, medium and hard win {shares} against the level below; luck gives {fair}"),
    Text("a better bot loses to a worse one"),
)


class Finding(NamedTuple):
    """An answer, whether it speaks for the rules, and the figure behind it."""

    question: str
    mark: Mark
    answer: str
    detail: str
    fault: str = ""  # how the verdict names this finding, if it is bad


def heading(plan: LabPlan, lang: str) -> tuple[str, str]:
    """The report's question, and who played."""
    series = plan.first
    copies = Counter(entrant.name for entrant in series.entrants)
    bots = [name if count == 1 else f"{count} × {name}" for name, count in copies.items()]
    played = Text(
        "{games} games under each rule set between {bots}; seed {seed}."
        if len(plan.rule_sets) > 1
        else "{games} games between {bots}; seed {seed}."
    )
    return (
        series.study.DESIGN.question.say(lang, count=len(series.seats)),
        played.say(lang, games=Number(series.games), bots=bots, seed=series.seed),
    )


def verdict(result: Result, lang: str) -> tuple[Mark, str]:
    """All findings about a rule set, in one sentence."""
    found = list(findings(result, lang))
    if faults := [finding.fault for finding in found if finding.mark == "bad"]:
        return "bad", Text("Not with these bots: {faults}.").say(lang, faults=faults)
    if any(finding.mark == "open" for finding in found):
        return "open", Text("No fault shows, but some answers need more games.").say(lang)
    return "good", Text("Yes, with these bots: no fault shows.").say(lang)


def findings(result: Result, lang: str) -> Iterator[Finding]:
    """The same questions, in the same order, for every rule set of a plan."""
    figures, fair, design = result.figures, result.fair_share, result.series.study.DESIGN
    if "wins_by_bot" in figures:
        yield _best_bot(result, lang)
    for loophole in design.loopholes:
        if loophole.group in figures:
            rows = zip(loophole.rivals, figures[loophole.group].values(), strict=True)
            rival, wins = max(rows, key=lambda row: row[1].value)
            detail = loophole.asks.detail.say(lang, share=Percent(wins.value), rival=rival)
            yield _judged(loophole.asks, detail, lang, good=wins.high < fair, bad=wins.low > fair)
    for ending in design.endings:
        often, least = figures["endings"][ending.name.say(ENGLISH)], ending.least
        detail = ending.asks.detail.say(lang, share=Percent(often.value))
        yield _judged(ending.asks, detail, lang, good=often.low >= least, bad=often.high < least)
    yield _one_winner(result, lang)
    yield from (_fairness(result, group, lang) for group in _FAIRNESS if group in figures)
    if "skill" in figures:
        yield _skill(result, lang)
    rounds, changes = (estimate.value for estimate in figures["averages"].values())
    yield Finding(
        Text("How long is a game?").say(lang),
        "fact",
        Text("{rounds} rounds").say(lang, rounds=Number(rounds, 1)),
        Text("with {changes} changes of the lead").say(lang, changes=Number(changes, 2)),
    )


def _best_bot(result: Result, lang: str) -> Finding:
    ranked = sorted(result.figures["wins_by_bot"].items(), key=lambda item: -item[1].value)
    (best, most), (second, fewer) = ranked[:2]
    answer = best if most.low > fewer.high else Text("Too close to call").say(lang)
    detail = Text("{best} wins {most}, {second} {fewer}").say(
        lang, best=best, most=Percent(most.value), second=second, fewer=Percent(fewer.value)
    )
    return Finding(Text("Which bot wins most?").say(lang), "fact", answer, detail)


def _one_winner(result: Result, lang: str) -> Finding:
    shared = result.figures["endings"][SHARED_WIN.say(ENGLISH)]
    detail = _ONE_WINNER.detail.say(lang, share=Percent(shared.value))
    if stopped := result.tally.stopped:
        detail = Text("{detail}, counting {games} stopped after {limit} rounds").say(
            lang, detail=detail, games=Number(stopped), limit=result.series.study.DESIGN.round_limit
        )
    good, bad = shared.high <= MOST_SHARED, shared.low > MOST_SHARED
    return _judged(_ONE_WINNER, detail, lang, good=good, bad=bad)


def _fairness(result: Result, group: str, lang: str) -> Finding:
    rows, games, fair = result.figures[group], result.tally.games, result.fair_share
    # The intervals are widened to hold for all seats together. Of four fair seats, one would stray
    # from its own 95% interval in about every sixth run.
    together = [share(wins.value * games, games, among=len(rows)) for wins in rows.values()]
    good = all(max(fair - wins.low, wins.high - fair) <= SEAT_TOLERANCE for wins in rows.values())
    bad = any(wins.excludes(fair) and abs(wins.value - fair) > SEAT_TOLERANCE for wins in together)
    worst, *_, best = sorted(rows, key=lambda name: rows[name].value)
    detail = _RANGE.say(
        lang,
        least=Percent(rows[worst].value),
        worst=result.label(worst, lang),
        most=Percent(rows[best].value),
        best=result.label(best, lang),
    )
    if "wins_by_bot" in result.figures:
        detail = Text("{detail} (best judged with equal bots)").say(lang, detail=detail)
    return _judged(_FAIRNESS[group], detail, lang, good=good, bad=bad)


def _skill(result: Result, lang: str) -> Finding:
    rungs, fair = result.figures["skill"].values(), result.fair_share
    shares = listed([Percent(wins.value).say(lang) for wins in rungs], lang)
    detail = _SKILL.detail.say(lang, shares=shares, fair=Percent(fair))
    good, bad = all(wins.low > fair for wins in rungs), any(wins.high < fair for wins in rungs)
    return _judged(_SKILL, detail, lang, good=good, bad=bad)


def _judged(asks: Question, detail: str, lang: str, *, good: bool, bad: bool) -> Finding:
    mark: Mark = "good" if good else "bad" if bad else "open"
    question, answer, fault = (t.say(lang) for t in (asks.question, _ANSWERS[mark], asks.fault))
    return Finding(question, mark, answer, detail, fault)
