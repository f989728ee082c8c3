"""A real MicroPython behind a pseudo-terminal, with a littlefs image for its flash."""

import contextlib
import json
import os
import select
import shutil
import struct
import subprocess
import threading
import time
import tty
from pathlib import Path

from host_sim.device.image.flash import BLOCK_SIZE, PICO_BLOCKS, Flash
from host_sim.device.uf2_command import file_system
from host_sim.simulator.micropython.interpreter import find_micropython

_STARTED = b"\x1e"


def files_in(image):
    """Every file of a flash image. Unlike a Pico, this does not format one that is broken."""
    files = Flash(image).files()
    assert files is not None
    return files


def image_of(files, blocks=PICO_BLOCKS):
    return file_system(files, blocks * BLOCK_SIZE)


class Bench:
    """A soft reset ends a desktop MicroPython, so a relay keeps the port and starts another."""

    def __init__(self, folder, image, **setup):
        self.folder = folder
        self.pull_plug_after = None  # bytes from the computer
        self.garble = None  # a function over the bytes from the computer
        self._setup = {
            "platform": "rp2",
            "implementation": {"_machine": "Raspberry Pi Pico with RP2040"},
            "folder_as_root": False,
            "unreadable": "",
        } | setup
        (folder / "flash").write_bytes(image)
        (folder / "journal").touch()
        shutil.copy(Path(__file__).with_name("pico_boot.py"), folder)
        self._program = find_micropython()
        self._near, self._far = os.openpty()
        tty.setraw(self._far)
        self.port = os.ttyname(self._far)
        self._input, self._to_input = os.pipe()
        self._stopping = False
        self._start(raw=False)
        self._thread = threading.Thread(target=self._relay, daemon=True)
        self._thread.start()

    def close(self):
        self._stopping = True
        self._thread.join()

    def image(self):
        return (self.folder / "flash").read_bytes()

    def files(self):
        return files_in(self.image())

    def writes(self):
        """Each write to the flash so far, erases included, as its place and its bytes."""
        journal, at = (self.folder / "journal").read_bytes(), 0
        while at < len(journal):
            start, length = struct.unpack_from("<II", journal, at)
            yield start, journal[at + 8 : at + 8 + length]
            at += 8 + length

    def is_playing(self):
        """Whether another frame comes."""
        lamps = self.folder / "lamps"
        seen, deadline = lamps.stat().st_size, time.monotonic() + 10
        while lamps.stat().st_size == seen and time.monotonic() < deadline:
            time.sleep(0.01)
        return lamps.stat().st_size > seen

    def _start(self, raw):
        # A Pico is back in the raw REPL once boot.py is through. This one must be told then.
        setup = self._setup | {"raw": raw, "started": _STARTED.decode() * raw}
        (self.folder / "setup.json").write_text(json.dumps(setup))
        # Not -i: after a failed start that would give a REPL on this computer's own root.
        start = "import os, pico_boot; os.putenv('MICROPYINSPECT', '1')"
        self._process = subprocess.Popen(
            [self._program, "-X", "heapsize=400K", "-c", start],
            cwd=self.folder,
            env={"MICROPYPATH": str(self.folder)},
            stdin=self._input,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            bufsize=0,
        )

    def _relay(self):
        tail = b""
        with contextlib.ExitStack() as ending:
            for descriptor in (self._near, self._far, self._input, self._to_input):
                ending.callback(os.close, descriptor)
            ending.callback(self._end)
            while not self._stopping:
                output = self._process.stdout
                ready = select.select([self._near, output], [], [], 0.02)[0]
                if output in ready:
                    if data := output.read(4096):
                        tail = (tail + data)[-4:]
                        os.write(self._near, data.replace(_STARTED, b""))
                        os.write(self._to_input, b"\x01" * data.count(_STARTED))
                    else:
                        self._end()
                        self._start(raw=tail == b"OK\r\n")
                        os.write(self._near, b"MPY: soft reboot\r\n")
                elif ready and not self._pass_on(os.read(self._near, 4096)):
                    return

    def _pass_on(self, data):
        if self.pull_plug_after is not None:
            self.pull_plug_after -= len(data)
            if self.pull_plug_after < 0:
                return False
        os.write(self._to_input, self.garble(data) if self.garble else data)
        return True

    def _end(self):
        self._process.kill()
        self._process.wait()
        self._process.stdout.close()
