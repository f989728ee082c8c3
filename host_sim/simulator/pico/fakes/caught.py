"""Notes the exceptions that the firmware catches, unless it is meant to meet them."""

import sys

from . import link

# The models give these only for a fault that a run has set up: ENOSPC and littlefs's own number
# for a corrupt block; EIO, ETIMEDOUT, and a phone's reset.
_FLASH_FAULTS = (28, 84)
_DEVICE_FAULTS = (5, 110, link.ECONNRESET)
_OF_A_BAD_MESSAGE = (ValueError, TypeError)  # the clause around the reading of a phone's JSON
_OF_A_BAD_FILE = (OSError, ValueError, RuntimeError)  # the last for JSON that nests too deep

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def caught(kinds: "Any", in_driver: bool) -> "Any":
    """Note the exception in flight if that `except` clause will catch it, and return `kinds`.

    `watching.py` wraps the classes of the firmware's `except` clauses in a call of this.
    """
    error = None if in_driver and kinds == _OF_A_BAD_MESSAGE else link.exception_in_flight()
    is_caught = error is not None and isinstance(error, kinds)
    # Whatever gets as far as the main loop's `except Exception` was not expected.
    if error and is_caught and (not _is_expected(error, in_driver) or kinds is Exception):
        link.note_caught(error)
    return kinds


def _is_expected(error: BaseException, in_driver: bool) -> bool:
    if isinstance(error, OSError) and error.errno in _FLASH_FAULTS:
        link.call(link.FLASH_FAILED)
        return True
    if isinstance(error, OSError) and error.errno in _DEVICE_FAULTS:
        return True
    rules = sys.modules.get("lightboard.rules.errors")
    if rules and isinstance(error, rules.RuleError):  # the rules refuse a move or a record
        return True
    damage = isinstance(error, _OF_A_BAD_FILE)
    return in_driver and damage and bool(link.call(link.FLASH_WAS_SET_UP))
