"""Finds the Pico's serial port, and words why a port will not open."""

import argparse
import errno
import sys

import serial
from serial.tools import list_ports

from host_sim.core.errors import InputError
from host_sim.core.words.text import Text

_RASPBERRY_PI = 0x2E8A
_MICROPYTHON = 0x0005

INSTALL_MICROPYTHON = Text(
    "hold BOOTSEL while you plug the Pico in, and copy the UF2 file from "
    "micropython.org/download onto its drive"
)


def add_port_option(parser: argparse._ActionsContainer) -> None:
    """Give a command `--port`."""
    parser.add_argument(
        "--port", metavar="PORT", help="such as /dev/ttyACM0 or COM3 (default: the only Pico)"
    )


def find_pico() -> str:
    """The port of the one Pico with MicroPython. It goes by USB ids, and opens nothing."""
    makers = [port for port in list_ports.comports() if port.vid == _RASPBERRY_PI]
    picos = sorted(port.device for port in makers if port.pid == _MICROPYTHON)
    if len(picos) == 1:
        return picos[0]
    if picos:
        raise InputError(
            "{count} Picos are connected ({ports}): choose one with --port",
            count=len(picos),
            ports=", ".join(picos),
        )
    if makers:
        raise InputError(
            "the Raspberry Pi device at {port} does not run MicroPython: {advice}",
            port=makers[0].device,
            advice=INSTALL_MICROPYTHON,
        )
    raise InputError(
        "no Pico found: connect it with a USB cable that carries data, or name it with --port; "
        "if it has no MicroPython yet, {advice}",
        advice=INSTALL_MICROPYTHON,
    )


def why_closed(port: str) -> InputError:
    """What to tell the user about a port that mpremote, which drops the cause, cannot open."""
    try:
        serial.serial_for_url(port, exclusive=True).close()
    except (OSError, ValueError) as error:
        return InputError("{port}: {cause}", port=port, cause=_cause(error))
    return InputError("{port}: the port was busy for a moment: try again", port=port)


def _cause(error: Exception) -> Text:
    code = getattr(error, "errno", None)
    if sys.platform == "win32":
        # pyserial gives only the text here, and Windows denies access to a port that is in use.
        code = errno.EBUSY if "PermissionError" in str(error) else errno.ENOENT
    if code in (errno.EBUSY, errno.EAGAIN):
        return Text("the port is busy: close the program that uses it, such as Thonny or mpremote")
    if code in (errno.EACCES, errno.EPERM):
        return Text(
            "no permission to use the port: join the group that owns it, on most Linux systems "
            "with `sudo usermod -aG dialout $USER`, then log in again"
        )
    if code == errno.ENOENT:
        return Text("no such port: leave out --port to have the Pico found")
    return Text("this is not a serial port: leave out --port to have the Pico found")
