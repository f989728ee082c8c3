"""As much of lwIP's `socket` as the server uses. One that would block is refused."""

from . import link
from .lacking import lacking, lacks
from .link import call

SOL_SOCKET, SO_REUSEADDR, IPPROTO_TCP, TCP_NODELAY = 1, 4, 6, 64

globals().update(lacking("socket", "getaddrinfo"))

_Lacks = lacks(
    "socket", "connect makefile read readline recv recvfrom send sendall sendto settimeout"
)


class socket(_Lacks):  # type: ignore[misc, valid-type]  # noqa: N801
    """The listener, or a connection, which the radio knows by its number."""

    def __init__(self) -> None:
        self._number = 0
        self._port = 0
        self._blocks = True

    def setsockopt(self, level: int, option: int, _value: int) -> None:
        """Both options are taken as given."""
        if (level, option) not in ((SOL_SOCKET, SO_REUSEADDR), (IPPROTO_TCP, TCP_NODELAY)):
            raise ValueError("no such option")

    def setblocking(self, blocks: bool) -> None:
        """Say whether calls may wait."""
        self._blocks = blocks

    def bind(self, address: tuple[str, int]) -> None:
        """Choose the port."""
        self._port = address[1]

    def listen(self, _backlog: int) -> None:
        """Let phones connect."""
        call(link.TCP_LISTEN, self._port)

    def accept(self) -> "tuple[socket, None]":
        """The next connection."""
        connection = socket()
        connection._number = self._call(link.TCP_ACCEPT, 0, b"")
        return connection, None

    def readinto(self, buffer: bytearray, most: int) -> int | None:
        """Read what has come. Gives None for nothing yet, and 0 for the end."""
        count = self._call(link.TCP_READ, min(most, len(buffer)), b"")
        return None if count < 0 else call(link.TCP_FETCH, self._number, count, buffer)

    def write(self, data: bytes, most: int = 1 << 16) -> int | None:
        """Queue what the connection has room for. Gives None for nothing."""
        return self._call(link.TCP_WRITE, most, data) or None

    def close(self) -> None:
        """End the connection."""
        call(link.TCP_CLOSE, self._number)

    def _call(self, what: int, count: int, data: bytes) -> int:
        if self._blocks:
            raise ValueError("a blocking socket would stop the game")
        return call(what, self._number, count, data)
