"""Makes the firmware's `except` clauses tell what they catch, since MicroPython has no tracing."""

import ast
from functools import cache
from pathlib import Path

from host_sim.core import shipped

WATCHER = "__caught__"  # the name under which a runtime offers `fakes.caught.caught`


@cache
def watched_source(path: Path) -> bytes:
    """A module's source, with the watcher around the classes of each `except` that swallows.

    The line numbers stay the same.
    """
    source = path.read_bytes()
    if b"except" not in source or not path.is_relative_to(shipped.PACKAGE):
        return source
    lines = source.splitlines(keepends=True)
    in_driver = path.relative_to(shipped.PACKAGE).parts[0] in ("drivers", "phones")
    for node in ast.walk(ast.parse(source, path)):
        if isinstance(node, ast.ExceptHandler) and (kinds := node.type) and _may_swallow(node):
            _insert(lines, kinds.end_lineno or 0, kinds.end_col_offset or 0, f", {in_driver})")
            _insert(lines, kinds.lineno, kinds.col_offset, f"{WATCHER}(")
    return b"".join(lines)


def _may_swallow(clause: ast.ExceptHandler) -> bool:
    ends_a_generator = getattr(clause.type, "id", "") == "StopIteration"
    return not ends_a_generator and not isinstance(clause.body[-1], ast.Raise)


def _insert(lines: list[bytes], number: int, column: int, text: str) -> None:
    line = lines[number - 1]
    lines[number - 1] = line[:column] + text.encode() + line[column:]
