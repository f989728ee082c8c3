"""From traces to figures, each beside its goal."""

from collections.abc import Iterable, Iterator, Sequence
from math import inf
from statistics import median
from typing import NamedTuple

from benchmarks.pico import stalls
from benchmarks.pico.trace import Press, PressKind, Span, Trace


class Measurement(NamedTuple):
    """A measured value, the most that it may be, and where it was worst."""

    name: str
    value: float
    unit: str
    most: float | None
    where: str = ""

    @property
    def missed(self) -> bool:
        """Whether there is a goal, and the value is over it."""
        return self.most is not None and self.value > self.most


class _Sample(NamedTuple):
    value: float
    where: str


def figures(traces: Sequence[Trace]) -> Iterator[Measurement]:
    """Every figure that the traces have samples of."""
    yield from _starts(traces)
    yield from _gaps(traces)
    yield from _losses(traces)
    yield from _latencies(traces)
    waits = [_Sample(wait, trace.name) for trace in traces for wait in trace.bot_waits]
    yield from _worst("hard Reststrom bot ready after a reveal", waits, 4000)


def table(rows: Iterable[Measurement]) -> str:
    """The figures in columns."""
    lines = [f"     {'figure':<46}{'emulated':>12}{'goal':>9}   worst in"]
    for row in rows:
        mark = "MISS" if row.missed else "" if row.most is None else "ok"
        value = "never" if row.value == inf else f"{row.value:.0f} {row.unit}"
        goal = "" if row.most is None else f"{row.most:.0f}"
        lines.append(f"{mark:<5}{row.name:<46}{value:>12}{goal:>9}   {row.where}".rstrip())
    return "\n".join(lines)


def _starts(traces: Sequence[Trace]) -> Iterator[Measurement]:
    lights = [
        _Sample(next((frame.end for frame in trace.frames if any(frame.data)), inf), trace.name)
        for trace in traces
    ]
    yield from _worst("first light", lights, 600)
    for name, late, most in (("after power-on", False, 3000), ("waking in round 60", True, 4000)):
        samples = [
            _Sample(trace.keys_count_at or inf, trace.name)
            for trace in traces
            if trace.woke_in_round_60 == late
        ]
        yield from _worst(f"keys count, {name}", samples, most)


def _gaps(traces: Sequence[Trace]) -> Iterator[Measurement]:
    plain: list[_Sample] = []
    writing: list[_Sample] = []
    for trace in traces:
        for samples, gaps in zip((plain, writing), stalls.gaps(trace), strict=True):
            samples += [_Sample(gap.length, _place(trace, gap)) for gap in gaps]
    yield from _worst("a pad unread, outside flash writes", plain, 40)
    yield from _worst("a pad unread, in a flash write", writing, stalls.MOST_IN_A_WRITE_MS)


def _losses(traces: Sequence[Trace]) -> Iterator[Measurement]:
    outside: list[tuple[Trace, Press]] = []
    inside: list[tuple[Trace, Press]] = []
    outlasting: list[tuple[Trace, Press]] = []
    for trace in traces:
        writes = stalls.flash_writes(trace)
        for press in trace.presses:
            if press.kind is PressKind.IN_WRITE:
                outlasting.append((trace, press))
            elif press.kind is PressKind.TAP:
                met_one = any(press.contact.overlaps(write) for write in writes)
                (inside if met_one else outside).append((trace, press))
    for name, presses, most in (
        ("taps lost outside flash writes", outside, 0),
        ("taps lost in a flash write", inside, None),
        ("presses lost that outlast a write", outlasting, 0),
    ):
        lost = [_place(trace, press.contact) for trace, press in presses if not press.answer]
        if presses:
            yield Measurement(name, len(lost), f"of {len(presses)}", most, "; ".join(lost[:3]))


def _latencies(traces: Sequence[Trace]) -> Iterator[Measurement]:
    plain: list[_Sample] = []
    delayed: list[_Sample] = []
    for trace in traces:
        writes = stalls.flash_writes(trace)
        for press in trace.presses:
            if press.answer and press.kind is not PressKind.IN_WRITE:
                wait = Span(press.contact.start, press.answer.at)
                met_one = any(wait.overlaps(write) for write in writes)
                (delayed if met_one else plain).append(_Sample(wait.length, _place(trace, wait)))
    if plain or delayed:
        middle = median(sample.value for sample in plain + delayed)
        yield Measurement("contact to answering frame, median", middle, "ms", 40)
    yield from _worst("contact to answering frame, worst", plain, 80)
    yield from _worst("the same, with a flash write in between", delayed, None)


def _worst(name: str, samples: Sequence[_Sample], most: float | None) -> Iterator[Measurement]:
    if samples:
        value, where = max(samples)
        yield Measurement(name, value, "ms", most, where)


def _place(trace: Trace, span: Span) -> str:
    return f"{trace.name} at {span.start / 1000:.2f} s"
