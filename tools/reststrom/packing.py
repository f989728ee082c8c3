"""Packs blocks of values that have gaps, such that each value can still be read by seeking.

Two fifths of a table's places are for positions to which play never comes. Nobody reads those
gaps, so the values of other blocks can lie in them.
"""

import numpy as np

from host_sim.analysis.solver.space import Array

GAP = -1


def gathering_order(blocks: Array) -> list[int]:
    """An order for the places of equally long blocks that makes their gaps few and long.

    It begins with the place that most blocks leave open, and always goes on to the one whose gaps
    are most alike.
    """
    gaps = blocks == GAP
    left: list[int] = np.argsort(-gaps.sum(axis=0), kind="stable").tolist()
    order = left[:1]
    left = left[1:]
    while left:
        differences = (gaps[:, left] != gaps[:, order[-1:]]).sum(axis=0)
        order.append(left.pop(int(np.argmin(differences))))
    return order


def merge(blocks: Array) -> list[tuple[list[int], Array]]:
    """Merge blocks that agree outside their gaps. Returns each with those that it replaces."""
    merged = np.full(blocks.shape, GAP)
    users: list[list[int]] = []
    for number, block in enumerate(blocks):
        if (block != GAP).any():
            # The first row not yet in use is blank, so it always fits.
            known = merged[: len(users) + 1]
            fits = (known == block) | (known == GAP) | (block == GAP)
            first = int(np.argmax(fits.all(axis=1)))
            merged[first] = np.maximum(merged[first], block)
            if first == len(users):
                users.append([])
            users[first].append(number)
    return list(zip(users, merged, strict=False))


def interleave(blocks: list[Array], step: int) -> tuple[bytes, list[int]]:
    """Lay blocks of bytes over each other: the fullest first, each as early as it fits.

    Returns the bytes, and where each block starts. That is always a multiple of `step`.
    """
    body = np.full(sum(len(block) + step for block in blocks), GAP, np.int16)
    starts, end = [0] * len(blocks), 0
    for number in np.argsort([-(block != GAP).sum() for block in blocks], kind="stable"):
        block = blocks[number]
        places = np.flatnonzero(block != GAP)
        fitting = np.arange(0, end + step, step)  # the last lies past the end, and always fits
        for place in places:
            found = body[fitting + place]
            fitting = fitting[(found == GAP) | (found == block[place])]
        starts[number] = start = int(fitting[0])
        body[start + places] = block[places]
        end = max(end, start + int(places[-1]) + 1)
    return np.maximum(body[:end], 0).astype("u1").tobytes(), starts
