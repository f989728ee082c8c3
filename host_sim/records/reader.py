"""Reads a record from a file, however it was typed or saved, and has the rules referee it."""

from host_sim.errors import InputError
from host_sim.files.text_file import read_text_lines, source_name
from host_sim.records.spelling import hint
from host_sim.records.tidying import plain_lines
from lightboard.rules import Record, RecordError, read_record
from lightboard.rules.errors import UnknownWordError


def load_record(path: str) -> Record:
    """The record in a file, or on standard input for `-`. Raises InputError if there is none."""
    try:
        return read_record(plain_lines(read_text_lines(path)))
    except RecordError as error:
        advice = f": {hint(error.cause)}" if isinstance(error.cause, UnknownWordError) else ""
        raise InputError(f"{source_name(path)}: {error}{advice}") from None


def load_records(path: str) -> list[Record]:
    """Every game in a file."""
    return [load_record(path)]
