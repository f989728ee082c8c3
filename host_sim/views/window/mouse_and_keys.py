"""Turns the window's mouse and keyboard events into fingers on the pads."""

import pygame
from pygame.event import Event

from host_sim.artwork.shapes import Point
from host_sim.simulator.scripting.runner import Runner
from host_sim.simulator.scripting.steps import TAP_MS
from host_sim.views.model.keyboard import LEFT, QWERTY, RIGHT
from host_sim.views.model.table_top import TableTop
from host_sim.views.window.table_painter import TablePainter, Target
from lightboard.keys import OK

# Each block's scancodes, which name a place on the keyboard whatever is printed there.
_BLOCKS = tuple(
    tuple(getattr(pygame, f"KSCAN_{name}") for name in names.split())
    for names in (
        "1 2 3 4  Q W E R  A S D F  Z X C V  B",
        "7 8 9 0  U I O P  J K L SEMICOLON  M COMMA PERIOD SLASH  N",
    )
)
_SCANCODES = 512
_ALPHABETS = range(0x21, 0x600)  # Latin, Greek, Cyrillic and Hebrew
_SHORTCUTS = pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI
_MOUSE = -1
_CLICKED_KEY_US = 3 * 1000 * TAP_MS  # down, up, and as long again to spare


def layout_caps() -> list[list[str]]:
    """What the user's keyboard layout prints on the keys of the two blocks."""
    # pygame cannot name a scancode, but this wrapper finds the scancode of a character.
    scancode_of = pygame.key.ScancodeWrapper(range(_SCANCODES))  # type: ignore[arg-type]
    printed = {int(scancode_of[code]): chr(code) for code in _ALPHABETS}
    return [
        [_capital(printed.get(scancode, usual)) for scancode, usual in zip(*pair, strict=True)]
        for pair in zip(_BLOCKS, QWERTY, strict=True)
    ]


def _capital(letter: str) -> str:
    return letter.upper() if len(letter.upper()) == 1 else letter


class MouseAndKeys:
    """Remembers which pad each finger went down on, since its block may pass on meanwhile."""

    def __init__(self, runner: Runner, top: TableTop) -> None:
        self._runner, self._top = runner, top
        self._fingers: dict[int, tuple[int, int]] = {}  # by scancode, or _MOUSE
        self._confirming: tuple[int, int] = (0, 0)  # a seat, and until which µs
        self._clicked: Target | None = None  # by the last click, until its seat presses a key

    def handle(self, event: Event, painter: TablePainter) -> None:
        """Act on one event."""
        top = self._top
        if event.type == pygame.KEYDOWN and not event.mod & _SHORTCUTS:
            self._type(event)
        elif event.type == pygame.KEYUP:
            self._lift(event.scancode)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._click(event.pos, painter)
        elif event.type == pygame.MOUSEMOTION and top.in_hand:
            top.in_hand = top.in_hand[0], painter.board.to_mm(event.pos)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._lift(_MOUSE)
            if top.in_hand:
                top.pieces.put_down(top.in_hand[0], painter.board.to_mm(event.pos))
            top.in_hand = None
        elif event.type == pygame.WINDOWFOCUSLOST:
            for finger in list(self._fingers):
                self._lift(finger)
            top.in_hand = None
        elif event.type == pygame.KEYMAPCHANGED:
            top.keyboard.caps = layout_caps()

    def _type(self, event: Event) -> None:
        keyboard = self._top.keyboard
        if event.scancode == pygame.KSCAN_SPACE:
            self._top.page += 1
        elif event.scancode == pygame.KSCAN_TAB:
            keyboard.pass_on(LEFT if event.mod & pygame.KMOD_SHIFT else RIGHT)
        for block, codes in enumerate(_BLOCKS):
            if event.scancode in codes and (
                found := keyboard.pad_key(block, codes.index(event.scancode))
            ):
                self._put(event.scancode, *found)

    def _click(self, point: Point, painter: TablePainter) -> None:
        top, on_board = self._top, painter.board.to_mm(point)
        target = painter.target_at(point, top)
        tabs = [page for page, tab in enumerate(painter.tabs) if tab.collidepoint(point)]
        if tabs:
            top.page = tabs[0]
        elif found := painter.layout.key_at(point):
            self._put(_MOUSE, *found)
        elif not (target and target.is_button) and (seat := top.pieces.near(on_board)):
            top.in_hand = seat, on_board
        elif target:
            self._tap(target)

    def _tap(self, target: Target) -> None:
        now, (confirming, until) = self._runner.pico.now_us, self._confirming
        # The second half of a double click would press its keys in whatever comes next.
        if target.seat == confirming and now < until:
            return
        is_second = target == self._clicked and bool(target.other_keys)
        keys = target.other_keys if is_second else target.keys
        if len(keys) > 1 and keys[-1] == OK:
            self._confirming = target.seat, now + _CLICKED_KEY_US * len(keys)
        for key in keys:
            self._put(_MOUSE, target.seat, key)
        self._clicked = None if is_second else target

    def _put(self, finger: int, seat: int, key: int) -> None:
        self._lift(finger)
        if self._clicked and self._clicked.seat == seat:
            self._clicked = None
        if not self._runner.scripted:
            self._fingers[finger] = seat, key
            self._runner.press(seat, key)

    def _lift(self, finger: int) -> None:
        if pressed := self._fingers.pop(finger, None):
            self._runner.release(*pressed)
