"""How people write Traffic Lights down: each car's pick and move, with its energy."""

from host_sim.games.notation import Notation
from lightboard.rules import RuleError, TrafficLights
from lightboard.rules.city import CARS, CROSSINGS, GARAGES, STREETS

_WORDS = {name: f"crossing.{name}" for name in CROSSINGS} | {car: f"colour.{car}" for car in CARS}
for _street in STREETS:  # 4AB is also AB4, 4BA and BA4
    for _ends in (_street[1:], _street[:0:-1]):
        _WORDS[_street[0] + _ends] = _WORDS[_ends + _street[0]] = f"place.{_street}"


def _unclear(game: TrafficLights, word: str) -> RuleError:
    moves = [game.legal_moves(player)[0] for player in range(game.players * game.has_moves)]
    example = game.write_round(game.legal_picks(0)[: game.players], moves)
    if game.has_moves:
        return RuleError(
            "{word!r} is not clear as a round: write it like '{example}', with - for a car that "
            "stays, or put 'moves: hand' above the rounds",
            word=word,
            example=example,
        )
    return RuleError(
        "{word!r} is not clear as a round: write it like '{example}', as the cars are wooden",
        word=word,
        example=example,
    )


NOTATION = Notation(
    pick="crossing",
    words=_WORDS,
    unclear=_unclear,
    has_votes=lambda game: game.lights == "vote",
    separator=", ",
    garages={car: [STREETS[each] for each in GARAGES[seat]] for seat, car in enumerate(CARS)},
    shown=("lights", "moves"),
    figures=lambda game: {"energy": game.energy[:]} if game.has_moves else {},
)
