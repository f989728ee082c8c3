"""The Pico's USB serial line: the console that a program prints to, and the way to its REPL."""

import re
from collections import deque
from collections.abc import Callable

from host_sim.simulator.pico.fakes import link
from host_sim.simulator.pico.interrupts import Interrupts

_KEPT_LINES = 10_000
_KEPT_BYTES = 1 << 20  # of what no computer has fetched
_TO_A_CONTROL = re.compile(rb"[^\x00-\x09\x0b-\x1f]*.?", re.DOTALL)
_REST_OF_A_CHARACTER = re.compile(rb"[\x80-\xbf]{0,3}")


class Usb:
    """`lines` has the last that was printed. `watchers` get each text as it comes."""

    def __init__(self, interrupts: Interrupts) -> None:
        self.lines: deque[str] = deque([""], _KEPT_LINES)  # the last one is still open
        self.watchers: list[Callable[[str], object]] = []
        self.to_computer = bytearray()
        self._interrupts = interrupts
        self._to_board = bytearray()
        self._interrupt_key = -1
        self._is_raw = False  # in the raw REPL, what is printed is for a tool alone
        self.servers: dict[int, Callable[[int, int, bytes], int | bytes | None]] = {
            link.USB_WAIT: self._wait,
            link.USB_READ: self._read,
            link.USB_WRITE: lambda _, __, data: self._send(data),
            link.USB_INTERRUPT_KEY: self._set_interrupt_key,
            link.USB_RAW: self._raw,
        }

    def power_on(self) -> None:
        """Forget what was typed, and leave the raw REPL."""
        self._to_board.clear()
        self._is_raw = False

    def print(self, text: str) -> None:
        """The program prints."""
        if not self._interrupts.is_pending(link.KEYBOARD):  # a Pico would have stopped by now
            self._send(text.replace("\n", "\r\n").encode(errors="replace"))
        if not self._is_raw:
            self.show(text)

    def show(self, text: str) -> None:
        """Add to the console alone."""
        self.lines += (self.lines.pop()[-_KEPT_BYTES:] + text).split("\n")
        for watcher in self.watchers:
            watcher(text)

    def receive(self, data: bytes) -> None:
        """The computer sends. An interrupt drops what the program has not read, as on a Pico."""
        if self._interrupt_key >= 0 and self._interrupt_key in data:
            self._interrupts.raise_one(link.KEYBOARD)
            self._to_board.clear()
            self.to_computer.clear()  # a Pico keeps nothing for a computer that does not read
            data = data[data.index(self._interrupt_key) + 1 :]
        self._to_board += data

    def _send(self, data: bytes) -> None:
        self.to_computer += data
        del self.to_computer[:-_KEPT_BYTES]

    def _wait(self, *_: object) -> int:
        self._interrupts.wait(until=lambda: self._to_board)
        return len(self._to_board)

    def _read(self, most: int, *_: object) -> bytes:
        """Whole characters. Bytes that are none become question marks."""
        (text,) = _TO_A_CONTROL.findall(self._to_board, 0, most)[:1]
        (rest,) = _REST_OF_A_CHARACTER.findall(self._to_board, len(text), len(text) + 3)[:1]
        del self._to_board[: len(text + rest)]
        return bytes(text + rest).decode(errors="replace").replace("\ufffd", "?").encode()

    def _set_interrupt_key(self, key: int, *_: object) -> None:
        self._interrupt_key = key
        if key < 0:
            self._interrupts.cancel(link.KEYBOARD)
        # A Ctrl-C that came a moment too early counts now, since the simulator's resets are slow.
        unread, self._to_board = self._to_board, bytearray()
        self.receive(bytes(unread))

    def _raw(self, is_raw: int, *_: object) -> bool:
        if is_raw != link.KEEP:
            self._is_raw = bool(is_raw)
        return self._is_raw
