"""The Traffic Lights bots: their strength, and their time and memory on a desktop MicroPython."""

from collections.abc import Iterator

from benchmarks.measuring import say
from benchmarks.thinking import LADDER, cost, percent, wins
from host_sim.games.traffic import study
from lightboard.bots import decide, make_bot
from lightboard.chance import Chance
from lightboard.rules import Record, TrafficLights

_GAME = TrafficLights.name
_GAMES = 400


def main() -> int:
    """Print each figure against its goal. The exit status is 1 if one falls short."""
    met = [*cost(positions_in_play(), longest_pick=100), *_strength()]
    return 0 if all(met) else 1


def positions_in_play() -> Iterator[str]:
    """The records before each round of a game of four, under each option in turn."""
    chance = Chance(b"any races")
    bot = make_bot(_GAME, "medium", chance)
    for rules in ({}, *({name: str(values[-1])} for name, values in TrafficLights.OPTIONS)):
        record = Record(
            {"game": _GAME, **study.draw_headers(study.read_seats(None), chance), **rules}
        )
        while not record.game.over and record.game.rounds < 15:
            yield "".join(record.lines())
            trial, moves = record.game.copy(), {}
            trial.reveal([decide(bot.pick(trial.view(car))) for car in range(trial.players)])
            while (driver := trial.driver) is not None:
                moves[driver] = decide(bot.move(trial.view(driver)))
                trial.drive(moves[driver])
            record.play(trial.last_picks, [moves[car] for car in sorted(moves)])


def _strength() -> Iterator[bool]:
    for cars in TrafficLights.PLAYERS:
        for upper, lower in LADDER:
            won = wins(_GAME, f"nobody=nearest,cars={cars}", upper, lower, _GAMES)
            figure = f"{cars} cars, nobody: nearest, {upper} against {lower}: {percent(won)}"
            yield say(figure, f"above {1 / cars:.0%}", won.low > 1 / cars)
    for racer in ("racer", "navigator"):
        won = wins(_GAME, "nobody=nearest", "hard", racer, _GAMES)
        figure = f"4 cars, nobody: nearest, hard against {racer}: {percent(won)}"
        yield say(figure, "40%", won.value >= 0.4)
        won, parked = (wins(_GAME, "", bot, racer, _GAMES) for bot in ("hard", "parked"))
        figure = f"4 cars, original rules, hard against {racer}: {percent(won)}"
        yield say(figure, f"parked's {percent(parked)}", won.value >= parked.value)


if __name__ == "__main__":
    raise SystemExit(main())
