"""When garbage is collected. No other module decides that.

A collection takes a Pico about 28 ms. Left to itself, MicroPython would start one in the middle of
a slice of work, and the pads would go unread for too long.
"""

import gc

from .const import const

# How much garbage a pass leaves, in shares.
SLICE = 1
PHONE_MESSAGE = 8

_DUE = const(24)
_BYTES_WHILE_LOADING = const(24_000)


def start_loading() -> None:
    """Collect often from now on, so that the code that is loaded lies close together.

    Otherwise it would lie all over the heap, and leave no gap for the 1.2 KB of an open file.
    """
    gc.threshold(_BYTES_WHILE_LOADING)


def end_loading() -> None:
    """Leave the collections to `Collector`."""
    gc.threshold(-1)
    gc.collect()


class Collector:
    """Collects in a pass of its own, after enough slices of work."""

    def __init__(self) -> None:
        self.garbage = 0  # the shares since the last collection

    def collect_if_due(self, keys_are_up: bool) -> bool:
        """Returns whether it has collected. It waits a while for all keys to be up."""
        if self.garbage < (_DUE if keys_are_up else 2 * _DUE):
            return False
        self.garbage = 0
        gc.collect()
        return True
