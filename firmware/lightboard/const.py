"""MicroPython's `const`, in a form that CPython can import too.

The compiler puts the value of a private `_NAME = const(...)` in place, so that it takes no heap.
With `TYPE_CHECKING = const(False)` it drops the imports of types, whose names would stay for good.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeVar

    T = TypeVar("T")


def const(value: "T") -> "T":
    """The value itself."""
    return value
