"""How a game stands, in words: only what every player has seen."""

from host_sim.views.situation import Situation
from host_sim.views.wording import Section, player_kind, seat_lamp, seat_names
from host_sim.words import names
from host_sim.words.text import Text
from lightboard.rules import Reststrom, TrafficLights
from lightboard.rules.city import LIGHTS, STREETS
from lightboard.rules.reststrom import CHIPS, FIRST_WINS, SECOND_WINS, WHITE, clash
from lightboard.table import keys

_ROUND = Text("{game} · round {round}")
_SCORE = Text("Score {score} · overload {overload}")
_TARGET = Text("The first to {points} points wins.")
_KNOCKOUT = Text("A strong win worth {points} or more wins.")
_CLASH = Text("{one} against {other}: {effect}")
_FOR = Text("{effect} for seat {seat}")
_LOCKED = Text("White is locked in this round.")
_TALLY = Text("Games won: {tally}")

_TRIP = Text("{car} is on {place}, bound for {goal}.")
_START = Text("{car} is at the start, bound for {goal}.")
_GOAL = Text("{car} is bound for the garage on {goal}.")
_HOME = Text("{car} is in the garage.")
_PICKED = Text("Last picks: {picks}")

_POINTS = Text("{count} point"), Text("{count} points")
_ENERGY = Text("{count} energy", "standing")
_FREE = Text("free")
_STATES = {
    "missing": Text("pad missing"),
    "won": Text("wins!"),
    "pick": Text("picking"),
    "drive": Text("driving"),
    "seats": Text("joined"),
    "ready": Text("ready"),
}


def standing(situation: Situation, lang: str) -> list[Section]:
    """The round, the last reveal, and the scores or the cars."""
    game = situation.game
    if not game or not situation.known:
        return []
    title = names.GAMES[game.name]
    if isinstance(game, Reststrom):
        lines = _duel(game, situation.status["seats"], lang)
        title = title if game.variant == "standard" else names.VARIANTS[game.variant]
    else:
        lines = _race(game, situation, lang)
    if any(tally := situation.status["tally"]):
        lines.append(_TALLY.say(lang, tally=_by_seat(situation.status["seats"], tally)))
    return [Section(_ROUND.say(lang, game=title, round=game.rounds + (not game.over)), lines)]


def seat_caption(situation: Situation, seat: int, energy: int | None, lang: str) -> tuple[str, str]:
    """Who sits at a seat, and how they stand. `energy` is their car's, if that is known."""
    who, game = situation.players.get(seat), situation.game
    name = seat_names([seat], lang)
    if who is None:
        return name, _FREE.say(lang) if situation.phase == "seats" else ""
    facts = []
    if isinstance(game, Reststrom) and situation.known:
        points = game.scores[situation.status["seats"].index(seat)]
        facts.append(_POINTS[points != 1].say(lang, count=points))
    elif energy is not None:
        facts.append(_ENERGY.say(lang, count=energy))
    if state := _state(situation, seat):
        facts.append(_STATES[state].say(lang))
    return name if who == "person" else f"{name} · {player_kind(who, lang)}", " · ".join(facts)


def spent_keys(situation: Situation, seat: int) -> frozenset[int]:
    """The keys of the chips or cards that a seat cannot pick, as the reveals so far have shown."""
    game, seats = situation.game, situation.status.get("seats", ())
    if not game or not situation.known or seat not in seats or situation.phase == "track":
        return frozenset()
    if isinstance(game, Reststrom):
        legal = game.legal_picks(seats.index(seat))
        return frozenset(keys.FIRST_CHIP + chip for chip in range(8) if chip not in legal)
    held = game.held[seats.index(seat)] if situation.phase == "pick" else 0
    gone = [light for light in LIGHTS if not held >> light & 1]
    return frozenset(key for key in range(16) if keys.crossing_at(seat - 1, key) in gone)


def _state(situation: Situation, seat: int) -> str:
    if seat in situation.status["missing"]:
        return "missing"
    if situation.busy or situation.phase == "track":
        return ""
    if seat in situation.status["awaited"]:
        return situation.phase
    if situation.phase in ("pick", "seats"):
        return "ready"
    return "won" if seat in situation.winners else ""


def _duel(game: Reststrom, seats: list[int], lang: str) -> list[str]:
    lines = [_SCORE.say(lang, score=_by_seat(seats, game.scores), overload=game.overload)]
    if game.last_picks:
        one, other = (names.COLOURS[CHIPS[chip]] for chip in game.last_picks)
        effect = clash(*game.last_picks)
        told = names.EFFECTS[effect].say(lang)
        if effect in (FIRST_WINS, SECOND_WINS):
            told = _FOR.say(lang, effect=told, seat=seats[effect == SECOND_WINS])
        line = _CLASH.say(lang, one=one, other=other, effect=told)
        lines.append(f"{line[0].upper()}{line[1:]}.")
    if game.over:
        return lines
    if any(
        hand >> WHITE & 1 and WHITE not in game.legal_picks(p) for p, hand in enumerate(game.held)
    ):
        lines.append(_LOCKED.say(lang))
    goal = _TARGET if game.rules.knockout is None else _KNOCKOUT
    return [*lines, goal.say(lang, points=game.rules.knockout or game.target)]


def _race(game: TrafficLights, situation: Situation, lang: str) -> list[str]:
    lines = []
    for car in game.cars:
        place = situation.status["cars"].get(car.colour, {}).get("at")
        text = {None: _GOAL, "start": _START, "garage": _HOME}.get(place, _TRIP)
        name = names.COLOURS[car.colour].say(lang).capitalize()
        told = text.say(lang, car=name, place=place, goal=STREETS[car.goal])
        lines.append(f"{seat_lamp(car.seat + 1)} {told}")
    picks = [
        "\u00a0".join(
            (seat_lamp(car.seat + 1), crossing, *(names.COLOURS[v].say(lang) for v in vote))
        )
        for car, (crossing, *vote) in zip(
            game.cars, map(str.split, situation.status["revealed"]), strict=False
        )
    ]
    return [*lines, _PICKED.say(lang, picks=", ".join(picks))] if picks else lines


def _by_seat(seats: list[int], counts: list[int]) -> str:
    return "\u00a0:\u00a0".join(
        f"{seat_lamp(seat)}\u00a0{count}" for seat, count in zip(seats, counts, strict=True)
    )
