"""A board with its window open, on SDL's dummy driver, and hands for its mouse and keyboard."""

from contextlib import ExitStack

import pygame
import pytest

from host_sim.artwork.placing import middle
from host_sim.simulator.scripting.key_names import key_named
from host_sim.simulator.scripting.runner import Runner
from host_sim.views.model.keyboard import awaited_in
from host_sim.views.window.window import Window
from tests.boards import sound_board

PUNCTUATION = {
    ";": "SEMICOLON",
    ",": "COMMA",
    ".": "PERIOD",
    "/": "SLASH",
    "\t": "TAB",
    " ": "SPACE",
}


class Desk:
    """Keys are named by what a US keyboard prints at their place."""

    def __init__(self, table, lang="en", **options):
        self.table = table
        self.runner = Runner(table)
        self.window = Window(self.runner, lang, **options)
        self.wait(30)

    def wait(self, ms, frame_ms=70):
        for _ in range(-(-ms // frame_ms)):
            assert self.window.frame(frame_ms)

    def send(self, kind, **details):
        pygame.event.post(pygame.event.Event(kind, details))

    def key(self, kind, letter, mod=0):
        scancode = getattr(pygame, f"KSCAN_{PUNCTUATION.get(letter, letter.upper())}")
        self.send(kind, scancode=scancode, mod=mod, key=pygame.K_UNKNOWN)

    def type(self, letters, mod=0):
        for letter in letters:
            self.key(pygame.KEYDOWN, letter, mod)
            self.key(pygame.KEYUP, letter, mod)
            self.wait(140)

    def pad_key(self, seat, name):
        return self.window.painter.layout.key(seat, key_named(seat, name)).center

    def on_board(self, mm):
        return tuple(self.window.painter.board.to_pixels(mm))

    def drag(self, start, end):
        self.send(pygame.MOUSEBUTTONDOWN, pos=start, button=1)
        self.send(pygame.MOUSEMOTION, pos=end)
        self.send(pygame.MOUSEBUTTONUP, pos=end, button=1)
        self.wait(140)

    def click(self, point):
        self.drag(point, point)

    def click_lamps(self, *names):
        """Click on a crossing, or midway between two."""
        self.click(self.on_board(middle(map(self.window.painter.board.plan.centre, names))))
        self.wait(900)

    def button(self, key):
        """Where the button for a key lies, on the board or at the side."""
        buttons = self.window.painter.buttons
        return next(rect.center for rect, it in buttons if key_named(it.seat, key) in it.keys)

    def settle(self):
        """Wait until the board waits for a person."""
        for _ in range(100):
            self.wait(200, frame_ms=200)
            status = self.table.status()
            if not status["busy"] and (awaited_in(status) or status["phase"] == "over"):
                return
        raise AssertionError(status)

    def picture(self):
        return pygame.image.tobytes(pygame.display.get_surface(), "RGB")


@pytest.fixture
def open_desk():
    with ExitStack() as stack:
        stack.callback(pygame.display.quit)

        def open_desk(build="panel", record=None, **options):
            table = stack.enter_context(sound_board(build))
            if record:
                table.play(record)
            return Desk(table, **options)

        yield open_desk
