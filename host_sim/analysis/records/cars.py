"""Reads the cars of a race: each one's colour, driver and start, and which of them begins."""

from collections.abc import Iterator, Mapping, Sequence

from host_sim.analysis.records.grammar import cut, find_all, fits
from host_sim.analysis.records.headers import Headers
from host_sim.analysis.records.roster import Roster, nobody
from host_sim.analysis.records.tokens import STOP, Tokens, has, only, spelt, without, words
from lightboard.rules import RecordError, RuleError

# All cars of a sentence have the same one of these forms, so that no stray word becomes a driver.
_TRIP = "place|start{1,2}"
_FORMS = (
    "name colour {}",
    "colour name {}",
    "colour {} name",
    "name {}",
    "colour {}",
    "start? place",
)
_BARE_FORMS = ("name colour", "colour name")
_OTHER_WORDS = "mark|small|starts|against|player|round|header.cars|header.players|header.seats"
# `Red begins`, `First player: Ben`, or `begins` after a car. Not `then Ben starts`, or `* = first`.
_BEGINS = """(?!colon) ((?!then) small|colon|name|colour|place|start)* header.first|starts+
             ((?!then) small|mark|name|colour|header.first)*"""
_ALL_START = "small|starts* all|each small|starts* start small*"
_SIDES = ("near", "far")  # in the order of each colour's garages


class Cars:
    """What the lines above the rounds have told of the cars so far."""

    def __init__(self, garages: Mapping[str, Sequence[str]]) -> None:
        self._garages = garages
        self._trips: dict[str, list[str]] = {}  # a start and perhaps a goal, in the sheet's order
        self._drivers: dict[str, Tokens] = {}
        self._common: Tokens = []  # the start in `both near`
        self._named: dict[int, Tokens] = {}  # whom each line has named last
        self._beginners: list[tuple[int, Tokens]] = []  # each with its line
        self._line = self._driver_line = 0  # the first with a car, and the last with a driver

    def read(self, sentence: list[Tokens], line: int) -> list[Tokens]:
        """Take the cars from the clauses of a sentence, and return those that remain unread."""
        unread = list(self._without_asides(sentence, line))
        tokens = [token for clause in unread for token in (*clause, STOP)]
        colours = [token.of("colour") for token in only(tokens, "colour")]
        if not {*colours} <= {*self._garages}:  # Mrs White
            return unread
        cars = _cars_in(tokens)
        is_of_drivers = colours[1:] and only(tokens, "name")[1:]
        if not cars and (is_of_drivers or has(tokens, "place", "start")):
            raise not_a_car(tokens)
        for car in cars:
            self._line = self._line or line
            self._driver_line = line if has(car, "name") else self._driver_line
            self._add(car, [it for run in find_all(tokens, "name+") if run[0] in car for it in run])
        return [] if cars else unread

    def _without_asides(self, sentence: list[Tokens], line: int) -> Iterator[Tokens]:
        """Note who begins and where all start, and give the other words."""
        for clause in sentence:
            named = self._named[line] = only(clause, "name", "colour") or self._named.get(line, [])
            if named and fits(clause, _BEGINS) and _are_names(clause):
                self._beginners.append((line, named))
                if has(clause, "place", "start") or (has(clause, "colour") and named[1:]):
                    yield without(clause, "header.first")
            elif fits(words(clause), _ALL_START):
                self._common = only(clause, "start")
            else:
                yield clause

    def _add(self, car: Tokens, name: Tokens) -> None:
        """A car is known by its colour, or else by its driver or its garage."""
        known = [token.of("colour") for token in only(car, "colour")]
        known += [it for it, other in self._drivers.items() if name and other[0].key == name[0].key]
        known += [it for it, both in self._garages.items() if car[-1].of("place") in both]
        if not known:
            raise not_a_car(car)
        colour, trip = known[0], self._streets(known[0], car)
        self._trips[colour] = self._trips.get(colour) or trip
        is_other = name and self._drivers.setdefault(colour, name)[0].key != name[0].key
        if is_other or trip not in ([], self._trips[colour]):
            raise RuleError("the {car} car is listed twice", car=colour)

    def _streets(self, colour: str, tokens: Tokens) -> list[str]:
        sides = dict(zip(_SIDES, self._garages[colour], strict=True))
        found = (token.of("place") or sides.get(token.of("start")) for token in tokens)
        return list(dict.fromkeys(filter(None, found)))

    def seat(self, roster: Roster, headers: Headers, moves: list[str]) -> None:
        """Fill in the roster and the headers. By default the first car listed begins.

        A start that is not told is the garage that the `moves` name first. Either will do for a
        car that never leaves.
        """
        if len(self._trips) < 2:
            cause = RuleError(
                "the cars are missing: name all of them above the first round, "
                "as in 'cars: blue near, red far'"
            )
            raise RecordError(headers.lines["game"], cause)
        pieces = [colour for colour in self._garages if colour in self._trips]
        roster.seat(pieces, list(self._trips), self._drivers)
        if 0 < len(self._drivers) < len(self._trips):  # `Red leaps` names no driver
            cause = RuleError("name a driver for every car or for none, or put # before this line")
            raise RecordError(self._driver_line, cause)
        cars = []
        for colour in pieces:
            shown = [it for it in (*moves, *self._garages[colour]) if it in self._garages[colour]]
            trip = self._trips[colour] or self._streets(colour, self._common) or shown[:1]
            cars.append(f"{colour} {' to '.join(trip)}")
        headers.add("cars", ", ".join(cars), self._line)
        for line, named in self._beginners:
            if without(roster.tagged(named), "who") or roster.players_in(named)[1:]:
                raise RecordError(line, nobody(named))
            headers.add("first", roster.pieces[roster.players_in(named)[0]], line)
        if roster.order[0]:
            headers.values.setdefault("first", roster.pieces[roster.order[0]])


def _cars_in(sentence: Tokens) -> list[Tokens]:
    """The words of each car, with one for its driver, if the sentence is understood whole."""
    is_goal = find_all(sentence, "(^ | name|colour|moves) mark* to|arrow (?!origin)")
    told = cut(sentence, "name (?P<only>name+)", "name colon (?=name)", _OTHER_WORDS)
    is_list = has(sentence[:1], "header.cars", "round")
    for form in (*(it.format(_TRIP) for it in _FORMS), *_BARE_FORMS, *["colour"] * is_list):
        # One other word may lead the sentence where a name follows it: `Friday, Anna blue, ...`
        if fits(told, f"(name (?=name))? ({form})+") and _are_names(sentence) and not is_goal:
            return find_all(told, form)
    return []


def _are_names(tokens: Tokens) -> bool:
    """Whether its possible names look like names, unlike in `Ida hates blue`."""
    is_whole = all(spelt(run).istitle() for run in find_all(tokens, "name name+"))
    return is_whole and len({token.text.istitle() for token in only(tokens, "name")}) < 2


def not_a_car(tokens: Tokens) -> RuleError:
    """The error for words about the cars that are not understood."""
    return RuleError(
        "{word!r} is not a car with its start garage, such as 'Anna blue near' or 'blue 4AB': "
        "write it so, or put # before it",
        word=spelt(tokens),
    )
