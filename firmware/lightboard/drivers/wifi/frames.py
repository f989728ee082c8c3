"""Reads a browser's WebSocket frames (RFC 6455) without allocating."""

from ...const import const

MORE, TEXT, CLOSE, PING, PONG = 0, 1, 8, 9, 10
FINAL = 0x80

_HEAD = const(6)  # the bytes of a frame's header, with its mask
_LONGEST = const(125)  # the longest payload whose length fits into that header


class Frames:
    """Takes text of up to 125 bytes. Anything larger or malformed reads as CLOSE.

    What `feed` has completed lies in `payload[start:end]`, until it is fed again.
    """

    def __init__(self) -> None:
        self.payload = bytearray(2 * _LONGEST)  # a ping may come between the parts of a text
        self.start = self.end = 0
        self.wanted = _HEAD  # bytes, up to the end of the head or of the frame
        self._head = bytearray(_HEAD)
        self._at = 0  # the bytes of this frame that have been read
        self._text = 0  # the bytes of an unfinished text
        self._is_in_text = False

    def feed(self, data: bytes | bytearray, count: int) -> int | None:
        """Take up to `wanted` bytes. Returns the kind of frame they end: MORE for an open text."""
        head, at = self._head, self._at
        for index in range(count):
            if at < _HEAD:
                head[at] = data[index]
            else:
                self.payload[self._text + at - _HEAD] = data[index] ^ head[2 + (at - _HEAD) % 4]
            at += 1
        kind, length = head[0] & ~FINAL, head[1] ^ 0x80
        if at >= 2 and not self._allows(kind, length):
            return CLOSE
        self._at, self.wanted = at, _HEAD - at if at < _HEAD else _HEAD + length - at
        if self.wanted:
            return None
        self._at, self.wanted = 0, _HEAD
        self.start, self.end = self._text if kind >= CLOSE else 0, self._text + length
        if kind >= CLOSE:
            return kind
        self._is_in_text = head[0] < FINAL
        self._text = self.end if self._is_in_text else 0
        return MORE if self._is_in_text else TEXT

    def _allows(self, kind: int, length: int) -> bool:
        if CLOSE <= kind <= PONG:
            return self._head[0] >= FINAL and length <= _LONGEST
        return kind == (MORE if self._is_in_text else TEXT) and self._text + length <= _LONGEST
