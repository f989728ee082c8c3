"""The address at which phones can join, as text and as a QR code."""

from functools import cache

import segno

from host_sim.core.words.text import Text

TITLE = Text("Join with a phone")

_QUIET_ZONE = 2  # half the standard's, which phones read and a terminal has room for


@cache
def qr_code(url: str) -> list[list[bool]]:
    """Row by row, whether each square is dark."""
    rows = segno.make_qr(url, error="L").matrix_iter(border=_QUIET_ZONE)
    return [[bool(square) for square in row] for row in rows]
