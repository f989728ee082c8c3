"""Collects a game's options and house numbers from its lines, and refuses what is unclear."""

from collections.abc import Set

from host_sim.records.settings import Clause, Setting, options_in, read_clauses, value_for
from host_sim.records.terms import Line, Term, has_colon, outside_brackets, spelt, words
from host_sim.records.vocabulary import folded, nearest, parts_of_names
from lightboard.rules import Game, Record, RecordError, RuleError
from lightboard.rules.errors import UnknownWordError
from lightboard.rules.record import header_names


class Headers:
    """`lines` has the number of the line that gave each header."""

    def __init__(self, game: type[Game], line: int) -> None:
        self._game = game
        self._settings = {"game": Setting("game", game.name)}
        self.lines = {"game": line}
        # Options that are spoken of in words which cannot be read, and where.
        self._doubts: dict[str, tuple[int, str]] = {}

    def set(self, setting: Setting, line: int) -> None:
        """Note a setting. One that has its header's name outranks one that has not."""
        earlier = self._settings.get(setting.name)
        if earlier and earlier.value != setting.value and earlier.is_named == setting.is_named:
            raise given_twice(setting.name, self.lines[setting.name])
        if not earlier or setting.is_named > earlier.is_named:
            self._settings[setting.name], self.lines[setting.name] = setting, line

    def read_title(self, terms: list[Term], line: int) -> bool:
        """Read a line above the first header, and tell whether it is that header."""
        clauses = self._checked(terms, is_strict=False)
        is_telling = words(terms)[0].means("lead") or any(term.means("game") for term in terms)
        for settings, unread in clauses:
            for setting in settings:
                if setting.is_named and not unread:
                    self.set(setting, line)
                elif self._is_own(setting) and (setting.is_named or (is_telling and not unread)):
                    self.set(setting._replace(is_named=False), line)
        return any(each.is_named for settings, unread in clauses if not unread for each in settings)

    def read(self, terms: list[Term], line: int, is_strict: bool) -> bool:
        """Read any other line, and tell whether all of it is understood, but for a remark."""
        clauses, found, doubted = self._checked(terms, is_strict), [], set()
        for settings, unread in clauses:
            is_denied = any(term.means("word.not") for term in unread)
            for setting in settings:
                if setting.value == "standard" and not self._is_own(setting):
                    continue  # true of a game without variants too
                if setting.is_named and not unread:
                    found.append(setting)
                elif self._is_own(setting) and (not unread or (setting.is_sure and not is_denied)):
                    found.append(setting._replace(is_named=False))
                elif is_denied or not self._is_default(setting):
                    doubted.add(setting.name)
            doubted |= self._spoken_of(unread)
        if any(setting.name == "variant" for setting in found):  # the rest explains its numbers
            doubted &= dict(self._game.OPTIONS).keys()
        self._doubts = dict.fromkeys(sorted(doubted), (line, spelt(terms))) | self._doubts
        for setting in found:
            self.set(setting, line)
        first, *others = read_clauses(outside_brackets(terms)) or [Clause([], [])]
        is_read = found or any(term.means("word.usual") for term in terms) or not first.settings
        return (
            bool(is_read) and not first.unread and all(_is_remark(each.unread) for each in others)
        )

    def start(self, set_up: dict[str, str]) -> Record:
        """A record with all these headers."""
        for name, (line, text) in self._doubts.items():
            if name in self._game.rule_names() and name not in self._settings:
                cause = RuleError(
                    "{word!r} may change a rule: say how with '{name}:', or start the line with #",
                    word=text,
                    name=name,
                )
                raise RecordError(line, cause)
        try:
            return Record({name: each.value for name, each in self._settings.items()} | set_up)
        except RuleError as error:
            raise RecordError(self.lines.get(error.header, self.lines["game"]), error) from None

    def _spoken_of(self, unread: list[Term]) -> Set[str]:
        """The options that words may be about: by a name, a value or a word of a variant's name."""
        kept = [term for term in unread if not term.means("header.cars", "word.draw")]
        found = {name for term in kept for name in options_in(term)}
        if any(folded(term.text) in parts_of_names("value.variant") for term in kept):
            found.add("variant")
        return found

    def _is_own(self, setting: Setting) -> bool:
        return setting.name in ("game", *self._game.rule_names())

    def _is_default(self, setting: Setting) -> bool:
        return any(setting[:2] == (name, str(values[0])) for name, values in self._game.OPTIONS)

    def _checked(self, terms: list[Term], is_strict: bool) -> list[Clause]:
        """Refuse a misspelt header with a right value, and a header with a wrong one."""
        head, *value = words(outside_brackets(terms)) or words(terms)
        known, clauses = header_names(self._game.name), read_clauses(terms)
        if value and not head.means("header", "lead") and head.text.lower() != "name":
            fitting = [f"header.{name}" for name in known if value_for(name, value[0])]
            fitting += ["header.first"] if "first" in known and value[0].means("colour") else []
            if nearest(head.text, fitting):
                raise UnknownWordError("header", head.text.lower(), known)
        name = next((each for each in head.all("header") if each in self._game.rule_names()), "")
        is_split = len(value) == 2 and all(term.means("number") for term in value)  # 7,5
        if not name or (
            clauses[0].settings and not (is_split or (is_strict and clauses[0].unread))
        ):
            return clauses
        text, choices = spelt(value).lower(), dict(self._game.OPTIONS).get(name, ())
        for number in self._game.NUMBERS:
            if number.name == name:
                if is_strict or not value or any(map(str.isdigit, text)):  # unlike `Ziel: Spaß`
                    number.read(text)
                return clauses
        is_marked = any(term.means("mark.colon", "mark.cell") for term in terms[:3])
        if is_strict or is_marked or nearest(text, (f"value.{name}.{each}" for each in choices)):
            raise UnknownWordError(name, text, choices)
        return clauses


def given_twice(name: str, line: int) -> RuleError:
    """The error for a header that contradicts the one on that line."""
    return RuleError("'{name}:' is already given on line {line}", name=name, line=line)


def refuse_late_header(line: Line, needs_cars: bool) -> None:
    """Raise RuleError if a line among the rounds is a header."""
    head, *value = words(line.terms)
    named = [each.name for each in read_clauses(line.terms)[0].settings if each.is_named]
    # `Lights:`, `Moves:` and `Energy:` also tell of a round.
    is_of_round = head.is_filler or any(term.means("crossing", "move", "colour") for term in value)
    if has_colon(line.terms) and not (is_of_round or head.means("header.energy")):
        named += head.all("header")
    if needs_cars and head.means("header.cars"):
        named = ["cars"]
    if named:
        raise RuleError("the header '{name}:' must stand above the first round", name=named[0])


def not_understood(terms: list[Term], game: str | None) -> RuleError:
    """Why a line that is no round is no header either."""
    head = words(terms)[0]
    if has_colon(terms) and head.of("header") not in header_names(game):
        return UnknownWordError("header", head.text.lower(), header_names(game))
    return RuleError(
        "{word!r} is neither a header nor a round: start a comment with #", word=spelt(terms)
    )


def _is_remark(unread: list[Term]) -> bool:
    """A lone word after a header may be a value, and two picks may be a round."""
    return len(unread) != 1 and sum(term.means("colour", "crossing") for term in unread) < 2
