"""Regular expressions over tokens, such as `^ header.target value=(number) points?`.

A word stands for a token with that meaning, `any` for any token, and `label=(...)` names a part.
A pattern sees marks and small words only if it names them, or is told that it `sees` them.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from itertools import compress, count

from host_sim.analysis.records.tokens import Tokens

# The tokens of each label, of `all` that matched, and the `rest` of the line after them.
Match = defaultdict[str, Tokens]

_TERM = re.compile(r"(?P<label>\w+)=\(|[a-z][\w.-]*")


class Pattern:
    """It writes each token as `<` and a digit for each term, which an ordinary regex can match."""

    def __init__(self, source: str, sees: str = "") -> None:
        self._terms = sorted({each[0] for each in _TERM.finditer(source) if not each["label"]})
        self._seen = {*self._terms, *sees.split()}
        self._regex = re.compile(_TERM.sub(self._translated, source), re.VERBOSE)
        self._code = lru_cache(maxsize=4096)(self._encoded)

    def _translated(self, term: re.Match[str]) -> str:
        digits = ("1" if each == term[0] != "any" else "." for each in self._terms)
        return f"(?P<{term['label']}>" if term["label"] else f"(?:<{''.join(digits)})"

    def _encoded(self, meanings: frozenset[str]) -> str:
        if meanings & {"mark", "small"} and not meanings & self._seen:
            return ""
        return "<" + "".join("01"[term in meanings] for term in self._terms)

    def find(self, tokens: Tokens) -> Match | None:
        """The first match."""
        return next(self.find_all(tokens), None)

    def find_all(self, tokens: Tokens) -> Iterator[Match]:
        """Each match that does not overlap an earlier one."""
        codes = [self._code(token.meanings) for token in tokens]
        places, width = list(compress(count(), codes)), len(self._terms) + 1
        for found in self._regex.finditer("".join(codes)):
            match: Match = defaultdict(list)
            for label in found.re.groupindex:
                start, end = found.span(label)
                match[label] = [tokens[at] for at in places[start // width : end // width]]
            if seen := places[found.start() // width : found.end() // width]:
                match["all"], match["rest"] = tokens[seen[0] : seen[-1] + 1], tokens[seen[-1] + 1 :]
                yield match

    def run(self, tokens: Tokens) -> list[Match]:
        """The matches that follow one another from the first token on."""
        found = []
        for match in self.find_all(tokens):
            if any(self._code(token.meanings) for token in _before(match, tokens)):
                break
            found.append(match)
            tokens = match["rest"]
        return found

    def replace(self, tokens: Tokens, by: Tokens | Callable[[Match], Tokens]) -> Tokens:
        """The tokens, with others in the place of each match."""
        kept = []
        for match in self.find_all(tokens):
            kept += _before(match, tokens) + (by(match) if callable(by) else by)
            tokens = match["rest"]
        return kept + tokens


pattern = cache(Pattern)


def _before(match: Match, tokens: Tokens) -> Tokens:
    return tokens[: -len(match["all"]) - len(match["rest"])]
