"""A running emulator, whose time passes only when it is asked to."""

import json
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from benchmarks.pico import panel
from benchmarks.pico.trace import Frame, Span, Trace

# Added to each target time: rounding could leave the emulator just short of it for ever.
_MARGIN_MS = 0.001


class EmulatorError(Exception):
    """The emulator has ended by itself."""


class Emulator:
    """Sends key contacts to the emulator, and adds what the board does to a trace."""

    def __init__(self, requests: IO[str], replies: IO[str], trace: Trace) -> None:
        self.trace = trace
        self._requests, self._replies = requests, replies
        self._contacts: list[tuple[float, int, int, bool]] = []
        trace.reads = {address: [] for address in panel.ADDRESSES}

    def set_key(self, at: float, seat: int, key: int, closed: bool) -> None:
        """Have a contact close or open. Each pad's changes must come in the order of time."""
        self._contacts.append((at, panel.ADDRESSES[seat - 1], panel.pins(key), closed))

    def run(self, until: float) -> None:
        """Run up to that time, or to the end of an erase or a program if that comes first."""
        request = {"until": until + _MARGIN_MS, "contacts": self._contacts}
        print(json.dumps(request), file=self._requests, flush=True)
        self._contacts = []
        line = self._replies.readline()
        if not line:
            raise EmulatorError(f"the emulator ended in {self.trace.name}, at {until:.0f} ms")
        reply, trace = json.loads(line), self.trace
        trace.now = reply["now"]
        trace.frames += [Frame(end, bytes.fromhex(data)) for end, data in reply["frames"]]
        trace.writes += [Span(start, end) for start, end in reply["writes"]]
        for at, address in reply["reads"]:
            trace.reads[address].append(at)


@contextmanager
def power_on(command: Sequence[str], flash: Path, seed: int, trace: Trace) -> Iterator[Emulator]:
    """A Pico with that flash, for the length of a `with` block."""
    arguments = [str(word) for word in (flash, seed, panel.PIXEL_PIN, *panel.ADDRESSES)]
    with subprocess.Popen(
        [*command, *arguments], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as process:
        assert process.stdin
        assert process.stdout
        yield Emulator(process.stdin, process.stdout, trace)
