"""MicroPython's `const`, in a form that CPython can import too.

The compiler puts the value of a private `_NAME = const(...)` in place, so that it takes no heap.
With `TYPE_CHECKING = const(False)` it drops the imports of types, whose names would stay for good.
"""


def const(value: int) -> int:
    """The value itself."""
    return value
