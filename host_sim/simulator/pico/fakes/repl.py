"""The two REPLs on the USB port: the one for people, and the raw one for tools such as mpremote.

A desktop MicroPython's own REPL would stop the virtual clock, and with it all timers.
"""

import sys

from . import link
from .link import call

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_CTRL_A, _CTRL_B, _CTRL_C, _CTRL_D, _CTRL_E = "\x01\x02\x03\x04\x05"
_WINDOW = 0x4000  # how many bytes a tool may paste before it must wait for more room
_INDENT = "    "
_history: list[str] = []


class Interruptible:
    """Within this, Ctrl-C raises KeyboardInterrupt. Outside it is a character like any other."""

    def __enter__(self) -> None:
        # `ask` serves no interrupt, which must not be raised in here.
        link.ask(link.USB_INTERRUPT_KEY, ord(_CTRL_C), 0, b"")

    def __exit__(self, *_: object) -> None:
        link.ask(link.USB_INTERRUPT_KEY, -1, 0, b"")


def run(main: "dict[str, Any]") -> None:
    """Serve the port until Ctrl-D, which raises SystemExit."""
    while True:
        is_raw = call(link.USB_RAW, link.KEEP)
        (_serve_tool if is_raw else _serve_person)(main)
        call(link.USB_RAW, not is_raw)


def write(text: str) -> None:
    """Send something to the port, and not to the simulator's console."""
    call(link.USB_WRITE, 0, 0, text.encode())


def input(prompt: str = "") -> str:
    """The built-in function. Without a port it waits for ever, as on a Pico."""
    print(prompt, end="")
    line, last_key = _edited("")
    if last_key == _CTRL_D:
        raise EOFError
    return line


def _read(most: int) -> str:
    """The next characters. A control character ends them, unless it is a newline."""
    while not call(link.USB_WAIT):
        pass
    buffer = bytearray(most + 3)  # with room for the rest of a character
    return bytes(buffer[: call(link.USB_READ, most, 0, buffer)]).decode()


def _read_until(keys: str, window: int = 0) -> tuple[str, str]:
    """The text up to one of those keys, and that key. The sender is told of each window read."""
    parts: list[str] = []
    count = 0
    while not parts or parts[-1][-1] not in keys:
        parts.append(_read(1024))
        count += len(parts[-1].encode())
        if window and count >= window:
            count -= window
            write(_CTRL_A)
    text = "".join(parts)
    return text[:-1], text[-1]


def _execute(source: str, mode: str, main: "dict[str, Any]", after_output: str = "") -> None:
    try:
        try:
            with Interruptible():
                exec(compile(link.with_turns(source), "<stdin>", mode), main)
        finally:
            write(after_output)
    except link.ends_a_program as error:
        link.print_traceback(error)
    finally:
        write(after_output)


def _serve_tool(main: "dict[str, Any]") -> None:
    """The raw REPL, until Ctrl-B. An answer is the output and the error, each ended by Ctrl-D."""
    write("raw REPL; CTRL-B to exit\r\n>")
    while True:
        source, key = _read_until(_CTRL_A + _CTRL_B + _CTRL_C + _CTRL_D)
        if key == _CTRL_B:
            write("\r\n")
            return
        if key == _CTRL_C:
            continue
        if key == _CTRL_D:
            write("OK" if source else "OK\r\n")
            if not source:
                raise SystemExit
        elif source == _CTRL_E + "A":  # the tool asks to paste, which is quicker
            write("R\x01" + chr(_WINDOW & 255) + chr(_WINDOW >> 8))
            source, key = _read_until(_CTRL_C + _CTRL_D, _WINDOW)
            write(_CTRL_D)
        else:
            write("raw REPL; CTRL-B to exit\r\n>")
            continue
        _execute(source if key == _CTRL_D else "raise KeyboardInterrupt", "exec", main, _CTRL_D)
        write(">")


def _serve_person(main: "dict[str, Any]") -> None:
    """The prompt `>>>`, until Ctrl-A."""
    key = _CTRL_B
    while key != _CTRL_A:
        if key == _CTRL_B:
            about: "Any" = sys.implementation
            version = ".".join(str(number) for number in about.version[:3])
            write(f"MicroPython v{version}; {about._machine}, simulated\r\n")
        source, key = _statement()
        if key == _CTRL_D:
            raise SystemExit
        if key == _CTRL_E:
            write("paste mode; Ctrl-C to cancel, Ctrl-D to finish\r\n=== ")
            source, last_key = _read_until(_CTRL_C + _CTRL_D)
            write(source.replace("\r", "\r\n=== ") + "\r\n")
            _execute(source if last_key == _CTRL_D else "", "exec", main)
        elif key == "\r" and source.strip():
            _execute(source, "single", main)


def _statement() -> tuple[str, str]:
    """As many lines as a statement takes, and the key that ended the last."""
    write(">>> ")
    source, key = _edited("")
    line, is_block = source, False
    while key == "\r":
        opens = line.rstrip().endswith(":")
        is_block = bool(line.strip()) and (is_block or opens or line.startswith("@"))
        brackets = sum(source.count(pair[0]) - source.count(pair[1]) for pair in ("()", "[]", "{}"))
        if not (is_block or line.endswith("\\") or (brackets > 0 and line.strip())):
            break
        write("... ")
        line, key = _edited(line[: len(line) - len(line.lstrip())] + _INDENT * opens)
        source += "\n" + line
    return source, key


def _edited(line: str) -> tuple[str, str]:
    """A line as it is typed, with Backspace and the arrows for earlier lines, and its last key."""
    write(line)
    back = 0  # how far in the history
    while (key := _read(1)) not in "\r" + _CTRL_C + ("" if line else "\x01\x02\x04\x05"):
        before = line
        if key == "\x1b":
            arrow = _read(1) + _read(1)
            back = max(0, min(len(_history), back + (arrow == "[A") - (arrow == "[B")))
            line = _history[-back] if back else ""
        elif key in "\x08\x7f":
            line = line[: -1 if line.strip() else -len(_INDENT)]
        elif key >= " ":
            line += key
        kept = len(before) if line.startswith(before) else 0
        write("\b \b" * (len(before) - kept) + line[kept:])
    write("\r\n")
    if line.strip():
        _history[:] = _history[-7:] + [line]
    return line, key
