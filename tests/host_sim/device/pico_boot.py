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
        IN, OUT, OPEN_DRAIN, PULL_UP = 0, 1, 2, 1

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
    """On a Pico Ctrl-C interrupts any program. Here it interrupts one that sleeps."""
    end = time.ticks_add(time.ticks_ms(), ms)
    while keyboard.poll(max(0, time.ticks_diff(end, time.ticks_ms()))):
        if sys.stdin.read(1) == "\x03":
            raise KeyboardInterrupt


def ends_well(name):
    try:
        if name in os.listdir("/"):
            with open("/" + name) as file:
                exec(compile(file.read(), name, "exec"), program)
    except BaseException as error:
        sys.print_exception(error)
        return False
    return True


files = vfs.VfsPosix(os.getcwd() + "/root") if setup["folder_as_root"] else None
vfs.umount("/")
vfs.mount(files or vfs.VfsLfs2(Flash(), progsize=256), "/")
os.chdir("/")
sys.path[:] = [""]
about = Module(sys.implementation, **setup["implementation"])
sys.modules["sys"] = Module(sys, platform=setup["platform"], implementation=about)
sys.modules["time"] = Module(time, sleep_ms=sleep_ms, sleep=lambda s: sleep_ms(int(s * 1000)))
sys.modules["machine"] = Machine

# As ports/rp2/main.c: boot.py runs after any reset, and main.py only if boot.py has ended well.
program = {"__name__": "__main__"}
if ends_well("boot.py") and not setup["raw"]:
    ends_well("main.py")
print(setup["started"], end="")
