"""When the pads went unread, and which of those times the flash accounts for."""

from itertools import pairwise

from benchmarks.pico.trace import Span, Trace

MOST_IN_A_WRITE_MS = 150


def gaps(trace: Trace) -> tuple[list[Span], list[Span]]:
    """The times between two reads of a pad once keys count: without a flash write, and with one."""
    plain: list[Span] = []
    writing: list[Span] = []
    for reads in trace.reads.values():
        for start, end in pairwise([0.0, *reads, trace.now]):
            if end > (trace.keys_count_at or 0):
                gap = Span(start, end)
                (writing if _writes_in(trace, gap) else plain).append(gap)
    return plain, writing


def flash_writes(trace: Trace) -> list[Span]:
    """The gaps with a flash write, in which a tap may be lost.

    Of a gap that is longer than its goal, only the time from its first write to its last counts.
    """
    spans = []
    for gap in gaps(trace)[1]:
        writes = _writes_in(trace, gap)
        too_long = gap.length > MOST_IN_A_WRITE_MS
        spans.append(Span(writes[0].start, writes[-1].end) if too_long else gap)
    return spans


def _writes_in(trace: Trace, gap: Span) -> list[Span]:
    return [write for write in trace.writes if write.overlaps(gap)]
