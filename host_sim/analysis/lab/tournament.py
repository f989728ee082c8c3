"""Spreads the games of several series over the computer's cores, and counts their outcomes."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass, field

from host_sim.analysis.lab.match import Outcome, play_game
from host_sim.analysis.lab.plan import Series
from host_sim.core.errors import InputError
from host_sim.core.words.text import Text

_BATCH = 20  # games to a task: enough to hide its cost, few enough that the cores end together
_QUEUED_PER_JOB = 8
_MOST_JOBS = 61  # all that Windows allows a pool

_Batch = tuple[int, range]  # a series' place in the list, and the numbers of some of its games

# Wins are counted in twelfths, which two, three or four winners share exactly. So sums are the same
# in any order.
PARTS_OF_A_WIN = 12


@dataclass
class Tally:
    """Wins are counted in parts. `lengths` and `lead_changes` count the games with each value."""

    games: int = 0
    shared: int = 0
    stopped: int = 0
    endings: Counter[Text] = field(default_factory=Counter)
    wins_by_bot: Counter[str] = field(default_factory=Counter)
    wins_by_seat: Counter[int] = field(default_factory=Counter)
    wins_by_turn: Counter[int] = field(default_factory=Counter)  # 0 is the first player
    lengths: Counter[int] = field(default_factory=Counter)
    lead_changes: Counter[int] = field(default_factory=Counter)

    def add(self, outcome: Outcome) -> None:
        """Count one more game."""
        self.games += 1
        self.shared += len(outcome.winners) > 1
        self.endings.update(outcome.endings)
        self.stopped += outcome.stopped
        self.lengths[outcome.rounds] += 1
        self.lead_changes[outcome.lead_changes] += 1
        parts = PARTS_OF_A_WIN // len(outcome.winners)
        for winner in outcome.winners:
            self.wins_by_bot[outcome.bots[winner]] += parts
            self.wins_by_seat[winner] += parts
            if outcome.first is not None:
                self.wins_by_turn[(winner - outcome.first) % len(outcome.bots)] += parts


def usable_cores() -> int:
    """The cores on which this process may run."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def play_all(
    all_series: Sequence[Series], jobs: int, progress: Callable[[int], None]
) -> list[Tally]:
    """A tally for each series. `progress` hears of each batch of games that is done."""
    tallies = [Tally() for _ in all_series]
    jobs = min(jobs, _MOST_JOBS)
    played = _play_here(all_series) if jobs == 1 else _play_in_workers(all_series, jobs)
    for index, outcomes in played:
        for outcome in outcomes:
            tallies[index].add(outcome)
        progress(len(outcomes))
    return tallies


def _batches(all_series: Sequence[Series]) -> Iterator[_Batch]:
    # The series take turns, so that a bot that fails under the last rule set does so at once.
    for start in range(0, max(series.games for series in all_series), _BATCH):
        for index, series in enumerate(all_series):
            if start < series.games:
                yield index, range(start, min(start + _BATCH, series.games))


def _play_batch(series: Series, numbers: range) -> list[Outcome]:
    return [play_game(series, number) for number in numbers]


def _play_here(all_series: Sequence[Series]) -> Iterator[tuple[int, list[Outcome]]]:
    for index, numbers in _batches(all_series):
        yield index, _play_batch(all_series[index], numbers)


def _play_in_workers(
    all_series: Sequence[Series], jobs: int
) -> Iterator[tuple[int, list[Outcome]]]:
    # Spawn works on every system, and unlike fork it is safe beside the progress bar's thread.
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start_worker)
    strangers = set(multiprocessing.active_children())
    queued: deque[tuple[int, Future[list[Outcome]]]] = deque()
    try:
        for index, numbers in _batches(all_series):
            queued.append((index, pool.submit(_play_batch, all_series[index], numbers)))
            if len(queued) >= jobs * _QUEUED_PER_JOB:
                oldest, future = queued.popleft()
                yield oldest, future.result()
        for index, future in queued:
            yield index, future.result()
    except BrokenProcessPool:
        raise InputError("a process of the lab ended in mid-game: try --jobs 1") from None
    finally:
        # Workers are ended, not awaited: after an error or Ctrl-C a bot may never answer.
        for worker in set(multiprocessing.active_children()) - strangers:
            worker.terminate()
        pool.shutdown()


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent answers Ctrl-C for all
    sys.stdout = sys.stderr  # what a designer's bot prints must stay out of --json
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
