"""Works out the cars of a race: each one's colour, its driver and its start.

They are told above the rounds, or else the first round shows them. A start that is not told is
taken from the moves, and the rules then refuse the car's first move unless it was the right one.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, groupby

from host_sim.analysis.records.entries import Choice, Entries
from host_sim.analysis.records.lines import (
    SheetLine,
    blamed,
    joined,
    round_number,
    split,
    without_remarks,
)
from host_sim.analysis.records.tokens import STOP, Token, Tokens, has, only, spelt, without
from lightboard.rules import RecordError, RuleError

_STARTS = ("place", "start")
_LEADS = ("to", "arrow", "move")  # from a start to a goal
_VOTES = {"red", "green"}  # a list of just these need not be one of cars
_SIDES = ("near", "far")  # in the order of each colour's garages


@dataclass
class Car:
    """What is known of a car. Its `trip` is the start, and perhaps the goal, as they were typed."""

    colour: str
    name: Tokens
    trip: Tokens


class LineUp:
    """The `cars` in the sheet's order. `line` is the first that tells of one, or 0."""

    def __init__(self, garages: Mapping[str, Sequence[str]]) -> None:
        self.cars: list[Car] = []
        self.line = 0
        self.starts: dict[str, str] = {}  # by colour, where the sheet tells them
        self.is_by_position = False  # whether only the order of the first moves shows the cars
        self._garages = garages
        self._owners = {street: colour for colour, both in garages.items() for street in both}
        self._started: list[str] = []  # the colours, in the order in which their trips are told
        self._listed: list[Car] = []  # the latest list of bare colours, which is the last resort
        self._common: Tokens = []  # the start in `both near`
        self._doubt: RecordError | None = None  # for words about a start that is nobody's

    def read(self, line: SheetLine) -> None:
        """Take the cars from each sentence of a line above the rounds."""
        for sentence in split(joined(line.tokens), "stop"):
            told = [*chain(*map(self._of_single_cars, _phrases(sentence)))]
            cars = next(filter(None, map(self._alike, _readings(told))), [])
            cause = RuleError(
                "{word!r} is not a car with its start garage, such as 'blue 4AB'", word=spelt(told)
            )
            is_crowded = any(self._streets(car)[1:] for car in cars if car.colour)
            if (has(told, "place") and not cars) or (is_crowded and not has(told, *_LEADS)):
                raise RecordError(line.number, cause)
            if has(told, "start.somewhere") or (has(told, "start") and not cars):
                self._doubt = RecordError(line.number, cause)
            is_title = has(told, "game") and not (cars[1:] or has(told, *_STARTS))  # `Red Lion`
            if any(car.name or car.trip for car in cars) and not is_title:
                self.line = self.line or line.number
                with blamed(line.number):
                    self._add(cars)
            elif {car.colour for car in cars} - _VOTES and cars[1:]:
                self._listed = cars

    def complete(self, rounds: list[SheetLine], parts: list[str]) -> bool:
        """Add what the first round shows, and return whether the cars are known.

        Where they are told above it, it can only name their drivers.
        """
        told = [car.colour for car in self.cars if car.colour]
        if told[1:] and not all(car.name for car in self.cars):  # `Red leaps` names no driver
            self.cars = [Car(car.colour, [], car.trip) for car in self.cars if car.colour]
        if not (told[1:] and self.cars[0].name):
            shown = list(self._of_first_round(rounds, parts))
            with blamed(rounds[0].number if rounds else 0):
                self._add([car for car in shown if car.colour in told or not told[1:]])
                if len([car for car in self.cars if car.colour]) < len(self._listed):
                    self.cars = [car for car in self.cars if car.name or car.trip]
                    self._add(self._listed)
        if len(self._started) == len(self.cars):
            self.cars.sort(key=lambda car: self._started.index(car.colour))
        is_whole = self.cars and all(car.colour for car in self.cars)
        return bool(is_whole and (self.cars[1:] or self.line))

    def header(self, rounds: list[SheetLine]) -> str:
        """The value of `cars:`. A start that is not told is the first garage that a move names."""
        moves = (without_remarks(line.tokens, "crossing") for line in rounds)
        named = [token.of("place") for token in only(chain(*moves), "place")]
        found = {}
        for car in self.cars:
            usual = self._garages[car.colour]
            told = self._streets(car) or self._streets(Car(car.colour, [], self._common))
            trip = told or [street for street in named if street in usual][:1]
            if self._doubt and not trip:
                raise self._doubt
            self.starts |= {car.colour: told[0]} if told else {}
            found[car.colour] = " to ".join(trip or usual[:1])  # either will do, if it never leaves
        return ", ".join(f"{it} {found[it]}" for it in self._garages if it in found)

    def _streets(self, car: Car) -> list[str]:
        sides = dict(zip(_SIDES, self._garages[car.colour], strict=True))
        found = (token.of("place") or sides.get(token.of("start"), "") for token in car.trip)
        return list(dict.fromkeys(filter(None, found)))

    def _of_single_cars(self, phrase: Tokens) -> Tokens:
        """A phrase, less what it says of everyone's start or of who begins."""
        starts = only(phrase, "start")
        is_common = has(phrase, "all") or (has(phrase, "each") and not has(phrase, "number"))
        if len(starts) == 1 and is_common and not has(phrase, "not"):
            self._common = starts
            return without(phrase, "start")
        is_first = has(phrase, "first") and not has(phrase, *_STARTS)
        return only(phrase, "mark") if is_first else phrase

    def _alike(self, tokens: Tokens) -> list[Car]:
        """The cars, if all are written alike, so that no stray word becomes a name."""
        runs: list[tuple[str, Tokens]] = []
        for kind, run in groupby(self._with_colours(tokens), _kind):
            if kind == "trip" and runs and runs[-1][0] == "trip":
                runs[-1][1].extend(run)
            elif kind:
                runs.append((kind.partition(".")[0], list(run)))
        shape = [kind for kind, _ in runs]
        kinds = list(dict.fromkeys(shape))
        if "odd" in kinds or not ("colour" in kinds or kinds[1:]):
            return []
        if shape != kinds * (len(shape) // len(kinds)):
            return []
        groups = (dict(runs[at : at + len(kinds)]) for at in range(0, len(runs), len(kinds)))
        return [
            Car(it.get("colour", [STOP])[0].of("colour"), it.get("name", []), it.get("trip", []))
            for it in groups
        ]

    def _with_colours(self, tokens: Tokens) -> Iterator[Token]:
        """A seat, or a garage among no colours, stands for its car. `P1` is a name among none."""
        colours = {token.of("colour") for token in tokens} & {*self._garages}
        seats = {str(seat): colour for seat, colour in enumerate(self._garages, 1)}
        owners = seats if colours or has(tokens, "seat") else self._owners
        for token in tokens:
            owner = owners.get(token.of("seat", "place"))
            if owner and owner not in colours:
                yield Token(owner, f"colour.{owner}")
            if token.means("colour") and token.of("colour") not in colours:
                yield Token(token.text)  # Mrs White
            elif not (token.means("player") and has(tokens, "name")):
                yield token

    def _of_first_round(self, rounds: list[SheetLine], parts: list[str]) -> Iterator[Car]:
        """A car for each pick whose label or move shows a colour."""
        picks: list[Choice] = []
        moves: list[Choice] = []
        for line in rounds:
            tokens = round_number(line.tokens)[1]
            tokens = [Token(it.text, "who", *it.ids) if it.means("colour") else it for it in tokens]
            entries = Entries(tokens, parts, has_moves=True)
            if {spelt(label) for _, label in entries.picks} & {spelt(label) for _, label in picks}:
                break
            picks, moves = picks + entries.picks, moves + entries.moves
        labels = [label for _, label in picks + moves]
        self.is_by_position = bool(moves) and not (self.cars or any(labels))
        has_names = all(has(label, "name") for _, label in picks)
        for at, (_, label) in enumerate(picks):
            own = [step for step, its in moves if spelt(its) == spelt(label) != ""]
            own += [moves[at][0]] if len(moves) == len(picks) and not moves[at][1] else []
            colours = [it.of("colour") for it in label] + [self._owners.get(it) for it in own[:1]]
            if colour := next((it for it in colours if it in self._garages), None):
                yield Car(colour, only(label, "name") if has_names else [], [])

    def _add(self, cars: list[Car]) -> None:
        """Join each to what is known of its colour or its driver."""
        for car in cars:
            same = [it for it in self.cars if _is_same(it, car)]
            self.cars += [] if same else [car]
            for known in same:
                known.colour, known.name = known.colour or car.colour, known.name or car.name
                known.trip = known.trip or car.trip
                if same[1:] or not self._agrees(known, car):
                    raise RuleError("the {car} car is listed twice", car=known.colour)
            if car.trip and car.colour and car.colour not in self._started:
                self._started.append(car.colour)

    def _agrees(self, known: Car, car: Car) -> bool:
        streets = self._streets(Car(known.colour, [], car.trip)) if known.colour else []
        is_driver = not car.name or _is_same(known, Car("", car.name, []))
        is_trip = not streets or streets == self._streets(known)
        return is_driver and is_trip and car.colour in ("", known.colour)


def _is_same(one: Car, other: Car) -> bool:
    short, long = sorted(({token.key for token in car.name} for car in (one, other)), key=len)
    return one.colour == other.colour != "" or (bool(short) and short <= long)


def _kind(token: Token) -> str:
    """What a token tells of a car, if anything. Each colour is a kind of its own."""
    if token.means("colour"):
        return f"colour.{token.of('colour')}"
    if token.means(*_STARTS):
        return "trip"
    if token.means("not", "initial") or (token.means("unknown") and not token.means("name")):
        return "odd"
    return "name" if token.means("name", "player") else ""


def _phrases(tokens: Tokens) -> list[Tokens]:
    """The tokens, cut before each `and` and each mark but a colon."""
    phrases: list[Tokens] = [[]]
    for token in tokens:
        phrases += [[]] if token.means("mark", "and") and not token.means("colon") else []
        phrases[-1].append(token)
    return phrases


def _readings(tokens: Tokens) -> Iterator[Tokens]:
    """All of a sentence, and then only its parts about cars: not `Friday,` and not `Teams:`."""
    yield tokens
    depth, outer = 0, []
    for token in tokens:
        depth += token.means("open") - token.means("close")
        outer.append(STOP if token.means("cell", "dash", "slash") and not depth else token)
    for parts in (split(outer, "stop"), split(outer, "stop", "colon")):
        yield [
            it for part in parts if has(part, "colour", "seat", *_STARTS) for it in (*part, STOP)
        ]
