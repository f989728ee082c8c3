"""Builds the tables of the board's `hard` bot: `python -m tools.reststrom.tables`."""

from itertools import product

import numpy as np

from host_sim.analysis.solver.solve import Solution, solve
from host_sim.analysis.solver.space import Array, Deals
from host_sim.analysis.solver.symmetry import rotations
from host_sim.core import shipped
from host_sim.core.files.output import write_whole
from lightboard.games.reststrom.bots import table_file
from lightboard.games.reststrom.bots.positions import LOCK, mirror_standing
from lightboard.games.reststrom.bots.simplex import ONE
from lightboard.games.reststrom.bots.table_file import (
    BLOCKS,
    HEAD_WORDS,
    PAGE_DATA,
    POINTER_STEP,
    WIDE_BLOCK,
)
from lightboard.rules.reststrom import BLACK, WHITE, Reststrom
from tools.reststrom import packing
from tools.reststrom.packing import GAP
from tools.reststrom.rule_sets import VARIANTS

# Hands of this size or more are few, so their values can take two bytes.
_WIDE_FROM = 7


def solve_for_table(variant: str) -> list[Solution]:
    """What a table holds: each of its targets, for both kinds of hands."""
    return [
        solve(*(Reststrom(variant, target, hands) for target in reversed(table_file.TARGETS)))
        for hands in ("refill", "once")
    ]


def build_table(solutions: list[Solution]) -> bytes:
    """The contents of a variant's file."""
    standings = [(solution, number) for solution in solutions for number in _stored(solution)]
    head = np.zeros(HEAD_WORDS, "<u2")
    _note_refills(head, solutions[0])

    contents, pointers = [], []  # of each block that is stored, and where the rows point to it
    for block, keys in enumerate(_blocks_of_deals(solutions[0].space.deals)):
        wide = block == WIDE_BLOCK
        codes = np.array(
            [_codes(*each, keys | lock, wide) for lock in (0, LOCK) for each in standings]
        )
        order = packing.gathering_order(codes)
        _index_columns(head, block, keys[order])
        for users, values in packing.merge(codes[:, order]):
            locks, numbers = np.divmod(users, len(standings))
            contents.append(_as_bytes(values) if wide else values)
            pointers.append((numbers, locks, block))

    body = bytearray(_padded(head.tobytes(), POINTER_STEP))
    packed, starts = packing.interleave(contents, POINTER_STEP)
    rows = np.zeros((len(standings), 2, BLOCKS), "<u2")
    for places, start in zip(pointers, starts, strict=True):
        rows[places] = (len(body) + start) // POINTER_STEP
    body += _padded(packed, POINTER_STEP)

    for (solution, number), row in zip(standings, rows, strict=True):
        once, standing = solution.space.rules.hands == "once", solution.space.standings[number]
        head[table_file.row_word(once, standing)] = len(body) // POINTER_STEP
        body += row.tobytes()
    body[: head.nbytes] = head.tobytes()
    return _paged(table_file.seal(solutions[0].space.rules.rules), bytes(body))


def _blocks_of_deals(deals: Deals) -> list[Array]:
    """The deals of each block, without the lock.

    They are grouped by the whites and blacks still held, which decide where play can come and
    how much the overload matters, and so which standings can share a block.
    """
    stored = (deals.size >= table_file.SMALLEST_HAND) & (deals.keys < LOCK)
    keys = deals.keys[stored]
    whites, blacks = (np.bitwise_count(keys & 0x101 << chip) for chip in (WHITE, BLACK))
    blocks = np.where(deals.size[stored] >= _WIDE_FROM, WIDE_BLOCK, 1 + 3 * whites + blacks)
    return [keys[blocks == block] for block in range(BLOCKS)]


def _index_columns(head: Array, block: int, keys: Array) -> None:
    for place, key in enumerate(keys.tolist()):
        for deal in rotations(key):
            head[table_file.column_word(deal)] = block << 12 | place << (block == WIDE_BLOCK)


def _note_refills(head: Array, solution: Solution) -> None:
    full = solution.space.rules.rules.full_hand * 0x101
    for locked, number in product((False, True), _stored(solution)):
        (code,) = _codes(solution, number, np.array([full | LOCK * locked]), wide=True)
        head[table_file.refill_word(locked, solution.space.standings[number])] = 1 + code


def _stored(solution: Solution) -> list[int]:
    """The standings that occur with large hands, less those that the bot looks up mirrored."""
    space = solution.space
    occurs: Array = np.asarray(
        space.reached[space.deals.size >= table_file.SMALLEST_HAND].any(axis=0)
    )
    return [n for n, key in enumerate(space.standings) if occurs[n] and key >= mirror_standing(key)]


def _codes(solution: Solution, standing: int, keys: Array, wide: bool) -> Array:
    """The values of some deals, rounded as they are stored."""
    positions = solution.space.deals.number[keys], standing
    # A tiny offset settles the rounding: values such as 0 lie exactly between two codes, and the
    # last digits of a float must not decide.
    shares = (solution.values[positions] + 1) / 2 + 1.234e-7
    codes = np.rint(shares * (2 * ONE if wide else 255)).astype(np.int64)
    return np.where(solution.space.reached[positions], codes, GAP)


def _as_bytes(words: Array) -> Array:
    """Each word as its two bytes, or as two gaps."""
    return np.where(np.repeat(words, 2) == GAP, GAP, words.astype("<u2").view("u1").astype(int))


def _paged(seal: int, data: bytes) -> bytes:
    data = _padded(data, PAGE_DATA)
    pages = (data[at : at + PAGE_DATA] for at in range(0, len(data), PAGE_DATA))
    return b"".join(
        page + table_file.checksum(seal, number, sum(page)).to_bytes(2, "little")
        for number, page in enumerate(pages)
    )


def _padded(data: bytes, step: int) -> bytes:
    return data + bytes(-len(data) % step)


def main() -> None:
    """Write every variant's table to the firmware's folder."""
    for variant in VARIANTS:
        path = shipped.TABLES / str(table_file.table_name(Reststrom(variant)))
        table = build_table(solve_for_table(variant))
        write_whole({path: table})
        print(f"{path.name:13}{len(table):8,} bytes")


if __name__ == "__main__":
    main()
