"""Board profiles: what a build consists of, read from JSON and checked."""

from host_sim.core.profile.loading import add_board_option, load_profile
from host_sim.core.profile.model import Profile

__all__ = ["Profile", "add_board_option", "load_profile"]
