"""What the board's `hard` bot picks in every position at once, to the last bit.

Asking the bot millions of times would take days. Its search gives a position the same value
whatever led there, so this reads its table and runs its own integer simplex, compiled, once for
each position. The tests and the benchmark compare the outcome with the bot itself.
"""

from typing import Any

import numba
import numpy as np

from host_sim.analysis.solver.compiled import allow_in_compiled_code
from host_sim.analysis.solver.space import Array, Deals, Space
from lightboard.games.reststrom.bots import simplex, table_file
from lightboard.games.reststrom.bots.positions import LOCK, WON, mirror_deal, mirror_standing
from lightboard.games.reststrom.bots.table_file import (
    BLOCKS,
    PAGE_DATA,
    POINTER_STEP,
    SMALLEST_HAND,
    WIDE_BLOCK,
)

allow_in_compiled_code(
    simplex.two_by_two,
    simplex.small_value,
    simplex._minors,
    simplex.start,
    simplex.pivot,
    simplex.value,
    simplex.weight,
    simplex._tightest_line,
    simplex._eliminate,
)


def hard_policy(space: Space, table: bytes) -> Array:
    """The bot's weights as [deal, standing, chip]. Its rounding tells the base colours apart."""
    seen = (space.final_values() * simplex.ONE).astype(np.int16)
    stored = np.flatnonzero(space.deals.size >= SMALLEST_HAND)
    seen[stored, WON + 1 :] = stored_values(space, table)
    policy = np.zeros((*seen.shape, 8), np.uint16)
    _compiled_search(space.deals, space.after, space.reached, seen, policy)
    return policy


def stored_values(space: Space, table: bytes) -> Array:
    """What a table says of each deal of five chips or more, in each unfinished standing."""
    data = np.frombuffer(table, np.uint8).reshape(-1, PAGE_DATA + 2)[:, :PAGE_DATA].ravel()
    words = data.view("<u2").astype(np.int64)
    deals = space.deals.keys[space.deals.size >= SMALLEST_HAND].tolist()
    locked = np.array(deals) >= LOCK
    own = words[[table_file.column_word(deal) for deal in deals]]
    mirrored = words[[table_file.column_word(mirror_deal(deal)) for deal in deals]]
    widened = np.array([table_file.widen(byte) for byte in range(256)])

    values = []
    for standing in space.standings[WON + 1 :]:
        sign, columns = 1, own
        if standing < mirror_standing(standing):
            sign, columns, standing = -1, mirrored, mirror_standing(standing)
        # For positions that play never reaches, the pointers may lead anywhere, even past the end
        # of the file.
        row = words[table_file.row_word(space.rules.hands == "once", standing)] * POINTER_STEP
        blocks = columns >> 12
        starts = words.take(row // 2 + blocks + BLOCKS * locked, mode="clip") * POINTER_STEP
        places = starts + (columns & 0xFFF)
        wide = words.take(places // 2, mode="clip") - simplex.ONE
        narrow = widened[data.take(places, mode="clip")]
        values.append(sign * np.where(blocks == WIDE_BLOCK, wide, narrow))
    return np.transpose(values)


def _search(deals: Deals, after: Array, reached: Array, seen: Array, policy: Array) -> None:
    """Solve every round as the bot does, smallest hands first, on the values that it sees."""
    payoffs: Any = np.zeros(64, np.int64)
    tableau: Any = np.zeros(simplex.TABLEAU_SIZE, np.int64)
    labels: Any = np.zeros(simplex.LABELS_SIZE, np.int64)
    for deal in range(1, len(seen)):
        rows, columns = deals.choices[deal, 0], deals.choices[deal, 1]
        for standing in range(len(after)):
            if not reached[deal, standing]:
                continue
            for row in range(rows):
                for column in range(columns):
                    following = after[standing, deals.effect[deal, row, column]]
                    next_deal = deals.after[deal, row, column]
                    payoffs[row * columns + column] = seen[next_deal, following]
            simplex.start(tableau, labels, payoffs, rows, columns)
            for _ in range(simplex.MAX_PIVOTS):
                if not simplex.pivot(tableau, labels, rows, columns):
                    break
            for row in range(rows):
                weight = simplex.weight(tableau, labels, rows, columns, row)
                policy[deal, standing, deals.chips[deal, 0, row]] = weight
            if deals.size[deal] < SMALLEST_HAND:
                if rows > 3 or columns > 3:
                    seen[deal, standing] = simplex.value(tableau, rows, columns)
                else:
                    seen[deal, standing] = simplex.small_value(
                        payoffs[: rows * columns], rows, columns
                    )


# The compiled code is not cached, since numba would miss a change to the firmware's simplex.
_compiled_search: Any = numba.njit(_search)
