"""A pseudo-terminal that stands for the virtual Pico's USB cable."""

import os
from contextlib import suppress
from typing import Self

from host_sim.simulator.pico.usb import Usb


class SerialPort:
    """Programs open `name` as they would a Pico's port. Only this user can."""

    def __init__(self, usb: Usb) -> None:
        import tty  # Windows has none, and no MicroPython either

        self._usb = usb
        # The far end stays open here too, so that the port outlives each program that uses it.
        self._near, self._far = os.openpty()
        tty.setraw(self._far)
        os.fchmod(self._far, 0o600)
        os.set_blocking(self._near, False)
        self.name = os.ttyname(self._far)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        os.close(self._near)
        os.close(self._far)

    def fileno(self) -> int:
        """For `select`: it is ready when the computer has sent something."""
        return self._near

    def exchange(self) -> None:
        """Move what waits in either direction, and never wait for more."""
        with suppress(BlockingIOError):
            while data := os.read(self._near, 1 << 16):
                self._usb.receive(data)
        with suppress(BlockingIOError):
            while waiting := self._usb.to_computer:
                del waiting[: os.write(self._near, waiting)]
