"""Finds the options and house numbers that the lines of a heading set.

    NAME VALUE    variant: dust      Ziel 7 Punkte
    LEAD NUMBER   first to 7
    VALUE         Iron Bastion       keep the cards      7 points

Any other mention of a rule is a doubt, which refuses the record unless some line sets that rule.
"""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from host_sim.records.tokens import Token, has, misspelt, spelt, split, without_remark, words
from host_sim.records.vocabulary import nearest
from lightboard.rules import Game, Record, RecordError, RuleError
from lightboard.rules.errors import UnknownWordError
from lightboard.rules.games import GAMES
from lightboard.rules.record import header_names

_NUMBERS = {number.name: number for game in GAMES for number in game.NUMBERS}
_VALUES = [f"value.{name}.{v}" for game in GAMES for name, values in game.OPTIONS for v in values]
_BETWEEN_CLAUSES = [f"mark.{name}" for name in ("cell", "bar", "dash", "stop", "open", "close")]


class Setting(NamedTuple):
    """A header and its value as the plain form has them, and the tokens that say so."""

    name: str
    value: str
    tokens: list[Token]


class Settings:
    """A game's headers so far. `lines` has the number of the line that gave each."""

    def __init__(self, game: type[Game], line: int) -> None:
        self._game = game
        self._own = ["game", *game.rule_names()]
        self._defaults = {(name, str(values[0])) for name, values in game.OPTIONS}
        self._values = {"game": game.name}
        self._doubts: dict[str, RecordError] = {}
        self.lines = {"game": line}

    def set(self, name: str, value: str, line: int) -> None:
        """Note a header. It may be repeated, but not contradicted."""
        if self._values.setdefault(name, value) != value:
            above = self.lines[name]
            cause = RuleError("'{name}:' is already given on line {line}", name=name, line=above)
            raise RecordError(line, cause)
        self.lines.setdefault(name, line)

    def read(self, tokens: list[Token], line: int) -> list[Token]:
        """Note what a line sets, and return the rest of it."""
        found, denied = [*named(tokens)], []
        for clause in split(_without(tokens, found), *_BETWEEN_CLAUSES):
            if has(clause, "word.not") and not has(clause, "value.variant.standard"):
                denied += clause
            else:
                found += self._unnamed(clause)
        for setting in found:
            # `Standard rules` leaves room for a variant, and is true of a game that has none.
            is_usual = setting.value == "standard" and "variant" not in self._own
            if not is_usual and (len(setting.tokens) > 1 or setting[:2] not in self._defaults):
                self.set(setting.name, setting.value, line)
        self.doubt(self._spoken_of(denied, True), tokens, line)
        # Such as the `cards` of `keep the cards`, and the `rules` of `rules: Iron Bastion`.
        echoes = [f"header.{each.name}" for each in found]
        echoes += ["lead.variant", "word.win"] * bool(found)
        echoes += ["word.points", "lead.target"] * ("header.target" in echoes)
        return [token for token in _without(tokens, found) if not token.means(*echoes)]

    def are_set_by(self, tokens: list[Token]) -> bool:
        """Whether a line above `game:` sets a rule, which takes a name or a lead with the value."""
        is_led = has(tokens, "game", "lead.variant")
        return any(named(tokens)) or any(
            is_led or has(each.tokens, "lead") for each in self._unnamed(tokens)
        )

    def skip_prose(self, tokens: list[Token], line: int) -> None:
        """Pass over a title's words, with a doubt for each rule that they may be about."""
        self.doubt(self._spoken_of(tokens, False), tokens, line)

    def skip_remark(self, tokens: list[Token], line: int) -> None:
        """Pass over a note or a remark, with a doubt only for a rule that it spells out."""
        found = [*named(tokens), *(each for each in self._unnamed(tokens) if _is_sure(each))]
        names = [each.name for each in found if each[:2] not in self._defaults]
        names += ["first"] * has(tokens, "header.first", "lead.first") * has(tokens, "colour")
        self.doubt(names, tokens, line)

    def doubt(self, names: Iterable[str], tokens: list[Token], line: int) -> None:
        """Note that a line may be about those headers."""
        # Beside a variant's name, words on house numbers only explain it.
        is_explained = self.lines.get("variant") == line
        rules = dict(self._game.OPTIONS) if is_explained else self._own
        for name in sorted({*names} & {*rules, *self._game.SET_UP}):
            cause = RuleError(
                "{word!r} may change a rule: say how with '{name}:', or start the line with #",
                word=spelt(tokens),
                name=name,
            )
            self._doubts.setdefault(name, RecordError(line, cause))

    def refuse_doubts(self) -> None:
        """Raise RecordError for the first doubt that no line has settled."""
        for name, error in self._doubts.items():
            if name not in self.lines:
                raise error

    def refuse_slip(self, tokens: list[Token], is_title: bool) -> None:
        """Refuse a misspelt header with a right value, and a header with a wrong one."""
        head, *value = words(without_remark(tokens)) or words(tokens)
        known = header_names(self._game.name)
        if value and not head.means("header", "lead") and head.text.lower() != "name":
            near = nearest(value[0].text, _VALUES)
            meant = Token("", value[0].ids or (near[:1] if near else ()))
            fitting = [name for name in known if _value(name, meant)]
            fitting += ["first"] * ("first" in known and value[0].means("colour"))
            ids = [f"{family}.{name}" for name in fitting for family in ("header", "lead")]
            if nearest(head.text, ids):
                raise UnknownWordError("header", head.text.lower(), known)
        name = next((each for each in head.all("header") if each in self._own[1:]), "")
        is_split = len(value) > 1 and all(token.means("number") for token in value[:2])  # 7,5
        is_given = any(_value(name, token) for token in value) and not is_split
        if not name or is_given or head.means("header.cars"):
            return
        text, choices = spelt(value).lower(), dict(self._game.OPTIONS).get(name, ())
        if name in _NUMBERS:
            if not is_title or not value or any(map(str.isdigit, text)):  # unlike `Ziel: Spaß`
                _NUMBERS[name].read(text)
        elif (
            not is_title
            or has(tokens[:3], "mark.colon", "mark.cell")
            or nearest(text, (f"value.{name}.{each}" for each in choices))
        ):
            raise UnknownWordError(name, text, choices)

    def start(self, set_up: dict[str, str]) -> Record:
        """A record with all these headers."""
        self.refuse_doubts()
        try:
            return Record(self._values | set_up)
        except RuleError as error:
            raise RecordError(self.lines.get(error.header, self.lines["game"]), error) from None

    def _unnamed(self, clause: list[Token]) -> Iterator[Setting]:
        """Among unknown words only a phrase is sure enough, and not `once` or `7 points`."""
        found, is_clear = words(clause), all(token.ids for token in clause)
        for at, token in enumerate(found):
            before, after = found[max(at - 1, 0) : at], found[at + 1 : at + 2]
            name, _, value = token.of("value").partition(".")
            if token.means("game"):
                yield Setting("game", token.of("game"), [token])
            elif token.means("number") and "target" in self._own:
                is_led = has(before, "lead.target") and all(each.ids for each in after)
                if is_led and not has(found[: at - 1][-1:], "number"):  # unlike `19 bis 22`
                    yield Setting("target", token.of("number"), [*before, token])
                elif has(after, "word.points") and is_clear:
                    yield Setting("target", token.of("number"), [token, *after])
            elif name in self._own or value == "standard":
                setting = Setting(name, value, [token])
                is_led = has(clause, f"header.{name}", "lead.variant")
                is_led |= name == "variant" and has(before, "game")
                if is_clear or is_led or _is_sure(setting):
                    yield setting

    def _spoken_of(self, tokens: list[Token], is_denied: bool) -> Iterator[str]:
        has_digits = any(map(str.isdigit, spelt(tokens)))
        for token, after in pairwise([*tokens, misspelt(tokens), Token("")]):
            # A lead may be any `to`, or a slip away from `Anna first, Tom second`.
            is_common = token.is_filler and not after.text[:1].isdigit()
            is_common |= not (token.text or has_digits)
            for family, name, *value in (f"{each}.".split(".") for each in token.ids):
                if family == "value":
                    yield from [name] * (is_denied or (name, value[0]) not in self._defaults)
                elif family in ("header", "lead") and not (
                    token.text and token.means("header.cars")
                ):
                    yield from [name] * (family == "header" or not is_common)
                elif (family, name) == ("word", "points"):
                    yield "target"
                elif family == "colour":
                    yield "first"


def named(tokens: list[Token]) -> Iterator[Setting]:
    """The settings that have their name before their value."""
    found = [token for token in tokens if not token.is_filler or token.means("header", "value")]
    for token, after in pairwise(found):
        for name in token.all("header"):
            if value := _value(name, after):
                yield Setting(name, value, [token, after])


def _value(name: str, token: Token) -> str:
    """What a token means as the value of that header, or nothing. The rules check its range."""
    if name in _NUMBERS and token.means(f"word.{_NUMBERS[name].word}"):
        return _NUMBERS[name].word
    if name in _NUMBERS or name == "format":
        return token.of("number")
    return token.of("game" if name == "game" else f"value.{name}")


def _is_sure(setting: Setting) -> bool:
    first = setting.tokens[0]
    return first.means("lead") or (first.means("value") and not first.text.isalpha())


def _without(tokens: list[Token], settings: list[Setting]) -> list[Token]:
    used = {id(token) for setting in settings for token in setting.tokens}
    return [token for token in tokens if id(token) not in used]
