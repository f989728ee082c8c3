"""How to play, beside the board: the rules in brief, the lamps, and the keys."""

from host_sim.profile import Profile
from host_sim.views.markup import cap
from host_sim.views.situation import Situation
from host_sim.views.wording import Section
from host_sim.words.text import Text
from lightboard.rules import Reststrom, TrafficLights

_CHIPS = Text("The chips")
_CYCLE = Text(
    "<red> red beats <green> green beats <blue> blue beats <yellow> yellow beats red, and "
    "<orange> orange beats all four. Such a strong win scores 1 plus the overload."
)
_STAND_OFFS = (
    Text("The same colour twice: overload +1."),
    Text("Red–blue, green–yellow: both score 1."),
)
_BLACK = Text("<black> Any black: overload +{count}, white locked.")
_BLACK_ALONE = Text("<black> Any black: overload +{count}.")
_WHITE = Text("<white> Else any white: overload to 0.")
_WHITE_TAKES = Text("<white> Else any white: overload −{count}.")
_PURPLE = Text("<purple> Else any purple: nothing changes.")
_CAP = Text("The overload never passes {count}.")
_DOUBLES = Text("From {count} on, overload counts twice.")

_RACE = Text("The race")
_VOTE = Text("Pick a crossing and a colour: stop is red, go is green. The majority sets the light.")
_TOGGLE = Text("Each pick flips its light.")
_ONCE = Text("You can pick each crossing once.")
_DRIVING = Text(
    "Then each car may pass one green crossing, for 1 energy. The first into its goal garage wins."
)
_NOBODY = {
    "energy": Text("{when}, the most energy wins."),
    "nearest": Text("{when}, the nearest car wins."),
}
_WHEN = {
    "discard": Text("If none is home after round 12"),
    "keep": Text("If all stand still for 3 rounds"),
}

_LAMPS = Text("The lamps")
_OVERLOAD = Text(
    "<amber> The middle is the overload. It turns red when a strong win could end the game."
)
_GAMES_WON = Text("Now the middle counts games won, in each seat's colour.")
_HALVES = Text("Your half shows your points, your chips left, and your last chip, large.")
_STICKS = Text("Your stick counts your points. Your last chip shines at a crossing in your half.")
_DOTS = Text(
    "<red> A dot is a red light, <green> a plus a green one. Cars pulse, and bars are energy."
)
_DOTS_ALONE = Text("<red> A dot is a red light, <green> a plus a green one.")
_BREATHING = Text(
    "<red> Red lights are steady, <green> green ones breathe. The ring counts the rounds."
)
_SIGNAL = Text("Your own lamp blinks white for a key, and flickers purple for “not allowed”.")
_TEST_LAMPS = Text(
    "On a real board, other colours mean a wrong colour order, and a dot that jumps means wrong "
    "wiring."
)
_COUNTER = Text(
    "<amber> The middle is the overload. Past 12 it goes round again in another colour."
)

_KEYS = Text("The keys")
_CHANGE = Text("[back] takes your pick back.")
_PEEK = Text("[ok] alone shows what you have left.")
_UNDO = Text("[hold back]: undo a round.")
_MENU = Text("[hold stop]: the menu.")
_PASSING = Text("The keyboard passes to the next pad by itself, or with {tab}.")


def game_help(situation: Situation, profile: Profile, lang: str) -> list[Section]:
    """The rules, the lamps and the keys of the game or mode on the board."""
    game = situation.game
    if isinstance(game, Reststrom):
        rules = Section(_CHIPS.say(lang), _chips(game, lang))
        middle = _GAMES_WON if situation.phase == "over" and not situation.busy else _OVERLOAD
        lamps = [middle, _HALVES if "glyph 1" in profile.lamps else _STICKS]
    elif isinstance(game, TrafficLights):
        lines = [_VOTE if game.lights == "vote" else _TOGGLE]
        lines += [_ONCE, _DRIVING] if game.cards == "discard" else [_DRIVING]
        rules = _section(_RACE, lines, lang)
        rules.lines.append(_NOBODY[game.nobody].say(lang, when=_WHEN[game.cards]))
        dots = _DOTS if game.moves == "board" else _DOTS_ALONE
        lamps = [dots if "street 1AB" in profile.lamps else _BREATHING]
    else:
        text = {"counter": _COUNTER, "self-test": _TEST_LAMPS}.get(situation.phase)
        return [_section(_LAMPS, [text], lang)] if text else []
    keys = _section(_KEYS, [_CHANGE, _PEEK, _UNDO, _MENU], lang)
    if len(situation.people) > 2:
        keys.lines.append(_PASSING.say(lang, tab=cap("Tab")))
    return [rules, _section(_LAMPS, [*lamps, _SIGNAL], lang), keys]


def _chips(game: Reststrom, lang: str) -> list[str]:
    rules = game.rules
    lines = [text.say(lang) for text in (_CYCLE, *_STAND_OFFS)]
    for text, count in ((_CAP, rules.overload_cap), (_DOUBLES, rules.doubles_from)):
        lines += [text.say(lang, count=count)] if count else []
    if game.variant == "bastion":
        return [*lines, _BLACK_ALONE.say(lang, count=rules.black_adds), _PURPLE.say(lang)]
    white = (_WHITE_TAKES if rules.white_takes else _WHITE).say(lang, count=rules.white_takes)
    return [*lines, _BLACK.say(lang, count=rules.black_adds), white, _PURPLE.say(lang)]


def _section(title: Text, lines: list[Text], lang: str) -> Section:
    return Section(title.say(lang), [line.say(lang) for line in lines])
