"""What the board is waiting for, and what to press."""

from collections.abc import Callable
from typing import NamedTuple

from host_sim.views import menu_prompt
from host_sim.views.menu_prompt import Words
from host_sim.views.situation import Situation
from host_sim.views.wording import seat_names
from host_sim.words import names
from host_sim.words.text import Text
from lightboard.rules import Reststrom, TrafficLights
from lightboard.rules.city import CARS, PLACES, STREETS

_WATCH = Text("Watch the board …"), Text("[ok] skips.")
_MISSING = Text("{seats}: no pad answers")
_PLUG_IN = Text("Plug it in, and the board carries on.")
_FLASH = Text("The flash is full or damaged, so nothing is saved.")
_THINKING = Text("The bots are thinking …")

_PICK_CHIP = Text("{seats}: pick a chip, then [ok]")
_PICK_VOTE = Text("{seats}: pick a crossing and [stop] or [go], then [ok]")
_PICK_TOGGLE = Text("{seats}: pick a crossing to switch, then [ok]")
_SECRET = Text("Picks are secret: your lamp only blinks, and no key shows.")
_CARS_FIRST = Text("First the wooden cars drive, starting with {car}. [move cars]")

_DRIVE = Text("{seats}, {car}: [go] chooses a move, [stop] stays")
_BEST_FIRST = Text("The best open way comes first. Then confirm with [ok].")
_MOVES = {
    "-": Text("{seats}, {car}: stay here? [ok]"),
    "garage": Text("{seats}, {car}: into the garage? [ok]"),
}
_ONTO = Text("{seats}, {car}: drive onto {move}? [ok]")
_NO_NEARER = Text("This brings you no nearer to your garage.")
_OTHER_MOVE = Text("[go] shows the next move, [stop] stays.")

_WINS = Text("{seats} wins!"), Text("{seats} win!")
_OVER = Text("The game is over.")
_REMATCH = Text("{result} [ok] starts a rematch")
_AFTERWARDS = Text("[hold stop]: the menu. [hold back]: undo the last round.")

# By the number of chips keyed so far.
_TRACK = (
    Text("Reveal your real chips, then key in your own"),
    Text("Now key in the other player's chip"),
    Text("Both chips right? [ok] counts the round"),
)
_ONE_PAD = Text("One pad keys in both chips. [back] clears them.")
_COUNT = Text("Overload {count}: [go] up, [stop] down")
_COUNT_HOLDS = Text("[hold back]: back to 0. [hold stop]: the menu.")

_SELF_TEST = {
    "colours": Text("Self-test: one red lamp, two green, three blue"),
    "walk": Text("Self-test: a white dot visits every pixel"),
    "keys": Text("Self-test: each key lights its crossing"),
}
_TEST_KEYS = Text("Press any key to test its pad. [hold stop]: the menu.")

_NO_TABLE = {
    "off": (
        Text("The firmware has stopped"),
        Text("Start the simulator again."),
    ),
    "safe-start": (
        Text("The board is starting"),
        Text("One moment, please."),
    ),
    "error": (
        Text("The firmware has met an error"),
        Text("If the red cross stays, press any key. The traceback is printed when you quit."),
    ),
}


class Prompt(NamedTuple):
    """The waiting line and the smaller one below it, with the marks of `markup`."""

    headline: str
    detail: str


def prompt(situation: Situation, lang: str) -> Prompt:
    """The words for this situation."""
    status = situation.status
    if situation.busy:
        return Prompt(*(text.say(lang) for text in _WATCH))
    if situation.phase in _NO_TABLE:
        return Prompt(*(text.say(lang) for text in _NO_TABLE[situation.phase]))
    if status["missing"] and situation.phase != "self-test":
        seats = seat_names(status["missing"], lang)
        return Prompt(_MISSING.say(lang, seats=seats), _PLUG_IN.say(lang))
    headline, detail = _PHASES[situation.phase](situation, lang)
    return Prompt(headline, f"{_FLASH.say(lang)} {detail}" if status["flash_trouble"] else detail)


def _pick(situation: Situation, lang: str) -> Words:
    game = situation.game
    if not situation.awaited or not game:
        return _THINKING.say(lang), ""
    seats = seat_names(situation.awaited, lang)
    if isinstance(game, Reststrom):
        return _PICK_CHIP.say(lang, seats=seats), _SECRET.say(lang)
    headline = (_PICK_VOTE if game.lights == "vote" else _PICK_TOGGLE).say(lang, seats=seats)
    if game.moves == "hand" and game.rounds:
        return headline, _cars_first(game, lang)
    return headline, _SECRET.say(lang)


def _cars_first(game: TrafficLights, lang: str) -> str:
    # The round has counted already, so its first player is the one before the next round's.
    return _CARS_FIRST.say(lang, car=names.COLOURS[game.cars[game.first - 1].colour])


def _drive(situation: Situation, lang: str) -> Words:
    if not situation.awaited:
        return _WATCH[0].say(lang), ""
    move, car = situation.status["move"], names.COLOURS[CARS[situation.awaited[0] - 1]]
    text = _DRIVE if move is None else _MOVES.get(move, _ONTO)
    headline = text.say(lang, seats=seat_names(situation.awaited, lang), car=car, move=move)
    detail = (_BEST_FIRST if move is None else _OTHER_MOVE).say(lang)
    return headline, f"{_NO_NEARER.say(lang)} {detail}" if _is_detour(situation) else detail


def _is_detour(situation: Situation) -> bool:
    game, status = situation.game, situation.status
    if status["move"] not in STREETS or not isinstance(game, TrafficLights):
        return False
    player: int = status["seats"].index(situation.awaited[0])
    car = game.cars[player]
    here, there = PLACES.index(status["cars"][car.colour]["at"]), PLACES.index(status["move"])
    return car.to_go[there] >= car.to_go[here]


def _over(situation: Situation, lang: str) -> Words:
    game, winners, detail = situation.game, situation.winners, _AFTERWARDS.say(lang)
    result = _OVER.say(lang)
    if winners:
        result = _WINS[len(winners) > 1].say(lang, seats=seat_names(winners, lang))
    elif isinstance(game, TrafficLights) and game.moves == "hand":
        detail = _cars_first(game, lang)
    return _REMATCH.say(lang, result=result), detail


def _track(situation: Situation, lang: str) -> Words:
    keyed = sum(chip is not None for chip in situation.status["keyed"])
    return _TRACK[keyed].say(lang), _ONE_PAD.say(lang)


def _count(situation: Situation, lang: str) -> Words:
    return _COUNT.say(lang, count=situation.status["settings"]["count"]), _COUNT_HOLDS.say(lang)


def _self_test(situation: Situation, lang: str) -> Words:
    return _SELF_TEST[situation.status["step"]].say(lang), _TEST_KEYS.say(lang)


_PHASES: dict[str, Callable[[Situation, str], Words]] = {
    "menu": menu_prompt.first_page,
    "options": menu_prompt.options_page,
    "seats": menu_prompt.seats_page,
    "pick": _pick,
    "drive": _drive,
    "over": _over,
    "track": _track,
    "counter": _count,
    "self-test": _self_test,
}
