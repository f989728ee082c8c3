"""A MicroPython process in a scratch folder, and the pipes to and from it."""

import codecs
import os
import selectors
import signal
import subprocess
import tempfile
import time
from collections.abc import Callable, Mapping
from contextlib import ExitStack, suppress
from pathlib import Path

from host_sim.simulator.micropython.interpreter import find_micropython


class Process:
    """`pipes` are its ends for requests, for replies, and for the tracebacks that it has caught.

    What it prints, and each such traceback, is passed on before any request that came after it.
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
        self._traceback = b""
        self._ending = ending = ExitStack()
        self.folder = Path(ending.enter_context(tempfile.TemporaryDirectory(prefix="lightboard-")))
        for name, content in files.items():
            path = self.folder / name[1:]
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        requests, its_requests = os.pipe()
        its_replies, replies = os.pipe()
        tracebacks, its_tracebacks = os.pipe()
        console, self._its_console = os.pipe()
        self.pipes = [its_requests, its_replies, its_tracebacks]
        self._requests = ending.enter_context(os.fdopen(requests, "rb"))
        self._replies = ending.enter_context(os.fdopen(replies, "wb", buffering=0))
        self._selector = ending.enter_context(selectors.DefaultSelector())
        self._selector.register(requests, selectors.EVENT_READ)
        for pipe, take in ((console, self._take_print), (tracebacks, self._take_traceback)):
            self._selector.register(pipe, selectors.EVENT_READ, take)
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
        while (left_s := end - time.monotonic()) > 0:
            ready = [key for key, _ in self._selector.select(left_s)]
            others = [key for key in ready if key.data]
            if ready and not others:
                return True
            for key in others:
                if data := os.read(key.fd, 1 << 16):
                    key.data(data)
                else:
                    self._selector.unregister(key.fd)
        return False

    def read(self, count: int) -> bytes:
        """So much of a request, or less once the process has ended."""
        return self._requests.read(count)

    def read_to_nul(self) -> bytes:
        """All up to a zero byte, or nothing if the process ends first."""
        answer = b""
        while not answer.endswith(b"\0"):
            if self.has_more(1):
                if not (piece := self._requests.read1()):
                    return b""
                answer += piece
        return answer[:-1]

    def write(self, reply: bytes) -> None:
        """Send a reply. If the process has ended, the next `read` tells."""
        with suppress(BrokenPipeError):
            self._replies.write(reply)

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

    def _take_traceback(self, data: bytes) -> None:
        *whole, self._traceback = (self._traceback + data).split(b"\0")
        for text in whole:
            self._caught(text.decode(errors="replace"))
