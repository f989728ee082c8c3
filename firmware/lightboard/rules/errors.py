"""What the rules core raises when it is asked for something that the rules forbid."""

from ..const import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence


class RuleError(ValueError):
    """An illegal pick, move or option. The game is as it was before the call.

    It keeps its `text` and what fills the `gaps` apart, so that it can be told in any language.
    """

    header = ""  # of a record, if one is to blame

    def __init__(self, text: str = "", **gaps: object) -> None:
        super().__init__(text.format(**gaps) if gaps else text)
        self.text = text
        self.gaps = gaps


class UnknownWordError(RuleError):
    """A word that names nothing. It carries the valid words, so that a caller can suggest one."""

    def __init__(self, kind: str, word: object, choices: "Sequence[object]") -> None:
        super().__init__("unknown {kind} {word!r}", kind=kind, word=word)
        self.word = str(word)
        self.choices = [str(choice) for choice in choices]


class RecordError(ValueError):
    """A record that cannot be played: the line, counted from 1, and the cause."""

    def __init__(self, line: int, cause: RuleError) -> None:
        super().__init__(f"line {line}: {cause}")
        self.line = line
        self.cause = cause


def index_of(kind: str, word: object, choices: "Sequence[object]") -> int:
    """The place of a word among the valid ones."""
    if word not in choices:
        raise UnknownWordError(kind, word, choices)
    return choices.index(word)


def blame(header: str, error: RuleError) -> RuleError:
    """Note which option, house number or other header of a record an error is about."""
    error.header = header
    return error
