"""A virtual Pico behind its serial port, as `sim --serial` has it, but as fast as it goes."""

import queue
import select
import threading
from functools import partial

from littlefs import LittleFSError

from host_sim.core.profile import load_profile
from host_sim.device.image.flash import BLOCK_SIZE, PICO_BLOCKS, Flash
from host_sim.device.uf2_command import file_system
from host_sim.simulator.micropython.runtime import PHONES_HEAP_KB, MicroPythonRuntime
from host_sim.simulator.micropython.serial_port import SerialPort
from host_sim.simulator.pico import VirtualPico


def files_in(image):
    """Every file of a flash image. Unlike a Pico, this does not format one that is broken."""
    files = Flash(image).files()
    assert files is not None
    return files


def image_of(files, blocks=PICO_BLOCKS):
    return file_system(files, blocks * BLOCK_SIZE)


class WornFlash(Flash):
    """It cannot read a block that holds the text `unreadable`."""

    unreadable = ""

    def read(self, cfg, block, off, size):
        data = super().read(cfg, block, off, size)
        if self.unreadable and self.unreadable.encode() in data:
            raise LittleFSError(LittleFSError.Error.LFS_ERR_IO)
        return data


class Bench:
    """It runs in a thread of its own, since the test's is busy with a command."""

    def __init__(self, image, implementation=None, platform="rp2", unreadable=""):
        self.pull_plug_after = None  # bytes from the computer
        self.garble = None  # a function over the bytes from the computer
        self._flash = WornFlash(image)
        self._flash.unreadable, self._flash.changes = unreadable, []
        identity = {"platform": platform, **(implementation or {})}
        self._frames = queue.Queue(1)
        self._is_plugged = True
        port = queue.Queue()
        self._thread = threading.Thread(target=self._run, args=(identity, port), daemon=True)
        self._thread.start()
        self.port = port.get(timeout=60)

    def close(self):
        self._is_plugged = False
        self._thread.join()

    def image(self):
        return bytes(self._flash.image)

    def files(self):
        return files_in(self.image())

    def writes(self):
        """Each write to the flash so far, erases included, as its place and its bytes."""
        return self._flash.changes[:]

    def is_playing(self):
        """Whether another frame comes."""
        try:
            return all(self._frames.get(timeout=10) for _ in range(2))
        except queue.Empty:
            return False

    def _run(self, identity, names):
        runtime = partial(
            MicroPythonRuntime, from_flash=True, identity=identity, heap_kb=PHONES_HEAP_KB
        )
        pico = VirtualPico(load_profile("panel"), flash=self._flash, runtime=runtime)
        usb = pico.hardware.usb
        usb.receive = partial(self._pass_on, usb.receive)
        pico.leds.watchers.append(lambda *_: self._frames.full() or self._frames.put(True))
        with pico, SerialPort(usb) as port:
            names.put(port.name)
            while self._is_plugged:
                pico.run(20)
                if not pico.writing:
                    port.exchange()
                    select.select([port], [], [], 0.002)
                    port.exchange()

    def _pass_on(self, receive, data):
        if self.pull_plug_after is not None:
            self.pull_plug_after -= len(data)
            self._is_plugged &= self.pull_plug_after >= 0
        if self._is_plugged:
            receive(self.garble(data) if self.garble else data)
