"""One game's file on flash, kept in step with its record."""

from ..const import const
from ..rules import Record, RecordError
from ..rules.record import RecordReader
from . import files

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ..slices import Slices


class GameFile:
    """A round or an undo changes only the file's end, so neither costs more as the game grows."""

    def __init__(self, number: int, record: Record | None = None) -> None:
        """Without a record, writing deletes the file."""
        self.number = number
        self.record = record
        self.is_due = False  # whether `write` has anything to do
        self.is_damaged = False
        self.is_written = False  # or else the file may hold a game that was given up
        self._name = files.game_name(number)
        # The bytes that agree with the record, if known; what follows them; and what should.
        self._agreed: int | None = None
        self._undone = self._added = b""

    def read(self) -> "Slices":
        """Get the record from the file: of a damaged one, the rounds before the damage."""
        reader, size = RecordReader(), 0
        for line in files.read_lines(self._name):
            size += len(line)
            if line.strip():
                self._agreed = size if line.endswith(b"\n") else None
            # The board writes ASCII. Anything else is damage: a line that is refused.
            text = line.decode() if max(line) < 128 else "?"
            try:
                if (
                    not (self.record or self.is_damaged or ":" in text)
                    and text.split("#")[0].strip()
                ):
                    self.record = reader.record()  # in a slice apart from the first round's
                    yield
                if not self.is_damaged:
                    reader.read(text)
            except RecordError:
                self.is_damaged = True
            yield
        try:
            self.record = reader.record()
        except RecordError:
            self.is_damaged = True
        self.is_written = True

    def set_aside(self) -> "Slices":
        """Keep a damaged file under another name, and leave what is readable in its place."""
        self._agreed = None
        yield from files.append(f"damaged-{self.number}.txt", files.read_lines(self._name))
        yield from self.write()

    def note_added(self, line: str) -> None:
        """The record has gained this line."""
        self._added += line.encode()
        self.is_due = True

    def note_undone(self, line: str) -> None:
        """The record has lost this line."""
        data = line.encode()
        if self._added:
            self._added = self._added[: -len(data)]
        elif self._agreed is not None:
            self._agreed -= len(data)
            self._undone = data + self._undone
        self.is_due = True

    def write(self) -> "Slices":
        """Bring the file up to date. The record may change between the slices."""
        agreed, undone, added = self._agreed, self._undone, self._added
        self._agreed, self._undone, self._added = None, b"", b""
        self.is_due = False
        if self.record is None:
            self.remove()
        elif agreed is not None and files.replace_end(self._name, agreed, undone, added):
            self._agreed = agreed + len(added)
        else:
            writing = files.replace(self._name, self.record.lines())
            for _ in writing:
                yield
                if self.is_due:
                    writing.close()
                    return
            self._agreed, self.is_written = files.size_of(self._name), True

    def remove(self) -> None:
        """Delete the file, if it is there."""
        if self._name in files.saved_names():
            files.remove(self._name)
