"""The finished PDF and SVG files, measured as a builder would measure the print."""

import io
import math
from xml.etree import ElementTree

import pdfplumber
import pytest

from host_sim.kit.booklet import Chapter, booklet
from host_sim.kit.command import PAPERS
from host_sim.kit.typesetting import Composite

MM = 72 / 25.4
SVG = "{http://www.w3.org/2000/svg}"
FLAP_MM = 7
SHEETS = [
    ("panel", "Reststrom sheet, seats 1 and 3", "reststrom.svg"),
    ("panel", "Reststrom sheet, seats 2 and 4", "reststrom-seats-2-4.svg"),
    ("panel", "Traffic Lights sheet", "traffic-lights.svg"),
    ("markers", "Board", "board.svg"),
    ("markers", "Drilling template", "drilling.svg"),
    ("own", "Traffic Lights sheet", "traffic-lights.svg"),
]


def lamps(profile):
    return {profile.places[pixel] for pixels in profile.lamps.values() for pixel in pixels}


def cut_box(page):
    """Left, top, right and bottom of what the cut marks enclose, in mm."""
    lines = [line for line in page.curves + page.lines if line["top"] < 262 * MM]
    ups = [o["x0"] / MM for o in lines if o["width"] < 0.01 and abs(o["height"] / MM - 2.2) < 0.01]
    flats = [
        o["top"] / MM for o in lines if o["height"] < 0.01 and abs(o["width"] / MM - 2.2) < 0.01
    ]
    return min(ups), min(flats), max(ups), max(flats)


def glued(kit, title):
    """Each page of a part, its cut box less flaps, and the shift to the joined part's middle."""
    tiles, x, y = [], 0, 0
    numbers = kit.numbers(title)
    columns = len(kit.numbers(f"{title}, row 1")) if len(numbers) > 1 else 1
    for index, number in enumerate(numbers):
        left, top, right, bottom = cut_box(kit.pdf.pages[number])
        last_column = index % columns == columns - 1
        right -= 0 if last_column else FLAP_MM
        bottom -= 0 if index >= len(numbers) - columns else FLAP_MM
        tiles.append((number, (left, top, right, bottom), (x - left, y - top)))
        size = x + right - left, y + bottom - top
        x, y = (0, size[1]) if last_column else (size[0], y)
    return [(n, box, (dx - size[0] / 2, dy - size[1] / 2)) for n, box, (dx, dy) in tiles]


def worst_miss(pixels, spots):
    return max(min(math.dist(pixel, spot) for spot in spots) for pixel in pixels)


@pytest.mark.parametrize(("board", "title", "file"), SHEETS)
def test_each_printed_lamp_lies_on_its_pixel(kit, board, title, file):
    made, spots = kit(board), []
    for number, (left, top, right, bottom), (dx, dy) in glued(made, title):
        for curve in made.pdf.pages[number].curves:
            x, y = (curve["x0"] + curve["x1"]) / 2 / MM, (curve["top"] + curve["bottom"]) / 2 / MM
            white = curve["fill"] and tuple(curve["non_stroking_color"]) == (1, 1, 1)
            if white and left <= x <= right and top <= y <= bottom:
                spots.append((x + dx, y + dy))
    assert worst_miss(lamps(made.profile), spots) < 0.05

    root = ElementTree.fromstring(made.files[file])
    assert root.get("width") == root.get("viewBox").split()[2] + "mm"
    circles = [circle for circle in root.iter(SVG + "circle") if circle.get("fill") == "#ffffff"]
    spots = [(float(circle.get("cx")), float(circle.get("cy"))) for circle in circles]
    assert worst_miss(lamps(made.profile), spots) < 0.05


@pytest.mark.parametrize(("board", "title"), [s[:2] for s in SHEETS if s[2] != "drilling.svg"])
def test_no_ink_covers_a_lamp_of_either_game(kit, board, title):
    made, seen, dots = kit(board), set(), 5
    lens = [(2 * math.cos(turn), 2 * math.sin(turn)) for turn in range(12)] + [
        (0, 0),
        (1, 0),
        (0, 1),
    ]
    for number, (left, top, right, bottom), (dx, dy) in glued(made, title):
        picture = made.rendered[number].render(scale=dots / MM).to_pil().convert("L")
        assert picture.crop([mm * dots for mm in (left, top, right, bottom)]).getextrema()[0] < 60
        for lamp in lamps(made.profile):
            x, y = lamp[0] - dx, lamp[1] - dy
            if left + 2 < x < right - 2 and top + 2 < y < bottom - 2:
                seen.add(lamp)
                assert {picture.getpixel(((x + u) * dots, (y + v) * dots)) for u, v in lens} == {
                    255
                }
    assert seen == lamps(made.profile)


def test_the_drilling_template_numbers_the_pixels_along_the_wire(kit):
    made = kit("markers")
    texts = ElementTree.fromstring(made.files["drilling.svg"]).iter(SVG + "text")
    numbers = {t.text: (float(t.get("x")), float(t.get("y")) - 1) for t in texts}
    places = made.profile.places
    for place, before in zip(places, made.profile.wire_places, strict=True):
        assert min(places, key=lambda p, n=before + 1: math.dist(p, numbers[str(n)])) == place


@pytest.mark.parametrize("board", ["panel", "markers"])
def test_every_page_fits_a4_and_letter_with_a_margin_for_the_printer(kit, board):
    for page in kit(board, "de").rendered:
        assert page.get_width() / MM < 210.01
        assert page.get_height() / MM < 279.4
        ink = page.render(scale=2 / MM).to_pil().convert("L").point(lambda grey: grey < 255)
        left, top, right, bottom = (dots / 2 for dots in ink.getbbox())
        assert min(left, top, 210 - right, 279 - bottom) >= 6


@pytest.mark.parametrize(("paper", "size"), [("a4", (210, 297)), ("letter", (215.9, 279.4))])
def test_the_ruler_is_100_mm_on_any_paper(paper, size):
    chapters = [Chapter("title", "hint", ["text"])]
    file = io.BytesIO(
        booklet("name", lambda _: Composite([], (0, 0)), chapters, "en", PAPERS[paper])
    )
    with pdfplumber.open(file) as pdf:
        page = pdf.pages[1]
        assert (page.width / MM, page.height / MM) == pytest.approx(size)
        foot = [line for line in page.lines if line["top"] > page.height - 25 * MM]
    ticks = sorted(line["x0"] / MM for line in foot if line["height"] > 0)
    assert [tick - ticks[0] for tick in ticks] == pytest.approx(list(range(101)), abs=0.01)
