"""Words and icons for a screen of 16×16 pixels, turned to face a seat."""

SIDE = 16

_FONT = (
    (
        "ABCDEFGHIJKLMNOPQRS",
        ".#. ##. .## ##. ### ### .## #.# ### ..# #.# #.. #...# #..# .#. ##. .#. ##. .##",
        "#.# #.# #.. #.# #.. #.. #.. #.# .#. ..# #.# #.. ##.## ##.# #.# #.# #.# #.# #..",
        "### ##. #.. #.# ##. ##. #.# ### .#. ..# ##. #.. #.#.# #.## #.# ##. #.# ##. .#.",
        "#.# #.# #.. #.# #.. #.. #.# #.# .#. #.# #.# #.. #...# #..# #.# #.. ##. #.# ..#",
        "#.# ##. .## ##. ### #.. .## #.# ### .#. #.# ### #...# #..# .#. #.. .## #.# ##.",
    ),
    (
        "TUVWXYZ0123456789%/?-",
        "### #.# #.# #...# #.# #.# ### ### .#. ### ### #.# ### ### ### ### ### #.# ..# ##. ..",
        ".#. #.# #.# #...# #.# #.# ..# #.# ##. ..# ..# #.# #.. #.. ..# #.# #.# ..# ..# ..# ..",
        ".#. #.# #.# #.#.# .#. .#. .#. #.# .#. ### .## ### ### ### .#. ### ### .#. .#. .#. ##",
        ".#. #.# #.# ##.## #.# .#. #.. #.# .#. #.. ..# ..# ..# #.# .#. #.# ..# #.. #.. ... ..",
        ".#. ### .#. #...# #.# .#. ### ### ### ### ### ..# ### ### .#. ### ### #.# #.. .#. ..",
    ),
)

_ICON_NAMES = (
    "reststrom",
    "traffic-lights",
    "tracker",
    "counter",
    "resume",
    "give-up",
    "self-test",
)
_ICONS = (
    ".....### ..####.. .###.... ......## .#...... ##....## ........",
    "....###. .#....#. #####... ......## .##..... ###..### .......#",
    "...###.. .#.##.#. #####... ....#### .###.... .######. ......##",
    "..###... .#.##.#. #####... ....#### .####... ..####.. .....##.",
    ".######. .#....#. .###.... ..###### .#####.. ...##... #...##..",
    "....###. .#....#. ....###. ..###### .#####.. ...##... ##.##...",
    "...###.. .#.##.#. ...#...# ######## .####... ..####.. .###....",
    "..###... .#.##.#. ...#...# ######## .###.... .######. ..#.....",
    ".###.... .#....#. ...#...# ........ .##..... ###..### ........",
    ".#...... ..####.. ....###. ######## .#...... ##....## ........",
)


def written(text: str) -> list[str]:
    """A line of text as five rows, with `#` for a lit pixel. What the font lacks is a dash."""
    letters = [_letter(character) for character in text.upper()]
    return [".".join(letter[row] for letter in letters) for row in range(5)]


def icon(name: object) -> list[str]:
    """The rows of a picture for that name, or none."""
    if name not in _ICON_NAMES:
        return []
    left = 9 * _ICON_NAMES.index(name)
    return [row[left : left + 8] for row in _ICONS]


def cells(rows: "list[str]", top: int, seat: int) -> list[int]:
    """The screen's lit pixels, in order, for rows that are centred and upright for that seat."""
    # For each seat: the pixel at its far left, and the steps to its right and towards it.
    corner, right, down = ((0, 1, SIDE), (15, SIDE, -1), (255, -1, -SIDE), (240, -SIDE, 1))[seat]
    lit = []
    for y, row in enumerate(rows):
        start = corner + (top + y) * down + (SIDE - len(row)) // 2 * right
        x = row.find("#")
        while x >= 0:
            lit.append(start + x * right)
            x = row.find("#", x + 1)
    lit.sort()
    return lit


def _letter(character: str) -> list[str]:
    for block in _FONT:
        if character in block[0]:
            left = 0
            for _ in range(block[0].index(character)):
                left = block[1].index(" ", left) + 1
            right = (block[1] + " ").index(" ", left)
            return [row[left:right] for row in block[1:]]
    return _letter("-")
