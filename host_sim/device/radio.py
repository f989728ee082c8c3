"""Which boards a build with phones may go on, and the network that it gets there."""

import argparse

from host_sim.device.models import RP2040, Model
from host_sim.errors import InputError
from host_sim.profile import Profile
from host_sim.profile.wifi import Wifi, wifi_for


def check_radio(profile: Profile, where: str, model: Model | None, has_radio: bool) -> None:
    """Refuse a board that could not serve the build's phones. `has_radio` is for an unknown one."""
    if not profile.phones:
        return
    if not (model.has_radio if model else has_radio):
        raise InputError(
            "{where}: the {build} build needs a Pico 2 W, and this has no radio",
            where=where,
            build=profile.name,
        )
    if model and model.families == RP2040:  # docs/phones.md has the figures
        raise InputError(
            "{where}: the {build} build needs a Pico 2 W: a Pico W has too little memory",
            where=where,
            build=profile.name,
        )


def chosen_wifi(profile: Profile, args: argparse.Namespace) -> Wifi | None:
    """The board's network, if it has phones. Ask last: `--wifi` replaces the one that is kept."""
    if args.wifi and not profile.phones:
        raise InputError("{file}: --wifi is for a build with phones", file=args.board)
    return wifi_for(profile, args.wifi, args.lang) if profile.phones else None
