"""What a run of the lab is to play: which bots, under which rules, how often."""

import itertools
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from host_sim.analysis.lab.roster import Entrant, find_entrant
from host_sim.core.errors import InputError
from host_sim.games.presenters import PRESENTERS
from host_sim.games.study import SeatChoice, Study
from lightboard.bots import LEVELS
from lightboard.chance import Chance
from lightboard.rules import Game, RuleError
from lightboard.rules.games import game_named

SEATS = "cars"  # the setting that says who plays, which is also an option of the command


@dataclass(frozen=True)
class Series:
    """Games of the same bots under the same rules. Each game deals the bots new seats."""

    game: str
    settings: Mapping[str, str]  # as they were given, but for the seats
    seats: tuple[SeatChoice, ...]
    entrants: tuple[Entrant, ...]
    games: int
    seed: int

    @property
    def study(self) -> Study:
        """What the lab knows of the game."""
        return PRESENTERS[self.game].study

    def new_game(self, chance: Chance | None = None) -> Game:
        """One game, set up by lot."""
        headers = self.study.draw_headers(self.seats, chance or Chance(b""))
        return game_named(self.game).from_headers({**self.settings, **headers})

    def rules(self) -> dict[str, str | int]:
        """Every option, and the house numbers that change anything."""
        game = self.new_game()
        words = {number.name: number.word for number in game.NUMBERS}
        rules = {**game.options, **game.house}
        if SEATS in rules:
            rules[SEATS] = _seats_text(self.seats)
        return {name: words[name] if value is None else value for name, value in rules.items()}

    def side_series(self, games: int) -> list[tuple[str, "Series"]]:
        """The extra series, of one bot against a table of another, with their figures' groups."""
        ladder = zip(LEVELS, ("random", *LEVELS), strict=False)
        pairings = [("skill", upper, lower) for upper, lower in ladder] + [
            (loophole.group, loophole.bot, rival)
            for loophole in self.study.DESIGN.loopholes
            for rival in loophole.rivals
        ]
        others = len(self.seats) - 1
        return [
            (group, replace(self, entrants=(Entrant(one), *[Entrant(other)] * others), games=games))
            for group, one, other in pairings
            if games
        ]


@dataclass(frozen=True)
class Sweep:
    """A house number, and the value that it has in each rule set."""

    name: str
    values: range


@dataclass(frozen=True)
class LabPlan:
    """A series for each rule set, named by how that rule set differs from the original rules."""

    rule_sets: dict[str, Series]
    side_games: int
    sweep: Sweep | None = None

    @property
    def first(self) -> Series:
        """The series of the first rule set. All have the same bots, seed and number of games."""
        return next(iter(self.rule_sets.values()))

    def all_series(self) -> list[Series]:
        """Each main series, followed by its side series."""
        return [
            each
            for series in self.rule_sets.values()
            for each in (series, *(side for _, side in series.side_series(self.side_games)))
        ]


def read_series(game: str, settings: Mapping[str, str], bots: str, games: int, seed: int) -> Series:
    """A series under those settings, from a text such as `parked,racer` for its bots."""
    rules = dict(settings)
    try:
        seats = PRESENTERS[game].study.read_seats(rules.pop(SEATS, None))
        series = Series(game, rules, seats, _read_entrants(game, bots, len(seats)), games, seed)
        needs_call = series.new_game().needs_call
    except RuleError as error:
        raise InputError("{cause}", cause=error) from None
    if needs_call:
        raise InputError(
            "the lab cannot judge '{rules}', under which the board names no winner",
            rules=_differences(series, series),
        )
    return series


def name_rule_sets(all_series: Sequence[Series]) -> dict[str, Series]:
    """The series by how their rules differ from the original ones, whose name is empty."""
    first = all_series[0]
    named = {_differences(series, first): series for series in all_series}
    if len(named) < len(all_series):
        raise InputError("--versus gives the same rules twice: change at least one option")
    if len({tuple(seat.name for seat in series.seats) for series in all_series}) > 1:
        raise InputError("--versus can move the garages, but must list the same cars")
    return named


def read_settings(game: str, text: str) -> dict[str, str]:
    """The settings in a text such as `lights=toggle,energy=10,cars=blue 4BC to 1BC,red`."""
    kind = game_named(game)
    known = kind.rule_names() + [name for name in kind.SET_UP if name == SEATS]
    numbers = [number.name for number in kind.NUMBERS]
    settings: dict[str, str] = {}
    name = ""
    for item in _items(text.lower().replace(":", "=")):
        if name == SEATS and "=" not in item:
            settings[name] += "," + item
            continue
        name, _, word = (part.strip() for part in item.partition("="))
        name = name.replace("_", "-")
        if name not in known:
            raise InputError(
                "{game} has no option {word}: it has {options}",
                game=game,
                word=repr(name),
                options=", ".join(known),
            )
        values = [str(value) for value in dict(kind.OPTIONS).get(name, ())]
        if values and word not in values and name not in numbers:
            choices = ", ".join(f"{name}={value}" for value in values)
            raise InputError(
                "{word} is not a rule: use one of {choices}", word=repr(item), choices=choices
            )
        if name in settings:
            raise InputError("the option {word} is given twice in one rule set", word=repr(name))
        settings[name] = word
    return settings


def read_sweep(game: str, text: str) -> Sweep:
    """The sweep for a text such as `energy=8..14`."""
    names = [number.name for number in game_named(game).NUMBERS]
    found = re.fullmatch(r"([a-z-]+)[=:]([0-9]{1,9})\.\.([0-9]{1,9})", _squeezed(text))
    if not found or found[1] not in names or int(found[2]) >= int(found[3]):
        raise InputError(
            "--sweep {text}: write NUMBER=LOW..HIGH, where NUMBER is one of {numbers}",
            text=text,
            numbers=", ".join(names),
        )
    return Sweep(found[1], range(int(found[2]), int(found[3]) + 1))


def _read_entrants(game: str, text: str, seats: int) -> tuple[Entrant, ...]:
    """A bot for each seat. The last one fills the table."""
    entrants = [find_entrant(game, item) for item in _items(text)]
    if not 1 <= len(entrants) <= seats:
        raise InputError(
            "--bots names {bots} bots for {seats} seats", bots=len(entrants), seats=seats
        )
    for one, other in itertools.combinations(entrants, 2):
        if one.name == other.name and one != other:
            raise InputError("two bots would both be called {name}: rename one file", name=one.name)
    return (*entrants, *[entrants[-1]] * (seats - len(entrants)))


def _items(text: str) -> list[str]:
    return [item.strip() for item in text.split(",") if item.strip()]


def _squeezed(text: str) -> str:
    return "".join(text.lower().replace("_", "-").split())


def _seats_text(seats: Sequence[SeatChoice]) -> str:
    """As `--cars` takes them. Where the lot decides the start, only the name is given."""
    starts = (seat.starts for seat in seats)
    return ", ".join(each[0] if len(each) == 1 else each[0].split()[0] for each in starts)


def _differences(series: Series, first: Series) -> str:
    defaults = {name: values[0] for name, values in game_named(series.game).OPTIONS}
    rules = series.rules()
    if series.seats != first.seats:
        rules[SEATS] = _seats_text(series.seats)
    return ", ".join(f"{name}: {v}" for name, v in rules.items() if v != defaults.get(name))
