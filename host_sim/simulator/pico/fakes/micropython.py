"""`micropython`. A real MicroPython puts its own functions for the heap in place of these."""

from . import link
from .interrupts import schedule  # noqa: F401
from .lacking import lacking

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

OF_THE_HEAP = "RingIO heap_lock heap_unlock mem_info opt_level qstr_info stack_use"

globals().update(lacking("micropython", OF_THE_HEAP + " asm_thumb"))


def const(expr: "Any") -> "Any":
    """Only the compiler makes something of this."""
    return expr


native = viper = const


def alloc_emergency_exception_buf(size: int) -> None:
    """The simulator needs none."""


def kbd_intr(chr: int) -> None:
    """Choose the character that interrupts a program, or -1 for none."""
    link.call(link.USB_INTERRUPT_KEY, chr)
