"""What the simulator asks of a paused Lightboard, as a debug probe would."""

import sys

from . import link

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

STATUS, OFFERS, HAND, RESULT, RECORD = range(5)


def answers(main: "dict[str, Any]", probe: int, seat: int) -> "Iterable[Any]":
    """The lines of the record, or else one answer. There is none before there is a board."""
    link.turns = link.looks = 0  # no time may pass in a probe
    board = main.get("board") if "lightboard.board" in sys.modules else None
    if not board:
        return ()
    if probe == STATUS:
        return (board.status(),)
    if probe in (OFFERS, HAND):
        return (board.offers(seat) if probe == OFFERS else board.hand(seat),)
    record = board.table and board.table.saves.record
    if not record:
        return ()
    return (record.game.result(),) if probe == RESULT else record.lines()
