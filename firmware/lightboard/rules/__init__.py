"""The rules of both games and their records: no I/O, no clock, no chance."""

from .errors import RecordError, RuleError
from .game import Game, View
from .record import Record, read_record
from .reststrom import Reststrom
from .traffic import TrafficLights

__all__ = [
    "Game",
    "Record",
    "RecordError",
    "Reststrom",
    "RuleError",
    "TrafficLights",
    "View",
    "read_record",
]
