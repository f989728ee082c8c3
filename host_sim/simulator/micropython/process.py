"""A MicroPython process in a scratch folder, and the pipes to and from it."""

import codecs
import os
import re
import select
import signal
import subprocess
import tempfile
import time
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from pathlib import Path

from host_sim.simulator.micropython.interpreter import find_micropython


class Process:
    """`pipes` are its ends for requests, for replies, and for notes.

    A note is a traceback or, in `answers`, the answer to a probe. What the process prints or notes
    is passed on before any request that came after it.
    """

    def __init__(
        self,
        files: Mapping[str, bytes],
        printed: Callable[[str], object],
        caught: Callable[[str], object],
    ) -> None:
        self._program = find_micropython()
        self._printed, self._caught = printed, caught
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self._note = b""
        self.answers: list[bytes] = []
        self._ending = ending = ExitStack()
        self.folder = Path(ending.enter_context(tempfile.TemporaryDirectory(prefix="lightboard-")))
        for name, content in files.items():
            path = self.folder / name[1:]
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        requests, its_requests = os.pipe()
        its_replies, replies = os.pipe()
        notes, its_notes = os.pipe()
        console, self._its_console = os.pipe()
        self.pipes = [its_requests, its_replies, its_notes]
        self._requests = ending.enter_context(os.fdopen(requests, "rb"))
        self._replies = ending.enter_context(os.fdopen(replies, "wb", buffering=0))
        self._takers = {console: self._take_print, notes: self._take_notes}
        self._poll, self._only_a_request = select.poll(), [(requests, select.POLLIN)]
        self._poll.register(requests, select.POLLIN)
        for pipe in self._takers:
            self._poll.register(pipe, select.POLLIN)
            ending.callback(os.close, pipe)

    def start(self, code: str, heap_kb: int) -> None:
        """Have it run that code."""
        self._process = subprocess.Popen(
            [self._program, "-X", f"heapsize={heap_kb}K", "-c", code],
            cwd=self.folder,
            env={**os.environ, "MICROPYPATH": str(self.folder)},
            stdin=subprocess.DEVNULL,
            stdout=self._its_console,
            stderr=self._its_console,
            pass_fds=self.pipes,
            start_new_session=True,  # Ctrl-C is for the simulator
        )
        self._ending.callback(self._process.wait)
        self._ending.callback(self._process.kill)
        for pipe in (*self.pipes, self._its_console):
            os.close(pipe)

    def has_more(self, patience_s: float) -> bool:
        """Whether a request, or the end of the process, comes within that time."""
        end = time.monotonic() + patience_s
        while (ready := self._poll.poll(1000 * patience_s)) != self._only_a_request:
            others = [pipe for pipe, _ in ready if pipe in self._takers]
            if not others:
                return bool(ready)
            for pipe in others:
                if data := os.read(pipe, 1 << 16):
                    self._takers[pipe](data)
                else:
                    self._poll.unregister(pipe)
            if (patience_s := end - time.monotonic()) < 0:
                return False
        return True

    def read(self, count: int) -> bytes:
        """So much of a request, or less once the process has ended."""
        return self._requests.read(count)

    def write(self, reply: bytes) -> None:
        """Send a reply. If the process has ended, the next `read` tells."""
        try:  # noqa: SIM105  `suppress` would take a tenth of each call's time
            self._replies.write(reply)
        except BrokenPipeError:
            pass

    def interrupt(self) -> None:
        """Raise KeyboardInterrupt in it."""
        self._process.send_signal(signal.SIGINT)

    def wait(self) -> int:
        """Its exit status."""
        return self._process.wait()

    def end(self) -> None:
        """Kill it, and clear its files away."""
        self._ending.close()

    def _take_print(self, data: bytes) -> None:
        self._printed(self._decoder.decode(data))

    def _take_notes(self, data: bytes) -> None:
        *parts, self._note = re.split(b"([\0\1])", self._note + data)
        for note, end in zip(parts[::2], parts[1::2], strict=True):
            if end == b"\1":
                self.answers.append(note)
            else:
                self._caught(note.decode(errors="replace"))
