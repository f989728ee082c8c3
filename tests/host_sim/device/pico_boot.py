"""Runs in the bench's MicroPython at each start, and does what a Pico does before its REPL."""

import json
import os
import select
import struct
import sys
import time

import vfs

with open("setup.json") as file:
    setup = json.load(file)
# Opened now: once the root is replaced, nothing here can reach this computer's files.
image, journal, lamps = open("flash", "r+b"), open("journal", "ab"), open("lamps", "ab")  # noqa: SIM115
keyboard = select.poll()
keyboard.register(sys.stdin, select.POLLIN)


class Flash:
    def readblocks(self, block, buffer, offset=0):
        image.seek(block * 4096 + offset)
        image.readinto(buffer)
        if setup["unreadable"] and setup["unreadable"].encode() in bytes(buffer):
            return -5
        return 0

    def writeblocks(self, block, buffer, offset=0):
        image.seek(block * 4096 + offset)
        image.write(buffer)
        journal.write(struct.pack("<II", block * 4096 + offset, len(buffer)) + buffer)

    def ioctl(self, operation, block):
        if operation == 6:
            self.writeblocks(block, b"\xff" * 4096)
        return {4: image.seek(0, 2) // 4096, 5: 4096}.get(operation, 0)


class Machine:
    """Pads on which nothing is pressed, and lamps that note each frame."""

    class Pin:
        OUT = 1

        def __init__(self, *args, **kwargs):
            pass

        def value(self):
            return 1

    class I2C(Pin):
        def readfrom_into(self, address, buffer):
            buffer[0] = 0xF0

        def writeto(self, address, buffer):
            pass

    def bitstream(*args):
        lamps.write(b".")


class Module:
    def __init__(self, real, **changes):
        self.real = real
        for name in changes:
            setattr(self, name, changes[name])

    def __getattr__(self, name):
        return getattr(self.real, name)


def sleep_ms(ms):
    if keyboard.poll(ms) and sys.stdin.read(1) == "\x03":
        raise KeyboardInterrupt


files = vfs.VfsPosix(os.getcwd() + "/root") if setup["folder_as_root"] else None
vfs.umount("/")
vfs.mount(files or vfs.VfsLfs2(Flash(), progsize=256), "/")
os.chdir("/")
sys.path[:] = [""]
about = Module(sys.implementation, **setup["implementation"])
sys.modules["sys"] = Module(sys, platform=setup["platform"], implementation=about)
sys.modules["time"] = Module(time, sleep_ms=sleep_ms)
sys.modules["machine"] = Machine

if not setup["raw"] and "main.py" in os.listdir("/"):
    try:
        with open("/main.py") as file:
            exec(file.read(), {"__name__": "__main__"})
    except BaseException as error:
        sys.print_exception(error)
