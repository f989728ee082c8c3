"""What words that are not understood may have been meant to set.

A rule that they speak of is a doubt. It refuses the record, unless the game is the same either
way or a header settles it.
"""

from collections.abc import Iterator

from host_sim.analysis.records.patterns import Pattern
from host_sim.analysis.records.settings import NUMBERS, Settings
from host_sim.analysis.records.tokens import Token, Tokens, has, only, spelt, words
from host_sim.analysis.records.vocabulary import halves, slips
from lightboard.rules import RecordError, RuleError

Readings = dict[str, str]  # headers of which any one may be meant; no game has the value ""

_SHORTEST_SLIP = 6  # letters: a shorter word is one slip away from too many others
_LEAD = Pattern("lead.target number")
_TARGET = Pattern("^ ((?!number|figure.overload) any)* lead.target number")  # but not `5 to 3`


class Doubts:
    """The doubts about one game that have yet to be weighed."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._open: list[tuple[Readings, RecordError]] = []

    def add(self, clause: Tokens, line: int, is_title: bool) -> None:
        """Note the rules that a clause speaks of. A title may do so in looser words than a note."""
        found = words(clause)
        is_about_game = is_title and line >= self._settings.lines["game"]
        values = only(found + _misspelt(found) if is_title else found, "value")
        mentions = [*self._values(values, found, is_about_game), *_numbers(found, is_title)]
        if is_about_game and not has(found, "number", "value"):
            mentions.append(dict.fromkeys(_headers(found), ""))
        if (is_about_game or has(found, "begins")) and (players := only(found, "piece", "who")):
            mentions.append({"first": players[0].of("colour")})
        for readings in mentions:
            if own := [name for name in readings if name in self._settings.choices]:
                cause = RuleError(
                    "{word!r} may change a rule: say how in a header '{name}:' above the rounds, "
                    "or start the line with #",
                    word=spelt(clause),
                    name=own[0],
                )
                self._open.append((readings, RecordError(line, cause)))

    def _values(self, values: Tokens, found: Tokens, takes_vague: bool) -> Iterator[Readings]:
        for token in values:
            name, _, value = token.of("value").partition(".")
            if token.means("vague") and not (takes_vague or has(found, f"header.{name}")):
                continue
            if has(found, "not") and not token.means("not"):
                yield {name: ""}
            elif value != self._settings.defaults.get(name):
                yield {name: value}

    def refuse(self) -> None:
        """Raise RecordError for the first doubt that might matter."""
        settings, doubts, self._open = self._settings, self._open, []
        for readings, error in doubts:
            if not any(it[0] in settings.named or settings.holds(*it) for it in readings.items()):
                raise error


def _headers(found: Tokens) -> list[str]:
    """Those that the words name, but not `energy`, which is more often the game's own figure."""
    return [name for it in found if not it.means("figure", "small") for name in it.all("header")]


def _numbers(found: Tokens, is_title: bool) -> Iterator[Readings]:
    cues = [name for token in found for name in token.all("about") + token.all("header")]
    names = cues if is_title else _headers(found)
    names += ["target"] if (_LEAD if is_title else _TARGET).find(found) else []
    for token in only(found, "number"):
        if int(token.of("number")) < 100:  # unlike a year
            yield {name: token.of("number") for name in names if name in NUMBERS}


def _misspelt(found: Tokens) -> Tokens:
    """What unknown words may have been meant as: with their neighbours, alone, or cut in two."""
    runs = (found[at : at + length] for at in range(len(found)) for length in (1, 2, 3))
    texts = [spelt(run) for run in runs if has(run, "unknown")]
    meant = [each for text in texts if len(text) >= _SHORTEST_SLIP for each in slips(text)]
    meant += [each for token in only(found, "unknown") for each in halves(token.text)]
    return [Token("", meaning) for meaning in meant]
