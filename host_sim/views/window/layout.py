"""Where everything lies in a window of a given size."""

from pygame import Rect, Vector2

from host_sim.artwork.pads import KEY_SIZE, PAD_SIZE, key_centre
from host_sim.artwork.shapes import Point

# The window is designed at this size, which leaves a 1366×768 screen its title and task bars.
SIZE = (1320, 680)

_BANNER = 80
_SIDE = 318
_BOARD = 536
_BARE_BOARD = 640
_PAD_ROOM = (206, 232)
_CAPTION = 42
_MARGIN = 10


class Layout:
    """The waiting line on top, the help at the right, and on the table the board and its pads.

    Each pad lies at the corner to its seat's left, which leaves the board the whole height. A
    `bare` window is all table.
    """

    def __init__(self, size: tuple[int, int], bare: bool = False) -> None:
        self.size = size
        self.scale = min(size[0] / SIZE[0], size[1] / SIZE[1])
        top, side = (0, 0) if bare else (self.px(_BANNER), self.px(_SIDE))
        self.banner = Rect(0, 0, size[0] - side, top)
        self.side = Rect(size[0] - side, 0, side, size[1])
        self.table = Rect(0, top, size[0] - side, size[1] - top)
        board = _BARE_BOARD if bare else _BOARD
        self.board = Rect(0, 0, self.px(board), self.px(board))
        self.board.center = self.table.center
        self.pad_scale = self.scale * min(_PAD_ROOM[0] / PAD_SIZE[0], _PAD_ROOM[1] / PAD_SIZE[1])
        self.pads: dict[int, Rect] = {}
        self.captions: dict[int, Rect] = {}
        reach_x = (SIZE[0] - _SIDE + board - _BOARD - _PAD_ROOM[0]) / 2 - _MARGIN
        reach_y = (SIZE[1] - _BANNER * (not bare) - _PAD_ROOM[1]) / 2 - _MARGIN
        for seat, (right, down) in enumerate(((-1, 1), (-1, -1), (1, -1), (1, 1)), 1):
            pad = self.pads[seat] = Rect((0, 0), Vector2(PAD_SIZE) * self.pad_scale)
            pad.center = self.table.center + Vector2(right * reach_x, down * reach_y) * self.scale
            caption = self.captions[seat] = Rect(pad.x, 0, pad.width, self.px(_CAPTION))
            caption.y = (
                pad.top - caption.height - self.px(6) if down > 0 else pad.bottom + self.px(4)
            )

    def px(self, length: float) -> int:
        """A length of the design in this window's pixels."""
        return max(1, round(length * self.scale))

    def key(self, seat: int, key: int) -> Rect:
        """A key of a seat's pad."""
        rect = Rect((0, 0), Vector2(KEY_SIZE) * self.pad_scale + (1, 1))
        rect.center = self.pads[seat].center + Vector2(key_centre(key)) * self.pad_scale
        return rect

    def key_at(self, point: Point) -> tuple[int, int] | None:
        """The seat and the key under a point."""
        keys = ((seat, key) for seat in self.pads for key in range(16))
        return next((found for found in keys if self.key(*found).collidepoint(point)), None)
