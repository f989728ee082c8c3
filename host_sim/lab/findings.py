"""Reads the figures as a designer would: a short answer to each question about the rules."""

from collections import Counter
from dataclasses import dataclass
from typing import Literal

from host_sim.lab.estimates import share
from host_sim.lab.match import ROUND_LIMIT
from host_sim.lab.results import Result
from host_sim.words.names import GAMES
from host_sim.words.text import listed
from lightboard.rules import TrafficLights

Mark = Literal["good", "bad", "open", "fact"]

# Where this lab draws its lines. The report states them.
SEAT_TOLERANCE = 0.05
MOST_SHARED = 0.25
FEWEST_ARRIVALS = 0.5


@dataclass(frozen=True)
class Finding:
    """An answer, whether it speaks for the rules, and the figure behind it."""

    question: str
    mark: Mark
    answer: str
    detail: str
    fault: str = ""  # how the verdict names this finding, if it is bad


def heading(results: list[Result]) -> tuple[str, str]:
    """The report's question, and who played."""
    series = results[0].series
    copies = Counter(entrant.name for entrant in series.entrants)
    bots = [name if count == 1 else f"{count} × {name}" for name, count in copies.items()]
    cars = f" with {len(series.seats)} cars" if series.game == TrafficLights.name else ""
    each = " under each rule set" if len(results) > 1 else ""
    return (
        f"Does {GAMES[series.game].say('en')} work{cars}?",
        f"{series.games:,} games{each} between {listed(bots, 'en')}; seed {series.seed}.",
    )


def verdict(result: Result) -> tuple[Mark, str]:
    """All findings about a rule set, in one sentence."""
    found = findings(result)
    if faults := [finding.fault for finding in found if finding.mark == "bad"]:
        return "bad", f"Not with these bots: {listed(faults, 'en')}."
    if any(finding.mark == "open" for finding in found):
        return "open", "No fault shows, but some answers need more games."
    return "good", "Yes, with these bots: no fault shows."


def findings(result: Result) -> list[Finding]:
    """The same questions, in the same order, for every rule set of a study."""
    figures = result.figures
    found = []
    if "wins_by_bot" in figures:
        found.append(_best_bot(result))
    if "parking" in figures:
        found.append(_parking(result))
    if "a car arrives" in figures["endings"]:
        found.append(_arrivals(result))
    found.append(_decided(result))
    found.append(_fairness(result, "wins_by_seat", "Are the seats fair?", "the seat"))
    if "wins_by_turn" in figures:
        found.append(_fairness(result, "wins_by_turn", "Is the turn order fair?", "turn order"))
    if "skill" in figures:
        found.append(_skill(result))
    rounds, lead_changes = (estimate.value for estimate in figures["averages"].values())
    detail = f"with {lead_changes:.2f} changes of the lead"
    return [*found, Finding("How long is a game?", "fact", f"{rounds:.1f} rounds", detail)]


def _best_bot(result: Result) -> Finding:
    ranked = sorted(result.figures["wins_by_bot"].items(), key=lambda item: -item[1].value)
    (best, most), (second, next_most) = ranked[:2]
    answer = best if most.low > next_most.high else "Too close to call"
    detail = f"{best} wins {most.value:.0%}, {second} {next_most.value:.0%}"
    return Finding("Which bot wins most?", "fact", answer, detail)


def _parking(result: Result) -> Finding:
    name, wins = max(result.figures["parking"].items(), key=lambda item: item[1].value)
    mark = _mark(good=wins.high < result.fair_share, bad=wins.low > result.fair_share)
    detail = f"a car that never moves wins {wins.value:.0%}"
    if wins.value:
        detail += name.removeprefix("parked") + " bots"
    return _judged("Must a winner drive?", mark, detail, "standing still pays")


def _arrivals(result: Result) -> Finding:
    arrives = result.figures["endings"]["a car arrives"]
    mark = _mark(good=arrives.low >= FEWEST_ARRIVALS, bad=arrives.high < FEWEST_ARRIVALS)
    detail = f"a car reaches its garage in {arrives.value:.0%} of games"
    return _judged("Do cars arrive?", mark, detail, "in most games no car arrives")


def _decided(result: Result) -> Finding:
    shared = result.figures["endings"]["shared win"]
    mark = _mark(good=shared.high <= MOST_SHARED, bad=shared.low > MOST_SHARED)
    detail = f"{shared.value:.0%} of games end in a shared win"
    if result.tally.stopped:
        detail += f", counting {result.tally.stopped:,} stopped after {ROUND_LIMIT} rounds"
    return _judged("Is there one winner?", mark, detail, "many wins are shared")


def _fairness(result: Result, group: str, question: str, cause: str) -> Finding:
    rows, games, fair = result.figures[group], result.tally.games, result.fair_share
    # Of four fair seats, one would stray from its own 95% interval in about every sixth run.
    together = [share(wins.value * games, games, among=len(rows)) for wins in rows.values()]
    mark = _mark(
        good=all(
            max(fair - wins.low, wins.high - fair) <= SEAT_TOLERANCE for wins in rows.values()
        ),
        bad=any(
            wins.excludes(fair) and abs(wins.value - fair) > SEAT_TOLERANCE for wins in together
        ),
    )
    worst, *_, best = sorted(rows, key=lambda name: rows[name].value)
    detail = f"from {rows[worst].value:.0%} for {worst} to {rows[best].value:.0%} for {best}"
    if "wins_by_bot" in result.figures:
        detail += " (best judged with equal bots)"
    return _judged(question, mark, detail, f"{cause} matters")


def _skill(result: Result) -> Finding:
    rungs, fair = result.figures["skill"].values(), result.fair_share
    mark = _mark(
        good=all(wins.low > fair for wins in rungs), bad=any(wins.high < fair for wins in rungs)
    )
    shares = listed([f"{wins.value:.0%}" for wins in rungs], "en")
    detail = f"easy, medium and hard win {shares} against the level below; luck gives {fair:.0%}"
    return _judged("Does skill beat luck?", mark, detail, "a better bot loses to a worse one")


def _mark(*, good: bool, bad: bool) -> Mark:
    return "good" if good else "bad" if bad else "open"


def _judged(question: str, mark: Mark, detail: str, fault: str) -> Finding:
    return Finding(question, mark, {"good": "Yes", "bad": "No"}.get(mark, "Unclear"), detail, fault)
