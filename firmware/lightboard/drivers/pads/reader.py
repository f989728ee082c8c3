"""What the debouncer needs of a pad's wiring."""


class Reader:
    """The contacts of one 4×4 matrix, as they are this instant.

    No method may take a time that depends on the key. Each raises OSError if the pad is gone.
    """

    def connect(self) -> None:
        """Get ready to read, at the start and after an error."""

    def touched(self) -> bool:
        """Whether any key is closed. This looks at all rows at once, and is quick."""
        raise NotImplementedError

    def scan(self) -> int:
        """A bit for each closed key. This looks at one row after another."""
        raise NotImplementedError
