"""The game that two bots play when there is neither a display nor a terminal."""

from collections.abc import Iterator

from host_sim.pico import VirtualPico
from host_sim.sitting.autoplay import watch_bots
from host_sim.sitting.steps import Step
from host_sim.words.text import Text

INTRODUCTION = Text(
    "There is no display and no terminal here, so two bots play Reststrom on the firmware."
)
HOW_TO_PLAY = Text(
    "To play yourself, run `make play` or `lightboard` on a desktop or in a terminal.\n"
    "To play a record without either, run `lightboard sim --headless --play FILE`."
)


def demonstration(pico: VirtualPico) -> Iterator[Step]:
    """Seat a hard bot and a medium one, and watch them to the end."""
    return watch_bots("reststrom", {1: "hard", 3: "medium"}, pico)
