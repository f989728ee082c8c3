"""The part of a presenter that knows what is printed over a game's lamps, and what they say."""

from collections.abc import Sequence
from typing import Protocol

from host_sim.artwork.lamp_plan import LampPlan
from host_sim.artwork.looks import Look
from host_sim.artwork.shapes import Shape


class Sheet(Protocol):
    """Each game's `sheet` module is one."""

    @property
    def OWN_LAMPS(self) -> tuple[str, ...]:  # noqa: N802
        """How the names of the lamps begin that this game lights in place of the city's."""

    def overlays(self, plan: LampPlan, lang: str) -> dict[str, list[Shape]]:
        """The game's own sheets on that build, by name, each about the board's middle."""

    def overlay_for(self, plan: LampPlan, seats: Sequence[int], /) -> str | None:
        """Which of them those seats (from 1) play on, or None if any sheet will do."""

    def looks(self, plan: LampPlan) -> list[Look]:
        """All that the game's lamps say on that build, the most needed first."""
