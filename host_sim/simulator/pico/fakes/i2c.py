"""`machine.I2C`."""

import struct

from . import link
from .lacking import lacks
from .link import call
from .pin import Pin, number_of

_USUAL_SDA = (4, 6)  # by block; SCL is the next pin


class I2C(lacks("I2C", "init deinit start stop readinto write")):  # type: ignore[misc]
    """One of the two I2C blocks. A transfer always ends with a stop."""

    def __init__(
        self,
        id: int = 0,
        freq: int = 400_000,
        *,
        scl: "Pin | int | None" = None,
        sda: "Pin | int | None" = None,
        timeout: int = 50_000,
    ) -> None:
        self._block = id
        usual = _USUAL_SDA[id % 2]
        pins = (
            number_of(usual if sda is None else sda),
            number_of(usual + 1 if scl is None else scl),
        )
        call(link.I2C_OPEN, 0, 0, struct.pack("<5i", id, pins[0], pins[1], freq, timeout))

    def scan(self) -> list[int]:
        """The addresses that answer."""
        found = []
        for address in range(0x08, 0x78):
            try:
                self.writeto(address, b"")
                found.append(address)
            except OSError:
                pass
        return found

    def readfrom_into(self, addr: int, buf: bytearray, stop: bool = True) -> None:
        """Read from a device."""
        call(link.I2C_READ, self._block, addr, buf)

    def readfrom(self, addr: int, nbytes: int, stop: bool = True) -> bytes:
        """Read that many bytes."""
        buffer = bytearray(nbytes)
        self.readfrom_into(addr, buffer)
        return bytes(buffer)

    def writeto(self, addr: int, buf: "bytes | str", stop: bool = True) -> int:
        """Write to a device."""
        data = buf.encode() if isinstance(buf, str) else buf
        return call(link.I2C_WRITE, self._block, addr, data)

    def writevto(self, addr: int, vector: list[bytes], stop: bool = True) -> int:
        """Write several buffers as one."""
        return self.writeto(addr, b"".join(bytes(part) for part in vector))

    def writeto_mem(self, addr: int, memaddr: int, buf: bytes, *, addrsize: int = 8) -> None:
        """Write to a device's registers."""
        self.writeto(addr, memaddr.to_bytes(addrsize // 8, "big") + bytes(buf))

    def readfrom_mem(self, addr: int, memaddr: int, nbytes: int, *, addrsize: int = 8) -> bytes:
        """Read that many of its registers."""
        self.writeto_mem(addr, memaddr, b"", addrsize=addrsize)
        return self.readfrom(addr, nbytes)

    def readfrom_mem_into(
        self, addr: int, memaddr: int, buf: bytearray, *, addrsize: int = 8
    ) -> None:
        """Read its registers into a buffer."""
        buf[:] = self.readfrom_mem(addr, memaddr, len(buf), addrsize=addrsize)
