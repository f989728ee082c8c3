"""What a build's kit consists of: each file by its name."""

from typing import NamedTuple

from host_sim.artwork.shapes import Point, Shape
from host_sim.artwork.sheets import has_two_sheets, sheet, sheet_side
from host_sim.kit import drilling, electrics, light_grid, tables, wiring
from host_sim.kit.booklet import booklet
from host_sim.kit.pieces import labels_leaf, pieces_leaf
from host_sim.kit.plain_text import build_name
from host_sim.kit.reststrom_card import reststrom_leaf
from host_sim.kit.screens import screen_leaves
from host_sim.kit.svg import svg
from host_sim.kit.tiling import tiled
from host_sim.kit.traffic_card import traffic_leaf
from host_sim.kit.workshop_pages import SECOND_SUPPLY, WIRING, workshop_leaves
from host_sim.profile import Profile
from host_sim.words.names import GAMES
from host_sim.words.text import Text

_BOARD = Text("Board")
_SHEET = Text("{game} sheet")
_SHEET_HINT = Text(
    "Print on plain paper, which spreads the light. Line up the ticks in the frame with the rows "
    "and columns of pixels: each white spot then lies over one."
)
_BOARD_HINT = Text(
    "Print on plain paper, which spreads the light. Join the parts, and glue the board on the "
    "drilled plate with each white spot over a hole."
)


class _Drawing(NamedTuple):
    """A part that is printed true to scale, and also written as an SVG file."""

    file: str
    title: str
    hint: Text
    shapes: list[Shape]
    size: Point
    lamps: list[Point]


def kit_files(profile: Profile, lang: str, paper: str = "both") -> dict[str, bytes]:
    """The whole kit."""
    name, drawings = build_name(profile), _drawings(profile, lang)
    leaves = workshop_leaves(profile, lang)
    for _, title, hint, shapes, size, lamps in drawings:
        leaves += tiled(title, hint.say(lang), shapes, size, lang, lamps)
    leaves += [labels_leaf(profile, lang), *screen_leaves(profile, lang)]
    leaves += [reststrom_leaf(profile, lang), traffic_leaf(profile, lang), pieces_leaf(lang)]
    files = {
        "kit.pdf": booklet(name, leaves, lang, paper),
        "parts.md": tables.parts_markdown(profile, lang),
        "parts.csv": tables.parts_csv(profile, lang),
        "pins.md": tables.pins_markdown(profile, lang),
    }
    pictures = (
        ("wiring.svg", WIRING, electrics.needs_own_supply(profile)),
        ("wiring-supply.svg", SECOND_SUPPLY, True),
    )
    for file, heading, own_supply in pictures:
        picture = wiring.wiring(profile, lang, own_supply)
        files[file] = svg(f"{heading.say(lang)}: {name}", picture, wiring.SIZE)
    for drawing in drawings:
        files[drawing.file] = svg(f"{drawing.title}: {name}", drawing.shapes, drawing.size)
    return files


def _drawings(profile: Profile, lang: str) -> list[_Drawing]:
    side = sheet_side(profile)
    size, lamps = (side, side), profile.places
    drawings = []
    if grid := light_grid.light_grid(profile):
        title = light_grid.TITLE.say(lang)
        drawings.append(_Drawing("light-grid.svg", title, light_grid.HINT, *grid, []))
    hint = _SHEET_HINT
    if drilling.needs_drilling(profile):
        title, shapes = drilling.TITLE.say(lang), drilling.drilling_template(profile, lang)
        drawings.append(_Drawing("drilling.svg", title, drilling.HINT, shapes, size, lamps))
        hint = _BOARD_HINT
    if not has_two_sheets(profile):
        shapes = sheet(profile, "traffic-lights", lang)
        return [*drawings, _Drawing("board.svg", _BOARD.say(lang), hint, shapes, size, lamps)]
    for game, words in GAMES.items():
        title, shapes = _SHEET.say(lang, game=words), sheet(profile, game, lang)
        drawings.append(_Drawing(f"{game}.svg", title, hint, shapes, size, lamps))
    return drawings
