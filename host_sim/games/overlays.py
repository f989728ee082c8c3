"""All the printed sheets of a build."""

from host_sim.artwork.lamp_plan import LampPlan
from host_sim.artwork.shapes import Shape
from host_sim.core.profile import Profile
from host_sim.games.presenters import CITY, PRESENTERS

__all__ = ["CITY", "all_overlays"]


def all_overlays(profile: Profile, lang: str) -> dict[str, list[Shape]]:
    """Each sheet by its name."""
    plan = LampPlan(profile)
    return {
        name: shapes
        for presenter in PRESENTERS.values()
        for name, shapes in presenter.sheet.overlays(plan, lang).items()
    }
