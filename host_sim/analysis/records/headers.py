"""The options and house numbers that a sheet sets.

A clause sets a rule if it holds the value, and otherwise only small words and words about that
rule, in any order: `variant: dust`, `Iron Bastion`, `first to 7`, `ends when hands are empty`.
"""

from host_sim.analysis.records.grammar import fits
from host_sim.analysis.records.tokens import STOP, Token, Tokens, only, spelt, without, words
from lightboard.rules import Game, Record, RecordError, RuleError
from lightboard.rules.record import NOTES

_BOARD_NOTES = {*NOTES} - {"players"}
_TELLING = ("until", "header", "value")
_STANDARD = "value.variant.standard"  # `standard rules` leaves room for a variant


class Headers:
    """A game's headers so far. `lines` has the number of the line that gave each."""

    def __init__(self, game: type[Game], line: int) -> None:
        self.rules = game.rule_names()
        self.options = {name: [*map(str, values)] for name, values in game.OPTIONS}
        self.numbers = {number.name: number for number in game.NUMBERS}
        self.values, self.lines = {"game": game.name}, {"game": line}
        self._named: set[str] = set()  # the headers that were given with their name

    def add(self, name: str, value: str, line: int, is_named: bool = True) -> None:
        """Note a header. It may be repeated, but not contradicted."""
        if self.values.setdefault(name, value) != value:
            above = self.lines[name]
            cause = RuleError("'{name}:' is already given on line {line}", name=name, line=above)
            raise RecordError(line, cause)
        self.lines.setdefault(name, line)
        self._named |= {name} if is_named else set()

    def topics(self, tokens: Tokens, *families: str) -> list[str]:
        """The game's rules that the tokens name as a `header`, or are `about`."""
        return [name for token in tokens for name in token.all(*families) if name in self.rules]

    def values_of(self, token: Token, topics: list[str]) -> list[tuple[str, str]]:
        """The rules and values that a token stands for. A vague one needs its rule as a topic."""
        found = (each.partition(".") for each in token.all("value"))
        allowed = topics if token.means("vague", _STANDARD) else self.rules
        return [(name, value) for name, _, value in found if name in allowed]

    def settings(self, clause: Tokens, line: Tokens) -> list[tuple[str, str]]:
        """The headers that a clause of that line gives, if it is understood whole."""
        if clause[0].of("header") in _BOARD_NOTES and fits(words(clause)[1:], "number+", "unknown"):
            return [(clause[0].of("header"), ", ".join(spelt(clause[1:]).lower().split()))]
        told = [it for it in words(clause) if it.means(*_TELLING) or not it.means("small")]
        topics = self.topics(line, "header", "about")
        found, unused = [("game", token.of("game")) for token in only(told, "game")], []
        for before, token, after in zip([STOP, *told], told, [*told[1:], STOP], strict=False):
            given = self._number(before, token, after) or self.values_of(token, topics)
            found += given
            unused += [] if given else [token]
        at_home = [f"{family}.{name}" for name, _ in found for family in ("header", "about")]
        return [] if without(unused, "small", "rules", "game", _STANDARD, *at_home) else found

    def _number(self, before: Token, token: Token, after: Token) -> list[tuple[str, str]]:
        """A number counts after its rule's name, or as `to 7` or `7 points`, but not `3 wins`."""
        is_target = before.means("until") or after.means("points")
        for name in before.all("header") + ["target"] * is_target:
            if name in self.numbers and token.means(self.numbers[name].word):
                return [(name, self.numbers[name].word)]
            is_series = after.means("win") and token.of("number") not in self.options.get(name, [])
            if name in (*self.numbers, "format") and token.means("number") and not is_series:
                return [(name, token.of("number"))]
        return []

    def record(self) -> Record:
        """The game before its first round."""
        try:
            return Record(self.values)
        except RuleError as error:
            raise RecordError(self.lines.get(error.header, self.lines["game"]), error) from None

    def holds(self, name: str, value: str) -> bool:
        """Whether a header settles that rule, or the game is the same with that value."""
        if name in self._named or not value:
            return name in self.lines
        game = self.record().game
        try:
            return Record(self.values | {name: value}).game.rule_changes() == game.rule_changes()
        except RuleError:
            return False
