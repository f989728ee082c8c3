"""Work that takes long is a generator, and the main loop runs one slice of it in a pass."""

from .const import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    Slices = Iterator[None]


def run_slice(work: "Iterator[object]") -> bool:
    """Returns whether more is to come. Before MicroPython 1.25, `next` takes no default."""
    for _ in work:
        return True
    return False
