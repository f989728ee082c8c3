"""The contents of a Pico's flash: the UF2 that users get, with saved files added."""

import struct
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path

from littlefs import LittleFS, UserContext

_FLASH, _FLASH_SIZE = 0x10000000, 2 << 20
_FILES_AT, _BLOCK = 0xA0000, 4096
_UF2_BLOCK, _UF2_HEADER = 512, 32


def is_for_a_plain_pico(base: bytes) -> bool:
    """Whether the emulator can run this MicroPython. It has no radio, and is no RP2350."""
    return b"Raspberry Pi Pico with RP2040" in flashed(base)


def make_uf2(base: Path, output: Path) -> bytes:
    """The `panel` build, made as a user makes it."""
    command = ["uf2", "--base", str(base), "--board", "panel", "-o", str(output)]
    subprocess.run(
        [sys.executable, "-m", "host_sim", *command], check=True, stdout=subprocess.DEVNULL
    )
    return output.read_bytes()


def flashed(uf2: bytes) -> bytes:
    """The flash after the file has been copied onto an empty Pico."""
    flash = bytearray(b"\xff" * _FLASH_SIZE)
    for block in range(0, len(uf2) - _UF2_BLOCK + 1, _UF2_BLOCK):
        address, size = struct.unpack_from("<2I", uf2, block + 12)
        at = address - _FLASH
        if 0 <= at <= _FLASH_SIZE - size:
            flash[at : at + size] = uf2[block + _UF2_HEADER : block + _UF2_HEADER + size]
    return bytes(flash)


def with_saves(flash: bytes, saves: Mapping[str, str]) -> bytes:
    """The flash with these files in its folder of saves."""
    if not saves:
        return flash
    blocks = (_FLASH_SIZE - _FILES_AT) // _BLOCK
    context = UserContext(blocks * _BLOCK)
    context.buffer[:] = flash[_FILES_AT:]
    files = LittleFS(
        context,
        mount=False,
        block_size=_BLOCK,
        block_count=blocks,
        read_size=32,
        prog_size=256,
        cache_size=1024,
    )
    files.mount()
    files.makedirs("/saves", exist_ok=True)
    for name, text in saves.items():
        with files.open(f"/saves/{name}", "wb") as file:
            file.write(text.encode())
    return flash[:_FILES_AT] + bytes(context.buffer)
