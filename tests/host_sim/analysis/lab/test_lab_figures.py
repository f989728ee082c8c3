"""From outcomes to figures to findings."""

import random
from collections import Counter

import pytest
from scipy import stats

from host_sim.analysis.lab.estimates import mean, share
from host_sim.analysis.lab.findings import findings, verdict
from host_sim.analysis.lab.match import Outcome, play_game
from host_sim.analysis.lab.plan import read_series
from host_sim.analysis.lab.results import Result
from host_sim.analysis.lab.tournament import Tally
from host_sim.games.traffic import study

ARRIVED = (study.DESIGN.endings[0].name,)


def series(bots="racer", cars=4):
    return read_series("traffic-lights", {"cars": str(cars)}, bots, 0, 1)


def result_of(wins_by_seat):
    """Games that each seat won so often, with the first player going round."""
    tally = Tally()
    for seat, wins in enumerate(wins_by_seat):
        for game in range(wins):
            tally.add(Outcome(("racer",) * 4, game % 4, (seat,), False, ARRIVED, 7, 0))
    return Result("", series(), tally, [])


@pytest.mark.parametrize(("hits", "games"), [(0, 10), (3, 10), (10, 10), (260, 1000)])
def test_a_share_has_wilsons_interval(hits, games):
    expected = stats.binomtest(hits, games).proportion_ci(method="wilson")
    estimate = share(hits, games)
    assert (estimate.low, estimate.high) == pytest.approx(tuple(expected))


def test_a_mean_has_the_usual_interval():
    rounds = random.Random(1).choices(range(7, 13), k=500)
    expected = stats.ttest_1samp(rounds, 0).confidence_interval()
    estimate = mean(Counter(rounds))
    assert (estimate.low, estimate.high) == pytest.approx(tuple(expected), abs=0.001)


def test_a_shared_win_is_split_by_bot_by_seat_and_by_turn():
    tally = Tally()
    tally.add(Outcome(("a", "b", "b"), 2, (0, 2), False, ARRIVED, 8, 1))
    assert tally.wins_by_bot == {"a": 6, "b": 6}
    assert tally.wins_by_seat == {0: 6, 2: 6}
    assert tally.wins_by_turn == {0: 6, 1: 6}
    assert tally.shared == 1


def test_every_bot_gets_every_seat_and_every_turn():
    outcomes = [play_game(series("parked,random", 3), number) for number in range(180)]
    deals = Counter((outcome.bots.index("parked"), outcome.first) for outcome in outcomes)
    assert len(deals) == 9
    assert stats.chisquare(list(deals.values())).pvalue > 0.01


def test_a_lead_changes_only_when_another_player_holds_it_alone(monkeypatch):
    standings = iter([[0, 0], [1, 0], [1, 1], [2, 1], [2, 2], [2, 3], [4, 3]] + [[4, 4]] * 5)
    monkeypatch.setattr(study, "progress", lambda game: next(standings))
    assert play_game(series("parked", 2), 0).lead_changes == 2


@pytest.mark.parametrize(
    ("wins", "answer", "sentence"),
    [
        ([500, 520, 490, 490], "Yes", "Yes, with these bots: no fault shows."),
        ([680, 440, 440, 440], "No", "Not with these bots: the seat matters."),
        ([16, 8, 8, 8], "Unclear", "No fault shows, but some answers need more games."),
    ],
)
def test_seats_are_called_fair_or_unfair_only_on_enough_games(wins, answer, sentence):
    result = result_of(wins)
    answers = {one.question: one.answer for one in findings(result, "en")}
    assert answers["Are the seats fair?"] == answer
    assert verdict(result, "en")[1] == sentence
