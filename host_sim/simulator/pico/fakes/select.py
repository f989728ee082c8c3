"""As much of `select` as the server uses: asking the listener without waiting."""

from . import link
from .lacking import lacking, lacks

POLLIN = 1

globals().update(lacking("select", "select"))


class poll(lacks("poll", "modify poll unregister")):  # type: ignore[misc]  # noqa: N801
    """Watches one listener."""

    def register(self, listener: object, events: int) -> None:
        """Name it."""
        self._ready = ((listener, events),)

    def ipoll(self, timeout: int) -> tuple[tuple[object, int], ...]:
        """The listener, if someone waits to be accepted."""
        if timeout:
            raise ValueError("waiting would stop the game")
        return self._ready if link.call(link.TCP_POLL) else ()
