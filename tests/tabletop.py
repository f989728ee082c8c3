"""A virtual Pico with hands, so that a test reads like a moment at the table."""

from contextlib import contextmanager

from host_sim.core.profile import Profile, load_profile
from host_sim.core.words.text import said
from host_sim.simulator.pico import VirtualPico
from host_sim.simulator.scripting import autoplay
from host_sim.simulator.scripting.key_names import key_named
from host_sim.simulator.scripting.steps import ScriptStep, run_steps, saving, starting
from lightboard.rules import read_record

BUILDS = ("panel", "markers")
DUEL = "game: reststrom\n"
DUEL_WON = DUEL + "black black\nred red\ngreen green\norange blue\n"
RACE = "game: traffic-lights\ncars: blue 4AB, red 1AB\n"
DARK = (0, 0, 0)


def changed(build, **sections):
    """A shipped profile with other values, such as `pixels={"order": "RGB"}`."""
    data = load_profile(build).model_dump()
    for name, values in sections.items():
        data[name] = {**data[name], **values} if isinstance(values, dict) else values
    return Profile.model_validate(data)


class Tabletop(VirtualPico):
    def __init__(self, build="panel", **options):
        super().__init__(load_profile(build) if isinstance(build, str) else build, **options)
        self.frames = []
        self.leds.watchers.append(lambda us, data: self.frames.append((us, data)))
        for ms in starting(self):
            self.run(ms)
        self.run(100)  # for the first picture

    def do(self, steps):
        run_steps(steps, self)

    def tap(self, seat, *keys):
        self.do(autoplay.taps(seat, *keys))

    def hold(self, seat, key, ms):
        self.do([ScriptStep("hold", seat, key, ms)])

    def down(self, seat, key):
        self.press(seat, key_named(seat, key))

    def up(self, seat, key):
        self.release(seat, key_named(seat, key))

    def undo(self, seat=1):
        self.hold(seat, "back", 2100)

    def leave(self, seat=1):
        self.hold(seat, "stop", 3100)

    def restart(self):
        self.do([ScriptStep("power-cycle"), ScriptStep("wait", ms=100)])

    def cut_power(self):
        """Restart without waiting for what the board saves in a pause."""
        self.do([ScriptStep("power-cut"), ScriptStep("wait", ms=100)])

    def pause(self):
        """Let the board save what it keeps for a pause."""
        for ms in saving(self):
            self.run(ms)

    def play(self, record):
        self.do(autoplay.play(read_record(record) if isinstance(record, str) else record, self))

    def choose(self, mode):
        self.do(autoplay.choose_mode(mode, 1, self))

    def settle(self):
        """Wait for the animation to end. Returns the ms that it took."""
        start = self.now_us
        while self.status()["busy"]:
            self.run(50)
        took = (self.now_us - start) // 1000
        self.run(60)  # for the picture after it
        return took

    def round(self, first, second):
        """A round of Reststrom between seats 1 and 3."""
        self.tap(1, first, "ok")
        self.tap(3, second, "ok")
        self.settle()

    def watch(self, lamp, ms):
        """What a lamp shows over some time."""
        seen = []
        for _ in range(ms // 20):
            self.run(20)
            seen.append(tuple(self.leds.lamp(lamp)))
        return seen

    def lit(self, lamp, above=0):
        """Which of a lamp's pixels are lit."""
        return [at for at, colour in enumerate(self.leds.lamp(lamp)) if sum(colour) > above]

    def refuses(self, seat, key, lamp=None):
        """Whether a key is answered with "not allowed", the only purple on a seat's lamp."""
        self.down(seat, key)
        duel = self.phase == "counter" or (self.status()["game"] or {}).get("name") == "reststrom"
        seen = self.watch(lamp or f"{'signal' if duel else 'seat'} {seat}", 100)
        self.up(seat, key)
        self.run(500)
        return any(red and blue and not green for (red, green, blue), *_ in seen)

    def saves(self):
        """The saved files, by name, after a pause."""
        self.pause()
        self.runtime.sync()
        files = self.flash.mount()
        names = files.listdir("/saves") if "saves" in files.listdir("/") else []
        contents = {}
        for name in names:
            with files.open(f"/saves/{name}", "rb") as file:
                contents[name] = file.read()
        return contents

    @property
    def phase(self):
        return self.status()["phase"]

    @property
    def players(self):
        """Who sits at each seat that is taken."""
        seats = enumerate(self.status()["seats"], 1)
        return {number: seat["who"] for number, seat in seats if seat["who"] != "nobody"}

    @property
    def selected(self):
        """The choice on the menu's first page."""
        (name,) = (e["name"] for e in self.status()["menu"] if e["index"] and not e["value"])
        return name["id"].removeprefix("mode.")

    @property
    def shown(self):
        """The game as the lamps show it."""
        return self.status()["game"]

    def move(self, seat):
        """The move that a seat has chosen."""
        return self.status()["seats"][seat - 1]["move"]

    def says(self, part="headline", lang="en"):
        """A part of the status, in words."""
        told = self.status()[part]
        return " ".join(
            said(phrase, lang) for phrase in (told if isinstance(told, list) else [told])
        )

    @property
    def game(self):
        return self.record().game

    @property
    def last_round(self):
        return self.record().line(self.game.rounds - 1).strip()


@contextmanager
def sound_board(build="panel", **options):
    """A board that must print nothing, and must keep to its power budget in every frame."""
    with Tabletop(build, **options) as table:
        yield table
        assert table.console() == ""
        assert table.swallowed == []
        assert table.leds.faults == set()
