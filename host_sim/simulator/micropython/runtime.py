"""Runs the compiled firmware in a real MicroPython, and serves its calls to the hardware."""

import json
import os
import struct
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from host_sim.core.profile import Profile
from host_sim.device.image import bundle
from host_sim.simulator.micropython.interpreter import find_micropython
from host_sim.simulator.pico.clock import ERASE_US, PAGE_US
from host_sim.simulator.pico.fakes import link
from host_sim.simulator.pico.hardware import FAKES, Hardware
from host_sim.simulator.pico.watching import watched_source

if TYPE_CHECKING:
    from lightboard.status import Offer, Status

# Measured as docs/performance.md says: the firmware takes so much more heap on 64 bits than on 32,
# and the simulator adds its fakes, and the narrator, which a board without phones never loads.
_GROWTH, _FAKES_KB, _NARRATOR_KB = 1.51, 23, 26
_PICO_KB, _PICO_2_W_KB = 240, 435
_SHARE = 0.9  # of those real heaps, so that a board has a tenth to spare
HEAP_KB = round(_SHARE * _PICO_KB * _GROWTH) + _FAKES_KB + _NARRATOR_KB
PHONES_HEAP_KB = round(_SHARE * _PICO_2_W_KB * _GROWTH) + _FAKES_KB

# The formats and codes of the messages on the pipes. stub.py explains them.
_REQUEST, _REPLY = struct.Struct("<HHiiiHH"), struct.Struct("<Bii")
_HEAP = 255
_BYTES, _VALUE_ERROR, _PROBE = 253, 254, 255
_STATUS, _RECORD, _BARE_LOOP, _LIVE_HEAP, _OFFERS, _HAND = range(6)


class PassCost(NamedTuple):
    """What one pass of the main loop cost."""

    cpu_us: int  # real time, without the calls to the hardware
    heap_bytes: int  # in use at its end, garbage included
    sent_frame: bool


class MicroPythonRuntime:
    """One MicroPython process. With `from_flash` it runs what the flash holds, as a Pico does."""

    def __init__(
        self,
        hardware: Hardware,
        profile: Profile,
        heap_kb: int | None = None,
        from_flash: bool = False,
    ) -> None:
        heap_kb = heap_kb or (PHONES_HEAP_KB if profile.phones else HEAP_KB)
        program = find_micropython()
        self._hardware = hardware
        self._on_pass: Callable[[PassCost], object] | None = None
        self._asking = False  # whether the stub waits for a reply, and so can be probed
        self._scratch = tempfile.TemporaryDirectory(prefix="lightboard-")
        self._folder = Path(self._scratch.name)
        hardware.flash.mount()  # formats it if need be
        wifi = hardware.radio.wifi if profile.phones else None
        files = {} if from_flash else bundle.bundle(profile, watched_source, wifi)
        files |= bundle.compiled_modules({"/stub.py": Path(__file__).with_name("stub.py"), **FAKES})
        files["/caught"] = b""
        files["/flash"] = bytes(hardware.flash.image)
        for name, content in files.items():
            path = self._folder / name[1:]
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        requests, their_requests = os.pipe()
        their_replies, replies = os.pipe()
        folder = "" if from_flash else str(self._folder)
        boot = f"__import__('stub').boot({their_requests}, {their_replies}, 'flash', {folder!r})"
        # main.py is read before `boot` runs, as the first argument of `exec`: `boot` hides this
        # computer's files.
        main = "'execfile(\"/main.py\")'" if from_flash else "open('main.py').read()"
        start = f"exec({main}, {boot})"
        with (self._folder / "console").open("wb") as console:
            self._process = subprocess.Popen(
                [program, "-X", f"heapsize={heap_kb}K", "-c", start],
                cwd=self._folder,
                env={**os.environ, "MICROPYPATH": str(self._folder)},
                stdin=subprocess.DEVNULL,
                stdout=console,
                stderr=console,
                pass_fds=(their_requests, their_replies),
                start_new_session=True,  # Ctrl-C is for the simulator
            )
        os.close(their_requests)
        os.close(their_replies)
        self._requests = os.fdopen(requests, "rb")
        self._replies = os.fdopen(replies, "wb", buffering=0)
        self._console = (self._folder / "console").open(errors="replace")
        self._caught = (self._folder / "caught").open(errors="replace")

    def run(self) -> None:
        """Serve the firmware's calls, for as long as it runs."""
        cpu_us, heap_bytes, sent_frame = 0, 0, False
        while header := self._requests.read(_REQUEST.size):
            what, length, first, second, spent_us, erases, pages = _REQUEST.unpack(header)
            self._hardware.clock.owed_us += erases * ERASE_US + pages * PAGE_US
            cpu_us += spent_us
            sent_frame |= what == link.BITSTREAM
            if what == _HEAP:
                heap_bytes = first
                continue
            if what == link.SLEEP_MS:
                if self._on_pass and heap_bytes:
                    self._on_pass(PassCost(cpu_us, heap_bytes, sent_frame))
                cpu_us, sent_frame = 0, False
            self._asking = True
            verdict, answer, data = self._serve(what, first, second, self._requests.read(length))
            if self._asking:  # unless it has failed in a probe meanwhile
                self._asking = False
                ticks = self._hardware.clock.ticks_ms()
                self._replies.write(_REPLY.pack(verdict, answer, ticks) + data)
        if status := self._process.wait():
            self.sync()
            self._hardware.console.append(f"MicroPython ended with status {status}\n")

    def status(self) -> "Status | None":
        """The board's public status, or nothing before there is a board."""
        status: Status | None = json.loads(self._probe(_STATUS) or "null")
        return status

    def offers(self, seat: int) -> "list[Offer]":
        """What a seat, from 0, can do now."""
        return list(json.loads(self._probe(_OFFERS, seat) or "[]"))

    def hand(self, seat: int) -> "list[Offer]":
        """What it has left to pick from."""
        return list(json.loads(self._probe(_HAND, seat) or "[]"))

    def record(self) -> str:
        """The current game's record, or nothing."""
        return self._probe(_RECORD)

    def meter(self, on_pass: Callable[[PassCost], object]) -> float:
        """Have each further pass reported. Returns the µs that a bare loop takes just now."""
        self._on_pass = on_pass
        return int(self._probe(_BARE_LOOP)) / 10

    def live_heap(self) -> int:
        """The bytes in use after a collection."""
        return int(self._probe(_LIVE_HEAP))

    def sync(self) -> None:
        """Bring the hardware's console, tracebacks and flash up to date."""
        if not self._console.closed:
            self._hardware.console.append(self._console.read())
            self._hardware.caught += self._caught.read().split("\0")[:-1]
            self._hardware.flash.image[:] = (self._folder / "flash").read_bytes()

    def stop(self) -> None:
        """End the process."""
        self._process.kill()
        self._process.wait()
        self._asking = False
        for file in (self._requests, self._replies, self._console, self._caught):
            file.close()
        self._scratch.cleanup()

    def _serve(self, what: int, first: int, second: int, data: bytes) -> tuple[int, int, bytes]:
        try:
            answer = self._hardware.serve(what, first, second, data)
        except OSError as error:
            return error.errno or 0, 0, b""
        except ValueError:
            return _VALUE_ERROR, 0, b""
        return (0, answer, b"") if isinstance(answer, int) else (_BYTES, len(answer), answer)

    def _probe(self, which: int, seat: int = 0) -> str:
        if not self._asking:
            return ""
        self._replies.write(_REPLY.pack(_PROBE, which, seat))
        answer = b""
        while piece := self._requests.read1():
            answer += piece
            if answer.endswith(b"\0"):
                return answer[:-1].decode()
        self._asking = False
        return ""
