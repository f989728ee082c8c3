"""The saved files that runs begin with."""

import json
from collections.abc import Sequence

# White comes before black, which would lock it.
_CHIPS = ("red", "green", "blue", "yellow", "orange", "purple", "white", "black")
_VOTES = ("B2 green, C2 red, B3 green, C3 red", "B2 red, C2 green, B3 red, C3 green")
# For each car, its start and the street round the nearest corner, whose light is always green.
_SHUTTLES = (("4AB", "A34"), ("A12", "1AB"), ("1AB", "A12"), ("D12", "1CD"))

DUEL_SEATS = ("person", "nobody", "hard", "nobody")
RACE_SEATS = ("person", "person", "hard", "hard")


def menu(mode: str, seats: Sequence[str], showing: str = "menu") -> dict[str, str]:
    """Settings with which `go` starts that game."""
    settings = {f"seat {seat}": who for seat, who in enumerate(seats, 1)}
    return {"settings.json": json.dumps({"mode": mode, "showing": showing, **settings})}


def duel(rounds: Sequence[str], variant: str = "standard", rival: str = "hard") -> dict[str, str]:
    """A game of Reststrom between a person at seat 1 and a rival at seat 3."""
    headers = ["game: reststrom", f"variant: {variant}", "target: 7", "seats: 1, 3"]
    lines = [*headers, f"players: person, {rival}", *rounds]
    return menu("reststrom", DUEL_SEATS, "game") | _game(lines)


def duel_in_round_60() -> dict[str, str]:
    """Both have played the same chips, so that nobody has scored."""
    return duel([f"{_CHIPS[played % 8]} {_CHIPS[played % 8]}" for played in range(59)])


def race_in_round_60() -> dict[str, str]:
    """Four cars keep their cards. In every other round one moves, or the race would stop."""
    headers = [
        "game: traffic-lights",
        "cards: keep",
        "cars: blue 4AB, green A12, red 1AB, yellow D12",
        "first: blue",
        f"players: {', '.join(RACE_SEATS)}",
    ]
    rounds = []
    for played in range(59):
        lap, turn = divmod(played, 8)
        moves = [pair[lap % 2] if turn == 2 * car else "-" for car, pair in enumerate(_SHUTTLES)]
        rounds.append(f"{_VOTES[played % 2]} | {', '.join(moves)}")
    return menu("traffic-lights", RACE_SEATS, "game") | _game(headers + rounds)


def _game(lines: Sequence[str]) -> dict[str, str]:
    return {"game-1.txt": "".join(f"{line}\n" for line in lines)}
