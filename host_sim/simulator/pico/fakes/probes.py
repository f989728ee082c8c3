"""What the simulator asks of a paused Lightboard, as a debug probe would."""

import gc
import sys

from . import link

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

STATUS, OFFERS, HAND, RESULT, RECORD = range(5)

_BYTES_WHILE_LOADING = 2000


def _load_narrator(board: "Any") -> None:
    """A board without phones loads it only for us. Collecting often keeps it in one piece."""
    gc.collect()
    gc.threshold(_BYTES_WHILE_LOADING)  # type: ignore[attr-defined]
    board.status()
    gc.threshold(-1)  # type: ignore[attr-defined]
    gc.collect()


def answers(main: "dict[str, Any]", probe: int, seat: int) -> "Iterable[Any]":
    """The lines of the record, or else one answer. There is none before there is a board."""
    link.turns = link.looks = 0  # no time may pass in a probe
    board = main.get("board") if "lightboard.board" in sys.modules else None
    if not board:
        return ()
    if "lightboard.narrator" not in sys.modules:
        _load_narrator(board)
    if probe == STATUS:
        return (board.status(),)
    if probe in (OFFERS, HAND):
        return (board.offers(seat) if probe == OFFERS else board.hand(seat),)
    record = board.table and board.table.saves.record
    if not record:
        return ()
    return (record.game.result(),) if probe == RESULT else record.lines()
