"""What each of the menu's three pages is waiting for."""

from host_sim.artwork.legend import CHOICES
from host_sim.views.markup import cap
from host_sim.views.situation import Situation, seated
from host_sim.views.wording import player_kind, seat_names
from host_sim.words.text import Text, listed
from lightboard.table import legend

# A waiting line, and the detail below it.
Words = tuple[str, str]

_PLAY = Text("Press [go] to play {game}")
_OPEN = {
    "tracker": Text("Press [go] to have a game with real chips refereed"),
    "counter": Text("Press [go] for the overload counter"),
    legend.RESUME: Text("Press [go] to resume the saved game"),
    legend.GIVE_UP: Text("Press [go] to give up the saved game"),
    legend.SELF_TEST: Text("Press [go] for the self-test"),
}
_AS_BEFORE = Text("At the table: {players}.")
_SET_UP = Text("For other options and seats, press [ok].")
_GIVES_UP = Text("A new game drops the saved one.")
_SEATS_NEXT = Text("Next you take your seats. For the options, press [ok].")
_OTHER = Text("Or choose something else by its crossing.")

_OPTIONS = Text("{game}: set the options, then [ok]")
_STEPS = Text("Each crossing's key steps through its values. [back] goes back.")

_JOIN = Text("Take a seat: press [ok]")
_SECOND = Text("Add a bot from the list, or another person with [ok]")
_READY = Text("{seats}: press [ok] when ready")
_BOTS_ALONE = Text("Join with [ok], or press [go] to watch the bots")
_OTHER_PADS = Text(
    "{tab} moves the right-hand keys to another pad. [back] leaves a seat or this page."
)


def first_page(situation: Situation, lang: str) -> Words:
    """What `go` would start."""
    selected, players = situation.status["selected"], seated(situation.status["settings"])
    headline = _OPEN.get(selected, _PLAY).say(lang, game=CHOICES[selected])
    if selected not in ("reststrom", "traffic-lights", "tracker"):
        return headline, _OTHER.say(lang)
    if legend.GIVE_UP in situation.status["choices"]:
        return headline, f"{_GIVES_UP.say(lang)} {_SET_UP.say(lang)}"
    if not _enough(selected, players) or (len(players) > 2 and selected != "traffic-lights"):
        return headline, _SEATS_NEXT.say(lang)
    if selected == "tracker":
        return headline, _SET_UP.say(lang)
    who = [f"{seat_names([seat], lang)} ({player_kind(players[seat], lang)})" for seat in players]
    return headline, f"{_AS_BEFORE.say(lang, players=listed(who, lang))} {_SET_UP.say(lang)}"


def options_page(situation: Situation, lang: str) -> Words:
    """How an option is set."""
    return _OPTIONS.say(lang, game=CHOICES[situation.status["settings"]["mode"]]), _STEPS.say(lang)


def seats_page(situation: Situation, lang: str) -> Words:
    """The next step towards a full table."""
    if not situation.players:
        text = _JOIN
    elif not enough_players(situation):
        text = _SECOND
    else:
        text = _READY if situation.people else _BOTS_ALONE
    seats = seat_names(situation.awaited or situation.people, lang)
    return text.say(lang, seats=seats), _OTHER_PADS.say(lang, tab=cap("Tab"))


def enough_players(situation: Situation) -> bool:
    """Whether the game could start with the seats that are taken."""
    return _enough(situation.status["settings"]["mode"], situation.players)


def _enough(mode: str, players: dict[int, str]) -> bool:
    return len(players) >= (1 if mode == "tracker" else 2)
