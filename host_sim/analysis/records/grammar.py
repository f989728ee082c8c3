"""Matches tokens against patterns of meanings.

A pattern is a regular expression whose letters are tokens: `who+ win` is one or more words for a
player and then one for winning. `win|final`, without spaces, is one token with either meaning.
"""

import re
from functools import cache

from host_sim.analysis.records.tokens import Tokens

_MEANINGS = re.compile(r"(?<![<\w])[a-z][\w.|-]*")


def fits(tokens: Tokens, *patterns: str) -> bool:
    """Whether one of the patterns accounts for all of the tokens."""
    text = _as_text(tokens)
    return any(_compiled(pattern).fullmatch(text) for pattern in patterns)


def find_all(tokens: Tokens, pattern: str) -> list[Tokens]:
    """Each run of tokens that fits the pattern."""
    return [tokens[run.start : run.stop] for run in _runs(_as_text(tokens), pattern)]


def cut(tokens: Tokens, *patterns: str) -> Tokens:
    """The tokens without what the patterns find. A group named `only` narrows a find."""
    text = _as_text(tokens)
    found = {at for pattern in patterns for run in _runs(text, pattern) for at in run}
    return [token for at, token in enumerate(tokens) if at not in found]


def _runs(text: str, pattern: str) -> list[range]:
    group = "only" if "<only>" in pattern else 0
    spans = (found.span(group) for found in _compiled(pattern).finditer(text))
    return [range(text.count("<", 0, start), text.count("<", 0, end)) for start, end in spans]


def _as_text(tokens: Tokens) -> str:
    return "".join(f"< {' '.join(token.meanings)} >" for token in tokens)


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(_MEANINGS.sub(r"(?:<(?=[^>]*[ ](?:\g<0>)[ ])[^>]*>)", pattern), re.VERBOSE)
