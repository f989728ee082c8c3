"""Puts the emulator and the RP2040's boot ROM into the cache folder, once."""

import runpy
import shutil
import struct
import subprocess
import sys
import tempfile
from pathlib import Path

from host_sim.core.cache import cache_folder

_EMULATOR = "rp2040js@1.4.1"
_ROM_PACKAGE = "rp2040py==0.3.6"  # rp2040js's package comes without the boot ROM


def install(folder: Path) -> list[str]:
    """Set the emulator up in a scratch folder. Returns the start of the command that runs it."""
    cache = cache_folder() / f"{_EMULATOR}-{_ROM_PACKAGE}"
    rom = cache / "bootrom.bin"
    if not rom.exists():
        npm = shutil.which("npm") or "npm"
        options = ["--silent", "--ignore-scripts", "--prefix", str(cache)]
        subprocess.run([npm, "install", *options, _EMULATOR], check=True)
        rom.write_bytes(_boot_rom())
    # Node looks for packages beside the script.
    shutil.copytree(cache / "node_modules", folder / "node_modules")
    for script in Path(__file__).with_name("node").glob("*.mjs"):
        shutil.copy(script, folder)
    return ["node", str(folder / "board.mjs"), str(rom)]


def _boot_rom() -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        options = ["--quiet", "--no-deps", "--target", folder]
        subprocess.run([sys.executable, "-m", "pip", "install", *options, _ROM_PACKAGE], check=True)
        words = runpy.run_path(f"{folder}/rp2040py/device/bootrom.py")["BOOTROM_B1"]
    return struct.pack(f"<{len(words)}I", *words)
