"""Keeps the wooden pieces' places from one run to the next. The board knows nothing of them."""

from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel, Field, ValidationError

from host_sim.core.files.output import write_whole
from host_sim.games.guide import Pieces


class _Kept(BaseModel):
    headers: dict[str, str]  # of the game in which the pieces stand so
    places: list[dict[int, int]] = Field(min_length=1)


class PiecesFile:
    """A small file beside the simulator's flash file. Without a path it keeps nothing."""

    def __init__(self, path: Path | None) -> None:
        self._path = path
        self._kept: _Kept | None = None
        self._is_restored = False
        if path:
            with suppress(FileNotFoundError, ValidationError):
                self._kept = _Kept.model_validate_json(path.read_bytes())

    def restore(self, pieces: Pieces, headers: dict[str, str]) -> None:
        """Put the pieces back, if this is the run's first game and they were kept for it."""
        if not self._is_restored and self._kept and self._kept.headers == headers:
            pieces.places = [dict(each) for each in self._kept.places]
        self._is_restored = True

    def keep(self, pieces: Pieces, headers: dict[str, str]) -> None:
        """Write the places of pieces that are moved by hand, if they have changed."""
        if self._path and pieces.by_hand:
            now = _Kept(headers=headers, places=pieces.places)
            if now != self._kept:
                write_whole({self._path: now.model_dump_json().encode()})
                self._kept = now
