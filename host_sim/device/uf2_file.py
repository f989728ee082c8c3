"""Reads and writes UF2, the format that a Pico's boot drive takes."""

import struct
from typing import NamedTuple

from host_sim.core.errors import InputError

PAGE = 256

_SECTOR = 4096
# Two magic words, flags, address, payload size, block number, block count, family; data; magic.
_BLOCK = struct.Struct("<8I476sI")
_MAGIC = (0x0A324655, 0x9E5D5157, 0x0AB16F30)
_HAS_FAMILY = 0x2000


class Uf2Error(InputError):
    """Why some bytes are no UF2 file for a Pico."""


class _Block(NamedTuple):
    first_magic: int
    second_magic: int
    flags: int
    address: int
    size: int
    number: int
    total: int
    family: int
    data: bytes
    last_magic: int


class Uf2(NamedTuple):
    """A program for one family of chips."""

    family: int
    pages: dict[int, bytes]  # by address
    preamble: bytes  # blocks of another family, with which a Pico 2's file may begin

    def adding(self, address: int, content: bytes) -> "Uf2":
        """This file with more to write. Address and length are whole pages."""
        more = {address + at: content[at : at + PAGE] for at in range(0, len(content), PAGE)}
        return self._replace(pages=self.pages | more)

    def encode(self) -> bytes:
        """The file. Its blocks are one sequence, since the Pico restarts after the first one."""
        # Erratum RP2040-E14: only the last sector of a file may be written in part.
        sectors = sorted({address - address % _SECTOR for address in self.pages})
        addresses = [sector + at for sector in sectors for at in range(0, _SECTOR, PAGE)]
        blocks = [self.preamble]
        for number, address in enumerate(addresses):
            header = (_HAS_FAMILY, address, PAGE, number, len(addresses), self.family)
            data = self.pages.get(address, b"\xff" * PAGE)
            blocks.append(_BLOCK.pack(*_MAGIC[:2], *header, data, _MAGIC[2]))
        return b"".join(blocks)


def decode(content: bytes) -> Uf2:
    """The program in a UF2 file."""
    if content[:8] != struct.pack("<2I", *_MAGIC[:2]):
        raise Uf2Error("this is not a UF2 file")
    if len(content) % _BLOCK.size:
        raise Uf2Error("the file is cut short")
    blocks = [_Block(*fields) for fields in _BLOCK.iter_unpack(content)]
    if any((b.first_magic, b.second_magic, b.last_magic) != _MAGIC for b in blocks):
        raise Uf2Error("the file is damaged")
    family = blocks[-1].family
    start = next(index for index, block in enumerate(blocks) if block.family == family)
    program = blocks[start:]
    if any((b.flags, b.size, b.address % PAGE) != (_HAS_FAMILY, PAGE, 0) for b in program):
        raise Uf2Error("this UF2 file is not for a Pico")
    numbering = [(block.family, block.number, block.total) for block in program]
    if numbering != [(family, number, len(program)) for number in range(len(program))]:
        raise Uf2Error("the file is cut short, or joined from several")
    pages = {block.address: block.data[:PAGE] for block in program}
    return Uf2(family, pages, content[: start * _BLOCK.size])
