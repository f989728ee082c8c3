"""The colours and levels of every scene.

A colour gives the shares of red, green and blue, out of 256. A level is what a pixel's three bytes
add up to at the default brightness, so a lamp draws the same current in any colour.
"""

from ..const import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    Colour = tuple[int, int, int]

DARK = (0, 0, 0)
RED = (256, 0, 0)
GREEN = (0, 236, 20)
BLUE = (0, 20, 236)
YELLOW = (136, 120, 0)
ORANGE = (208, 48, 0)
PURPLE = (100, 0, 156)
WHITE = (85, 85, 85)
SPARK = (0, 124, 132)  # an LED has no black, so the short circuit is an electric blue
AMBER = (176, 80, 0)
# The bluish green of real traffic lights. With red-green blindness it is white, where pure green
# would be the same yellow as red and yellow.
GO = (0, 168, 88)

CHIPS = (RED, GREEN, BLUE, YELLOW, ORANGE, PURPLE, WHITE, SPARK)
SEATS = (BLUE, GO, RED, YELLOW)
# The red car is lighter and brighter than pure red, and the yellow car brighter still. With
# red-green blindness red is a dark yellow, so both would otherwise be hard to see and to tell
# apart.
CARS = ((0, 16, 196), GO, (312, 26, 4), (226, 200, 0))
# A setting's first, second, ... value in the menu.
VALUES = (WHITE, YELLOW, BLUE, RED, GO)

SOFT = 24  # the lowest level that shows in every colour
NORMAL = 33
BRIGHT = 42
FULL = 72


def dim(colour: "Colour") -> int:
    """The lowest level that shows through paper: the strongest channel comes to 8 of 255."""
    return 2048 // max(colour)
