"""Has the firmware's source tell the simulator two things, since MicroPython has no tracing.

Each loop reports its turns, so that time passes in one that never sleeps. Each `except` of
Lightboard's own package reports what it catches. The line numbers stay the same.
"""

import ast
from collections.abc import Iterator
from functools import lru_cache

# The names under which a runtime offers `fakes.caught.caught` and `fakes.link.turn`.
CAUGHT, TURN = "__caught__", "__turn__"

_DRIVERS = ("/lightboard/drivers/", "/lightboard/phones/")


@lru_cache(maxsize=1024)
def watched(source: bytes, path: str) -> bytes:
    """The source of the module that has that path on the board, with those calls put in."""
    try:
        module = ast.parse(source)
    except (SyntaxError, ValueError):  # the runtime will say what is wrong
        return source
    lines = source.splitlines(keepends=True)
    for number, column, text in sorted(_insertions(module, path), reverse=True):
        line = lines[number - 1]
        lines[number - 1] = line[:column] + text.encode() + line[column:]
    return b"".join(lines)


def _insertions(module: ast.Module, path: str) -> Iterator[tuple[int, int, str]]:
    is_ours = path.startswith("/lightboard/") and "/shims/" not in path  # Adafruit's lie there
    for node in ast.walk(module):
        if isinstance(node, ast.While):
            yield from _around(node.test, f" {TURN}() and (", ")")
        elif isinstance(node, ast.For) and not is_ours:  # ours are short, and there are many
            yield from _at_the_start(node.body)
        elif is_ours and isinstance(node, ast.ExceptHandler) and node.type and _may_swallow(node):
            yield from _around(node.type, f"{CAUGHT}(", f", {path.startswith(_DRIVERS)})")


def _at_the_start(block: list[ast.stmt]) -> Iterator[tuple[int, int, str]]:
    """A turn before a block's first statement, unless that is a loop with turns of its own."""
    first = block[0]
    if isinstance(first, ast.If):
        yield from _around(first.test, f" {TURN}() and (", ")")
    elif isinstance(first, ast.Try | ast.With):
        yield from _at_the_start(first.body)
    elif not hasattr(first, "body"):
        yield first.lineno, first.col_offset, f"{TURN}() and None; "  # the REPL prints no None


def _around(node: ast.expr, before: str, after: str) -> Iterator[tuple[int, int, str]]:
    yield node.lineno, node.col_offset, before
    yield node.end_lineno or 0, node.end_col_offset or 0, after


def _may_swallow(clause: ast.ExceptHandler) -> bool:
    ends_a_generator = getattr(clause.type, "id", "") == "StopIteration"
    return not ends_a_generator and not isinstance(clause.body[-1], ast.Raise)
