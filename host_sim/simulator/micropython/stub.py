"""Runs in MicroPython: links the fake modules to the hardware, and makes the flash a Pico's.

The hardware's models stay in CPython, at the other end of two pipes. A call to them allocates
nothing here, so that the heap shows what the firmware needs.
"""

import builtins
import gc
import json
import os
import struct
import sys
import time

import vfs
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# A request holds the call's number, the length of its data, two arguments, and what the firmware
# has spent since the last request: µs of CPU, flash erases and flash pages. A reply holds an error
# number or one of the codes below, the answer, and the ticks.
# A probe has its own number for the answer, and a seat for the ticks.
_HEAP = const(255)
_BYTES = const(253)  # bytes follow, and the answer is their count
_VALUE_ERROR = const(254)
_PROBE = const(255)

ticks_us: "Any" = time.ticks_us  # on a desktop it never wraps, so it may be subtracted
_fakes: "Any" = __import__("fakes.link")
_link = _fakes.link
_request = bytearray(20)
_reply = bytearray(9)
_ticks = _erases = _pages = 0
_returned_at: "Any" = 0
_metering = False
_main: "dict[str, Any]" = {"__name__": "__main__"}
_to_host: "Any" = None
_from_host: "Any" = None
_in_flight: "Any" = None
_caught: "Any" = open("caught", "wb")  # noqa: SIM115


def _call(what: int, first: int = 0, second: int = 0, data: bytes = b"") -> int:
    global _ticks, _returned_at
    cpu_us = min(ticks_us() - _returned_at, 1 << 29)
    if _metering and what == _link.SLEEP_MS:
        _tell(_HEAP, gc.mem_alloc(), 0, b"", 0)
    _tell(what, first, second, data, cpu_us)
    while True:
        if _from_host.readinto(_reply) != len(_reply):
            raise SystemExit
        if _reply[0] != _PROBE:
            break
        try:
            _probe(_reply[1], _reply[5])
        except Exception as error:  # it must not surface in the firmware, which would recover
            sys.print_exception(error)
            raise SystemExit(1) from None
    verdict, answer, _ticks = _reply[0], _number_at(1), _number_at(5)
    if verdict == _BYTES:
        _from_host.readinto(data, answer)
    elif verdict:
        raise ValueError("refused by the hardware") if verdict == _VALUE_ERROR else OSError(verdict)
    _returned_at = ticks_us()
    return answer


def _tell(what: int, first: int, second: int, data: bytes, cpu_us: int) -> None:
    global _erases, _pages
    struct.pack_into(
        "<HHiiiHH", _request, 0, what, len(data), first, second, cpu_us, _erases, _pages
    )
    _erases = _pages = 0
    _to_host.write(_request)
    if data:
        _to_host.write(data)


def _number_at(at: int) -> int:
    high = _reply[at + 3]
    return _reply[at] | _reply[at + 1] << 8 | _reply[at + 2] << 16 | ((high ^ 128) - 128) << 24


def _ticks_ms() -> int:
    if _erases or _pages:
        _call(_link.SLEEP_US)
    return _ticks


def _exception_in_flight() -> "Any":
    global _in_flight
    try:
        # Remember the exception: leaving this `try` clears `exc_info`, and the firmware's next
        # `except` clause asks for the same one.
        _in_flight = sys.exc_info()[1] or _in_flight
    except MemoryError as error:  # the heap is full, so that is what the firmware has met too
        _in_flight = error
    return _in_flight


def _note_caught(error: Exception) -> None:
    sys.print_exception(error, _caught)
    _caught.write(b"\0")


def _probe(which: int, seat: int) -> None:
    """Answer one of the probes that runtime.py numbers, with no large buffer."""
    global _metering
    board = _main.get("board")
    if which == 0 and board:
        json.dump(board.status(), _to_host)
    elif which == 1 and board and board.table and board.table.saves.record:
        for line in board.table.saves.record.lines():
            _to_host.write(line)
    elif which == 2:
        _metering = True
        frame = bytearray(768)
        start = ticks_us()
        for _ in range(10):
            for index in range(768):
                frame[index] = 1
        json.dump(ticks_us() - start, _to_host)
    elif which == 3:
        gc.collect()
        json.dump(gc.mem_alloc(), _to_host)
    elif which == 4 and board:
        json.dump(board.offers(seat), _to_host)
    elif which == 5 and board:
        json.dump(board.hand(seat), _to_host)
    _to_host.write(b"\0")


class _Os:
    listdir, mkdir, remove, rename, stat = os.listdir, os.mkdir, os.remove, os.rename, os.stat
    ilistdir, statvfs = os.ilistdir, os.statvfs

    @staticmethod
    def urandom(count: int) -> bytes:
        return bytes(_call(_link.URANDOM) for _ in range(count))


class _FlashFile:
    def __init__(self, path: str) -> None:
        self._file: "Any" = open(path, "r+b")  # noqa: SIM115
        # Allocated in advance: littlefs does not survive a MemoryError in a call to the device.
        self._erased = b"\xff" * 256
        self._blocks = self._file.seek(0, 2) // 4096

    def readblocks(self, block: int, buffer: bytearray, offset: int = 0) -> None:
        self._transfer(block * 4096 + offset, buffer, True)

    def writeblocks(self, block: int, buffer: bytes, offset: int = 0) -> None:
        global _pages
        _pages += len(buffer) // 256
        self._transfer(block * 4096 + offset, buffer, False)

    def ioctl(self, operation: int, block: int) -> int:
        global _erases
        if operation == 6:  # erase
            _erases += 1
            for offset in range(0, 4096, 256):
                self._transfer(block * 4096 + offset, self._erased, False)
        return self._blocks if operation == 4 else 4096 if operation == 5 else 0

    def _transfer(self, offset: int, buffer: "Any", read: bool) -> None:
        global _returned_at
        start = ticks_us()
        self._file.seek(offset)
        self._file.readinto(buffer) if read else self._file.write(buffer)
        _returned_at += ticks_us() - start  # the chip's time is not the firmware's CPU


def boot(to_host: int, from_host: int, path: str, folder: str) -> "dict[str, Any]":
    """Mount the flash in `path`, and over it any firmware in `folder`. Returns main's globals."""
    global _to_host, _from_host
    _to_host, _from_host = open(to_host, "wb"), open(from_host, "rb")  # noqa: SIM115
    _link.call, _link.ticks_ms = _call, _ticks_ms
    _link.exception_in_flight, _link.note_caught = _exception_in_flight, _note_caught
    for name in _fakes.MODULES + ("caught",):  # noqa: RUF005
        __import__("fakes." + name)
    sys.modules.update({name: getattr(_fakes, name) for name in _fakes.MODULES})
    builtins.__caught__ = _fakes.caught.caught  # type: ignore[attr-defined]
    flash: "Any" = _FlashFile(path)
    vfs.umount("/")
    # Files get no time stamps, so that folders fill up as they do on CPython and writes take as
    # long.
    vfs.mount(vfs.VfsLfs2(flash, progsize=256, mtime=False), "/")  # type: ignore[abstract]
    if folder:
        vfs.mount(vfs.VfsPosix(folder + "/lightboard"), "/lightboard")  # type: ignore[attr-defined]
    os.chdir("/")
    sys.path[:] = [""]
    sys.modules["os"] = _Os  # type: ignore[assignment]
    _call(_link.SLEEP_US)  # sets the ticks
    del globals()["boot"]
    return _main
