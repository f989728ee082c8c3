"""The build that a board remembers, so that an update needs neither its name nor its profile.

The board keeps the profile as it was written, and each update works board.json out from it afresh.
"""

import json
import lzma
from typing import Any, NamedTuple

from host_sim.core.firmware import SHIPPED, Firmware
from host_sim.core.profile import Profile
from host_sim.core.profile.loading import Source, profile_from
from host_sim.core.profile.wifi import Wifi
from host_sim.device import old_builds
from host_sim.device.image import bundle
from host_sim.device.link import BoardError, Link

PATH = "/lightboard/build.xz"


class Build(NamedTuple):
    """A profile, what it was read from, and the network for its phones."""

    source: Source
    profile: Profile
    wifi: Wifi | None

    def files(self, firmware: Firmware = SHIPPED) -> dict[str, bytes]:
        """The firmware for this build, and the file by which the board remembers it."""
        kept = {"profile": self.source, "wifi": self.wifi and self.wifi.model_dump()}
        packed = lzma.compress(json.dumps(kept, separators=(",", ":")).encode())
        return {**bundle.bundle(self.profile, self.wifi, firmware), PATH: packed}


def build_on(link: Link) -> Build | None:
    """The board's build, unless it has none that can be read."""
    try:
        if PATH in (f"/lightboard/{name}" for name in link.entries("/lightboard")):
            return _from_kept(json.loads(lzma.decompress(link.read(PATH))))
        return _from_kept(old_builds.migrated(json.loads(link.read(bundle.PROFILE))))
    except (BoardError, lzma.LZMAError, ValueError, LookupError, TypeError):
        return None


def _from_kept(kept: dict[str, Any]) -> Build:
    source = kept["profile"]
    profile = profile_from(source, old_builds.OldProfile if "wire_order" in source else Profile)
    return Build(source, profile, Wifi.model_validate(kept["wifi"]) if profile.phones else None)
