"""Runs in MicroPython: makes `machine`, `time` and the flash a Pico's.

The hardware's models stay in CPython, at the other end of two pipes. A call to them allocates
nothing here, so that the heap shows what the firmware needs.
"""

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

# A request is: what, a byte, the length of what follows, a number, and the firmware's µs of CPU
# since the last. A reply is: an error number or a verdict, a byte, and the ticks.
_SLEEP = const(0)
_READ = const(1)
_WRITE = const(2)
_SEND = const(3)
_CONFIGURE = const(4)
_URANDOM = const(5)
_HEAP = const(6)
_VALUE_ERROR = const(254)
_PROBE = const(255)

ticks_us: "Any" = time.ticks_us  # on a desktop it never wraps, so it may be subtracted
_request = bytearray(12)
_reply = bytearray(6)
_ticks = 0
_returned_at: "Any" = 0
_metering = False
_main: "dict[str, Any]" = {"__name__": "__main__"}
_to_host: "Any" = None
_from_host: "Any" = None


def _call(what: int, byte: int = 0, number: int = 0, data: bytes = b"") -> int:
    global _ticks, _returned_at
    cpu_us = min(ticks_us() - _returned_at, 1 << 30)
    if _metering and what == _SLEEP:
        _tell(_HEAP, 0, gc.mem_alloc(), b"", 0)
    _tell(what, byte, number, data, cpu_us)
    while True:
        if _from_host.readinto(_reply) != len(_reply):
            raise SystemExit
        if _reply[0] != _PROBE:
            break
        try:
            _probe(_reply[1])
        except Exception as error:  # it must not surface in the firmware, which would recover
            sys.print_exception(error)
            raise SystemExit(1) from None
    _ticks = _reply[2] | _reply[3] << 8 | _reply[4] << 16 | _reply[5] << 24
    _returned_at = ticks_us()
    if _reply[0]:
        raise ValueError("bad I2C pins") if _reply[0] == _VALUE_ERROR else OSError(_reply[0])
    return _reply[1]


def _tell(what: int, byte: int, number: int, data: bytes, cpu_us: int) -> None:
    struct.pack_into("<BBHii", _request, 0, what, byte, len(data), number, cpu_us)
    _to_host.write(_request)
    if data:
        _to_host.write(data)


def _probe(which: int) -> None:
    """Send the status, the record, or the µs of ten bare loops, with no large buffer."""
    global _metering
    board = _main.get("board")
    if which == 0 and board:
        json.dump(board.status(), _to_host)
    elif which == 1 and board and board.table and board.table.record:
        for line in board.table.record.lines():
            _to_host.write(line)
    elif which == 2:
        _metering = True
        frame = bytearray(768)
        start = ticks_us()
        for _ in range(10):
            for index in range(768):
                frame[index] = 1
        json.dump(ticks_us() - start, _to_host)
    _to_host.write(b"\0")


class _Machine:
    class Pin:
        IN, OUT = 0, 1

        def __init__(self, number: int, mode: int = 0, *, value: int = 0) -> None:
            self.number = number

        def value(self) -> int:
            return 1

    class I2C:
        def __init__(
            self, block: int, *, sda: "Any", scl: "Any", freq: int = 400000, timeout: int = 50000
        ) -> None:
            _call(
                _CONFIGURE, 0, 0, struct.pack("<5i", block, sda.number, scl.number, freq, timeout)
            )

        def readfrom_into(self, address: int, buffer: bytearray) -> None:
            buffer[0] = _call(_READ, address)

        def writeto(self, address: int, buffer: bytes) -> None:
            _call(_WRITE, address, buffer[0])

    @staticmethod
    def bitstream(pin: "Any", encoding: int, timing: list[int], buffer: bytes) -> None:
        _call(_SEND, pin.number, timing[0] + timing[1] + timing[2] + timing[3], buffer)


class _Time:
    sleep_us = None

    @staticmethod
    def ticks_ms() -> int:
        return _ticks

    @staticmethod
    def ticks_add(ticks: int, delta: int) -> int:
        return (ticks + delta) & 0x3FFFFFFF

    @staticmethod
    def ticks_diff(end: int, start: int) -> int:
        return ((end - start + 0x20000000) & 0x3FFFFFFF) - 0x20000000

    @staticmethod
    def sleep_ms(ms: int) -> None:
        _call(_SLEEP, 0, ms)


class _Os:
    listdir, mkdir, remove, rename, stat = os.listdir, os.mkdir, os.remove, os.rename, os.stat

    @staticmethod
    def urandom(count: int) -> bytes:
        return bytes(_call(_URANDOM) for _ in range(count))


class _FlashFile:
    def __init__(self, path: str) -> None:
        self._file: "Any" = open(path, "r+b")  # noqa: SIM115
        self._erased = b"\xff" * 256  # made now: littlefs does not survive a MemoryError in here
        self._blocks = self._file.seek(0, 2) // 4096

    def readblocks(self, block: int, buffer: bytearray, offset: int = 0) -> None:
        self._transfer(block * 4096 + offset, buffer, True)

    def writeblocks(self, block: int, buffer: bytes, offset: int = 0) -> None:
        self._transfer(block * 4096 + offset, buffer, False)

    def ioctl(self, operation: int, block: int) -> int:
        if operation == 6:  # erase
            for offset in range(0, 4096, 256):
                self.writeblocks(block, self._erased, offset)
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
    flash: "Any" = _FlashFile(path)
    vfs.umount("/")
    vfs.mount(vfs.VfsLfs2(flash, progsize=256), "/")  # type: ignore[abstract]
    if folder:
        vfs.mount(vfs.VfsPosix(folder + "/lightboard"), "/lightboard")  # type: ignore[attr-defined]
    os.chdir("/")
    sys.path[:] = [""]
    sys.modules.update({"machine": _Machine, "time": _Time, "os": _Os})  # type: ignore[dict-item]
    _call(_SLEEP)  # sets the ticks
    del globals()["boot"]
    return _main
