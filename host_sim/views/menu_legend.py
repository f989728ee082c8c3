"""The legend of the menu's current page, with the current values."""

from typing import Any

from host_sim.artwork.legend import CHOICES, OPTIONS, PAGES, VALUE_COLOURS, VALUES
from host_sim.views.situation import Situation
from host_sim.views.wording import Entry, Section, seat_names
from host_sim.words.text import Text
from lightboard.rules import games
from lightboard.table import legend

_PAGE = Text("Menu {number} of 3: {name}")
_SHORT = {
    "bot": Text("Seat {seat} bot"),
    "garage": Text("Seat {seat} garage"),
}
_FIRST = Text("{seat} first")
_YES = Text("yes")
_NO = Text("no")

_MEANINGS = {
    "reststrom": Text(
        "A duel for two. Both pick a chip in secret. Stand-offs build overload, and a strong win "
        "cashes it in."
    ),
    "traffic-lights": Text(
        "A race for two to four, by Dee. All set lights in secret, then drive one street towards "
        "the garage across town."
    ),
    "tracker": Text("You play Reststrom with real chips, and the board keeps score and referees."),
    "counter": Text("The board only counts the overload."),
    legend.RESUME: Text("Back to the saved game."),
    legend.GIVE_UP: Text("The unfinished game is dropped."),
    legend.SELF_TEST: Text("Checks every pixel and key."),
    "nord": Text("The overload never passes 3."),
    "feu": Text("From 4 on, the overload's points count twice."),
    "dust": Text("Black adds 3, and white takes off 2."),
    "bastion": Text("No white and no target: the first strong win worth 3 or more wins."),
}


def menu_legend(situation: Situation, lang: str) -> list[Section]:
    """The page's keys, and then what the present choice means."""
    status, settings = situation.status, situation.status["settings"]
    number = ("menu", "options", "seats").index(situation.phase)
    title = _PAGE.say(lang, number=number + 1, name=PAGES[number])
    if situation.phase == "seats":
        return _seats(title, settings, situation.players, lang)
    if situation.phase == "menu":
        topic, heading = status["selected"], CHOICES[status["selected"]]
        entries = [
            Entry(crossing, CHOICES[choice].say(lang), selected=choice == topic)
            for crossing, choice in legend.CHOICES
            if choice in status["choices"]
        ]
        entries.append(_setting(legend.BRIGHTNESS, "brightness", settings["brightness"], lang))
    else:
        game = "traffic-lights" if settings["mode"] == "traffic-lights" else "reststrom"
        topic = settings["variant"] if game == "reststrom" else ""
        heading = VALUES["variant"][settings["variant"]]
        options = zip(legend.OPTIONS, games.game_named(game).OPTIONS, strict=False)
        entries = [_setting(at, name, settings[name], lang) for at, (name, _) in options]
    sections = [Section(title, [], tuple(entries))]
    if topic in _MEANINGS:
        sections.append(Section(heading.say(lang), [_MEANINGS[topic].say(lang)]))
    return sections


def _seats(
    title: str, settings: dict[str, Any], players: dict[int, str], lang: str
) -> list[Section]:
    cars = settings["mode"] == "traffic-lights"
    room = len(players) < (4 if cars else 2)
    entries = []
    for seat in (1, 2, 3, 4):
        who = players.get(seat, "nobody")
        if settings["mode"] != "tracker" and who != "person" and (room or seat in players):
            bot = _setting(legend.BOTS[seat - 1], "bot", who, lang)
            entries.append(bot._replace(label=_SHORT["bot"].say(lang, seat=seat)))
        if cars and seat in players:
            name, first = seat_names([seat], lang), settings["first"] == seat
            garage = _setting(legend.GARAGES[seat - 1], "garage", settings[f"garage {seat}"], lang)
            entries.append(garage._replace(label=_SHORT["garage"].say(lang, seat=seat)))
            start = _setting(legend.FIRSTS[seat - 1], "first", first, lang)
            value = _YES.say(lang) if first else _NO.say(lang) if settings["first"] else start.value
            entries.append(start._replace(label=_FIRST.say(lang, seat=name), value=value))
    return [Section(title, [], tuple(entries))]


def _setting(crossing: str, name: str, value: object, lang: str) -> Entry:
    lamp = VALUE_COLOURS[list(VALUES[name]).index(value)]
    return Entry(crossing, OPTIONS[name].say(lang), VALUES[name][value].say(lang), lamp)
