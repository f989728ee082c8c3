"""Points in time. They wrap at 2^30 ms, so their type allows no plain arithmetic."""

from time import ticks_add, ticks_diff

from .const import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from time import _TicksMs as Ticks  # type: ignore[attr-defined]
else:
    Ticks = int

__all__ = ["Ticks", "ticks_add", "ticks_diff"]
