"""The options and house numbers that a sheet sets.

A clause sets rules if it holds nothing but these, and small words:

    NAME VALUE    variant: dust      Ziel 7 Punkte      first to 7
    VALUE NAME    keep the cards     7 points
    VALUE         Iron Bastion       toggle
"""

from host_sim.analysis.records.patterns import Pattern
from host_sim.analysis.records.tokens import Token, Tokens, has, spelt, words
from host_sim.analysis.records.vocabulary import slips
from lightboard.rules import Game, Record, RecordError, RuleError
from lightboard.rules.errors import UnknownWordError
from lightboard.rules.games import GAMES
from lightboard.rules.record import header_names

NUMBERS = {number.name: number for game in GAMES for number in game.NUMBERS}

_TELLING = Pattern(
    "^ ((date|occasion)+ (?=game))? it=(any*?) (date|occasion)* $", sees="header lead value"
)
_LABEL = Pattern("^ (unknown any | any unknown) (?=colon)", sees="small")  # Frist player:
_ADDS_NOTHING = ["small", "all", "section", "header.game", "header.variant"]
_ADDS_NOTHING += ["lead.variant", "value.variant.standard"]


class Settings:
    """A game's headers so far. `lines` has the number of the line that gave each."""

    def __init__(self, game: type[Game], line: int) -> None:
        self._game, self._own = game, game.rule_names()
        self.defaults = {name: str(values[0]) for name, values in game.OPTIONS}
        self.choices = [*self._own, *game.SET_UP[1:]]  # the headers that may be left out
        self.named: set[str] = set()  # the headers that were given with their name
        self.values, self.lines = {"game": game.name}, {"game": line}

    def add(self, name: str, value: str, line: int) -> None:
        """Note a header. It may be repeated, but not contradicted."""
        above = self.lines.setdefault(name, line)
        if self.values.setdefault(name, value) != value:
            cause = RuleError("'{name}:' is already given on line {line}", name=name, line=above)
            raise RecordError(line, cause)

    def read(self, clause: Tokens, line: int) -> bool:
        """Note what a clause sets if it is understood whole, and tell whether it is."""
        if has(clause, "against"):
            return False
        rest = match["it"] if (match := _TELLING.find(clause)) else []
        is_alone = len(rest) == 1 or has(rest[:1], "lead.variant")
        found, named = [], []
        while rest:
            token = rest.pop(0)
            name, _, value = token.of("value").partition(".")
            if pair := rest and self.pair(token, rest[0]):
                named.append(pair)
                del rest[0]
            elif token.means("game"):
                found.append(("game", token.of("game")))
            elif name in self._own and (is_alone or not token.means("vague")):
                if value != self.defaults.get(name):  # `standard rules` leaves room for a variant
                    found.append((name, value))
            elif not (token.means(*_ADDS_NOTHING) or (named and token.means("points", "win"))):
                return False
        for name, value in named + found:
            self.add(name, value, line)
        self.named.update(dict(named))
        return True

    def pair(self, one: Token, other: Token) -> tuple[str, str] | None:
        """The header that a name and a value make, in either order."""
        pairs = [(name, other) for name in one.all("header")]
        pairs += [(name, one) for name in other.all("header") if name in self._own]
        if "target" in self._own:
            pairs += [("target", other)] if one.means("lead.target") else []
            pairs += [("target", one)] if other.means("points") else []
        for name, token in pairs:
            if value := self._value(name, token):
                return name, value
        return None

    def _value(self, name: str, token: Token) -> str:
        """What a token means as the value of that header, or nothing. The rules check its range."""
        if name in NUMBERS and token.means(NUMBERS[name].word):
            return NUMBERS[name].word
        if name in NUMBERS or name == "format":
            return token.of("number")
        if name in self.defaults and token.means("value.variant.standard"):
            return self.defaults[name]
        return token.of("game" if name == "game" else f"value.{name}")

    def refuse_slip(self, clause: Tokens, is_title: bool) -> None:
        """Refuse a misspelt header with a right value, and a right header with a wrong one."""
        head, *value = words(_LABEL.replace(clause, lambda it: [Token(spelt(it["all"]))]))
        text = spelt(value).lower()
        meant = Token("", *slips(text), *(value[0].ids if value else ()))
        near = () if head.means("header", "note", "lead") else slips(head.text)
        for name in Token("", *near).all("header"):
            if self._value(name, meant) or (name == "first" and has(value[:1], "piece")):
                raise UnknownWordError("header", head.text.lower(), header_names(self._game.name))
        for name in () if head.means("header.cars") else {*head.all("header")} & {*self._own}:
            if name in NUMBERS and not (is_title and text.replace(" ", "").isalpha()):
                NUMBERS[name].read(text)
            elif name not in NUMBERS and (has(clause[:2], "colon") or meant.all(f"value.{name}")):
                raise UnknownWordError(name, text, dict(self._game.OPTIONS)[name])

    def holds(self, name: str, value: str) -> bool:
        """Whether the game is the same with that header as without."""
        try:
            game, changed = (Record(self.values | more).game for more in ({}, {name: value}))
        except RuleError:
            return False
        return (game.departures(), game.starts()) == (changed.departures(), changed.starts())
