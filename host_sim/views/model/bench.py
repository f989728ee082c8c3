"""What the views show of the firmware itself: the spare pins that it drives, and its console."""

from itertools import islice
from typing import NamedTuple

from host_sim.core.words.text import Text, printable
from host_sim.simulator.pico import VirtualPico
from host_sim.simulator.pico.pins import Output, Pwm
from host_sim.simulator.scripting.lamp_dump import spare_pins

CONSOLE = Text("Console")

_MOST_LINES, _MOST_LETTERS = 60, 400
_HIGH, _LOW = Text("high", "a pin"), Text("low", "a pin")
_WRONG_PIN = Text("GP{pin} sends colours, but the pixels are on GP{right}.")


class Bench(NamedTuple):
    """Each driven pin by its name, the pins that send to no pixels, and the last lines printed."""

    pins: dict[str, Output]
    wrong_pins: list[int]
    pixel_pin: int
    console: list[str]

    def pin_texts(self, lang: str) -> list[str]:
        """A few words for each pin, with the mark for a lamp."""
        texts = [_pin_text(name, output, lang) for name, output in self.pins.items()]
        return texts + self.warnings(lang)

    def warnings(self, lang: str) -> list[str]:
        """Why a program's colours do not show."""
        return [_WRONG_PIN.say(lang, pin=pin, right=self.pixel_pin) for pin in self.wrong_pins]

    def last_lines(self, letters: int, count: int) -> list[str]:
        """The end of the console, broken into lines of that many letters."""
        lines = [
            line[start : start + letters]
            for line in self.console
            for start in range(0, len(line) or 1, letters)
        ]
        return lines[-count:] if count > 0 else []


def bench_of(pico: VirtualPico) -> Bench:
    """As things stand."""
    lines = list(islice(reversed(pico.hardware.usb.lines), _MOST_LINES))[::-1]
    shown = [printable(line[-_MOST_LETTERS:].rstrip().expandtabs(4)) for line in lines]
    return Bench(
        spare_pins(pico),
        sorted(pico.leds.wrong_pins),
        pico.profile.pixels.pin,
        shown if shown[-1] else shown[:-1],
    )


def _pin_text(name: str, output: Output, lang: str) -> str:
    is_on = output.duty_u16 if isinstance(output, Pwm) else output
    state = str(output) if isinstance(output, Pwm) else (_HIGH if is_on else _LOW).say(lang)
    return f"<{'amber' if is_on else 'unlit'}> " + f"{name} {state}".replace(" ", "\u00a0")
