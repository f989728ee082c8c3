"""What a build's kit consists of: each file by its name."""

import unicodedata
from collections.abc import Sequence
from functools import partial

from host_sim.artwork.blocks import Figure
from host_sim.artwork.lamp_plan import LampPlan
from host_sim.artwork.shapes import Point
from host_sim.artwork.svg import svg
from host_sim.core.profile import Profile
from host_sim.core.profile.wifi import Wifi
from host_sim.core.words.names import GAMES
from host_sim.core.words.text import Text, printable
from host_sim.games.presenters import PRESENTERS
from host_sim.kit import breadboard, cards, drilling, electrics
from host_sim.kit.booklet import Chapter, booklet
from host_sim.kit.cover import cover
from host_sim.kit.join_card import join_card
from host_sim.kit.light_grid import light_grid
from host_sim.kit.menu_card import menu_card
from host_sim.kit.screens import pad_chapters
from host_sim.kit.tables import table_files
from host_sim.kit.true_size import tiled
from host_sim.kit.wiring import wiring
from host_sim.kit.workshop import SECOND_SUPPLY, WIRING, workshop

_SHEET = Text("{game} sheet")
_SHEET_FOR = Text("{game} sheet, seats {seats}")
_SHEET_HINT = Text(
    "Print on plain paper, which spreads the light. Line up the ticks in the frame with the rows "
    "and columns of pixels: each white spot then lies over one."
)
_BOARD_HINT = Text(
    "Print on plain paper, which spreads the light. Join the parts, and glue the board on the "
    "drilled plate with each white spot over a hole."
)


def kit_files(
    profile: Profile, lang: str, paper: Point = (210, 279), networks: Sequence[Wifi] = ()
) -> dict[str, bytes]:
    """The whole kit, the PDF first. Each network has a join card; with none, it has blanks."""
    name, plan = printable(unicodedata.normalize("NFC", profile.name)), LampPlan(profile)
    pictures = {
        "wiring": (WIRING.say(lang), wiring(profile, lang, electrics.needs_own_supply(profile))),
        "wiring-supply": (SECOND_SUPPLY.say(lang), wiring(profile, lang, True)),
    }
    if breadboard.suits(profile):
        pictures["breadboard"] = breadboard.TITLE.say(lang), breadboard.breadboard(profile, lang)
    sheets: list[Chapter] = []
    for file, title, hint, part in _at_true_size(profile, plan, lang):
        pictures[file] = title, part
        sheets += tiled(title, hint, part, profile.places, lang)
    grid = light_grid(profile, plan.side)
    chapters = workshop(profile, lang) + sheets
    if profile.pad_seats:
        chapters += pad_chapters(profile.pad_seats, lang)
    if profile.phones:
        chapters += [join_card(wifi, lang) for wifi in networks] or [join_card(None, lang)]
    chapters += [menu_card(profile, lang), *cards.game_chapters(profile, plan, lang)]
    front = partial(cover, profile, name, list(grid), lang)
    return {
        "kit.pdf": booklet(name, front, chapters, lang, paper),
        **table_files(profile, name, lang),
        **{f"{file}.svg": svg(f"{title}: {name}", it) for file, (title, it) in pictures.items()},
        **grid,
    }


def _at_true_size(
    profile: Profile, plan: LampPlan, lang: str
) -> list[tuple[str, str, Text, Figure]]:
    """Each part's file, title, hint and picture."""
    parts, hint, size = [], _SHEET_HINT, (plan.side, plan.side)
    if electrics.loose_pixels(profile):
        template = Figure(drilling.drilling_template(profile, plan, lang), size)
        parts.append(("drilling", drilling.TITLE.say(lang), drilling.HINT, template))
        hint = _BOARD_HINT
    sheets = {}
    for game, presenter in PRESENTERS.items():
        own, name = presenter.sheet.overlays(plan, lang), GAMES[game]
        facing = {presenter.sheet.overlay_for(plan, seats): seats for seats in ([2, 4], [1, 3])}
        for file, shapes in own.items():
            title = _SHEET_FOR if len(own) > 1 else _SHEET
            sheets[file] = title.say(lang, game=name, seats=facing.get(file)), shapes
    for file, (words, shapes) in sheets.items():
        named = (file, words) if len(sheets) > 1 else ("board", Text("Board").say(lang))
        parts.append((*named, hint, Figure(shapes, size)))
    return parts
