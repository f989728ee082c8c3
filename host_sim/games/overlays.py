"""All the printed sheets of a build."""

from host_sim.artwork.shapes import Shape
from host_sim.games.presenters import PRESENTERS
from host_sim.games.traffic.sheet import CITY
from host_sim.profile import Profile

__all__ = ["CITY", "all_overlays"]


def all_overlays(profile: Profile, lang: str) -> dict[str, list[Shape]]:
    """Each sheet by its name. Every build has CITY, which lies on a new board."""
    return {
        name: shapes
        for presenter in PRESENTERS.values()
        for name, shapes in presenter.sheet.overlays(profile, lang).items()
    }
