"""Runs the handlers of pins and timers, and what `micropython.schedule` was given."""

from . import link
from .link import ask

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

# By source: the function, its argument, and whether it is a hard interrupt.
handlers: "dict[int, tuple[Callable[[Any], object] | None, Any, bool]]" = {}
edges = bytearray(link.PINS)  # those that each pin's latest interrupt was for

# The queue is allocated in advance, since a hard interrupt may add to it.
_DEPTH = 8
_functions: "list[Any]" = [None] * _DEPTH
_arguments: "list[Any]" = [None] * _DEPTH
_added = _done = 0


def schedule(func: "Callable[[Any], object]", arg: object) -> None:
    """Have a function called as soon as no handler runs."""
    global _added
    if _added - _done == _DEPTH:
        raise RuntimeError("schedule queue full")
    _functions[_added % _DEPTH], _arguments[_added % _DEPTH] = func, arg
    _added += 1
    link.call(link.SCHEDULE)


def _serve() -> None:
    global _done
    interrupt = ask(link.INTERRUPT_BEGINS, 0, 0, b"")
    source = interrupt >> 4
    if source == link.KEYBOARD:
        raise KeyboardInterrupt
    try:
        if source < link.PINS:
            edges[source] = interrupt & 15
        if source != link.SCHEDULED:
            _run(source, *handlers[source])
        while _done < _added:
            _done += 1
            _run(source, _functions[(_done - 1) % _DEPTH], _arguments[(_done - 1) % _DEPTH], False)
    finally:
        ask(link.INTERRUPT_ENDS, 0, 0, b"")


def _run(source: int, function: "Any", argument: object, is_hard: bool) -> None:
    """As on a Pico, an error is printed and the program goes on, but without a hard handler."""
    try:
        try:
            if is_hard:
                link.lock_heap(True)
            if function:
                function(argument)
        finally:
            if is_hard:
                link.lock_heap(False)
    except Exception as error:
        if is_hard:
            handlers[source] = None, None, False
            print("Uncaught exception in IRQ callback handler")
        link.print_traceback(error)
        link.call(link.CRASHED)


link.serve_interrupt = _serve
