"""Points in time. They wrap at 2^30 ms, so their type allows no plain arithmetic."""

from time import ticks_add, ticks_diff

from .const import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable
    from time import _TicksMs as Ticks  # type: ignore[attr-defined]
else:
    Ticks = int

__all__ = ["Alarm", "Ticks", "ticks_add", "ticks_diff"]


class Alarm:
    """Calls one function after some time. Whoever sets it need not know what time it is."""

    def __init__(self) -> None:
        self._action: "Callable[[], object] | None" = None
        self._ms = 0
        self._since: Ticks | None = None

    def set(self, ms: int, action: "Callable[[], object]") -> None:
        """Replace any earlier alarm. The time counts from the next `ring_if_due`."""
        self._action, self._ms, self._since = action, ms, None

    def cancel(self) -> None:
        """Drop the alarm, if one is set."""
        self._action = None

    def ring_if_due(self, now: Ticks) -> bool:
        """Returns whether it has called the function."""
        if self._since is None:
            self._since = now
        if not self._action or ticks_diff(now, self._since) < self._ms:
            return False
        action, self._action = self._action, None
        action()
        return True
