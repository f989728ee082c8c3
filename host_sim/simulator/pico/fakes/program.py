"""What a Pico does from a reset on: boot.py, main.py, and then the REPL."""

from . import link, repl
from .link import call

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


def run(compiled: "Callable[[str], Any]", main: "dict[str, Any]") -> None:
    """`compiled` gives a script's code, or None if there is no such script."""
    try:
        _run_scripts(compiled, main)
        call(link.ENDED)
        repl.run(main)
    except SystemExit:
        repl.write("MPY: soft reboot\r\n")
        call(link.RESET, False)


def _run_scripts(compiled: "Callable[[str], Any]", main: "dict[str, Any]") -> None:
    # After a reset from the raw REPL a tool is waiting, and so main.py is left out.
    names = ("boot.py",) if call(link.USB_RAW, link.KEEP) else ("boot.py", "main.py")
    try:
        with repl.Interruptible():
            for name in names:
                if code := compiled(name):
                    exec(code, main)
    except link.ends_a_program as error:
        link.print_traceback(error)
        if not isinstance(error, KeyboardInterrupt):
            call(link.CRASHED)
