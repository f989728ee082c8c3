"""Refuses a clause that is not understood, if it may have been meant to set a rule."""

from collections.abc import Iterator
from itertools import pairwise

from host_sim.analysis.records.grammar import find_all, fits
from host_sim.analysis.records.headers import Headers
from host_sim.analysis.records.tokens import STOP, Token, Tokens, has, only, spelt, without, words
from host_sim.analysis.records.vocabulary import meanings_of, nearest
from lightboard.rules import RuleError
from lightboard.rules.errors import UnknownWordError

# A head start, or a variant by its number.
_NO_RULE = """handicap | who gain number | starts small* number figure.score | ^ rules number $
              | starts small* figure.score|figure.overload small* number | figure.overload starts"""
_HARMLESS = "((?!then) header.players|small|against|who|colour|win|final|figure|number)+"


def refuse_doubts(headers: Headers, clause: Tokens, is_wary: bool) -> None:
    """Between the game's name and its rounds the reader is wary, and a hint at a rule is enough."""
    told = _as_header(headers, clause)
    is_any_rule = any(not headers.topics([it], "header") for it in only(told, "rules"))
    is_unknown = is_any_rule and has(told, "unknown") and not has(told, "value")
    if has(told, "void") or (is_wary and (is_unknown or find_all(told, _NO_RULE))):
        raise RuleError(
            "{word!r} may change the game in a way that the rules do not have: "
            "correct the rounds, or put # before it",
            word=spelt(clause),
        )
    for readings in filter(None, _doubts(headers, told, is_wary)):
        if not any(headers.holds(name, value) for name, value in readings.items()):
            raise RuleError(
                "{word!r} may change a rule: say how in a header '{name}:' above the rounds, "
                "or put # before it",
                word=spelt(clause),
                name=next(iter(readings)),
            )


def _as_header(headers: Headers, clause: Tokens) -> Tokens:
    """The words, with `traget: 7` taken for the header. A header's unknown value is refused."""
    head, *value = words(clause)
    if head.means("unknown") and (has(clause, "colon") or has(value, "number")):
        head = Token(head.text, nearest(head.text, "header")[1])
    for name in headers.topics([head], "header") if len(value) == 1 else ():
        if name in headers.numbers and not has(value, "name", "who", "tally", "small"):
            headers.numbers[name].read(spelt(value))
        elif name not in headers.numbers and has(value, "unknown"):
            raise UnknownWordError(name, spelt(value).lower(), headers.options[name])
    return [head, *value]


def _doubts(headers: Headers, told: Tokens, is_wary: bool) -> Iterator[dict[str, str]]:
    """Each doubt, as the headers of which any one may be meant. The value "" is an unknown one."""
    named = headers.topics(without(told, "small", "figure"), "header")
    hinted = headers.topics(told if is_wary else without(told, "small"), "header", "about")
    topics = named + [name for name in hinted if is_wary or name not in headers.options]
    for token in told + _slips(told) * is_wary:
        for name, value in headers.values_of(token, headers.rules if is_wary else named):
            if has(without(told, f"about.{name}", "value"), "not"):
                yield {name: ""}
            elif [value] != headers.options.get(name, [])[:1]:
                yield {name: value}
    valued = [it.partition(".")[0] for token in told for it in token.all("value")]
    open_ended = topics if has(told, "not") and not valued else named  # `chips never return`
    yield {name: "" for name in open_ended if is_wary and name not in valued}
    for before, token in pairwise([STOP, *told]):
        if number := token.of("number", "gain"):
            is_offered = is_wary and number in headers.options.get("target", [])[1:]
            names = ["target"] * (is_offered or before.means("until")) + topics
            yield {name: number for name in names if name in headers.numbers}
    if "cars" in headers.values and _may_say_who_begins(told, is_wary):
        yield {"first": ""}


def _may_say_who_begins(told: Tokens, is_wary: bool) -> bool:
    """Above the rounds, any unclear words about a driver may: `Anna goes second`."""
    if has(told, "header.first") or (has(told, "starts") and has(told, "who", "side")):
        return True
    is_harmless = has(told, "game", "about.lights") or fits(told, _HARMLESS)
    return is_wary and has(told, "who") and not is_harmless


def _slips(told: Tokens) -> Tokens:
    """The values that unknown words nearly are, such as `Bastoin`, `reis möglich`, `Nordregel`."""
    runs = [spelt(run) for run in pairwise(told) if has(run, "unknown") and spelt(run)[9:]]
    runs += [token.text for token in only(told, "unknown")]
    return [Token(it, nearest(it, "value")[1], *meanings_of(it[:4])) for it in runs if it[5:]]
