"""Recovers the build of a board that Lightboard 0.2.0 deployed, from its board.json alone."""

import hashlib
import json
from functools import cached_property
from typing import Any

from host_sim.core.profile import Profile
from host_sim.core.profile.loading import shipped_source

# The shipped builds, by the hash of their board.json. The name is not enough, since a builder's
# copy of a profile keeps it.
_SHIPPED = {
    "3050e788cca3af42": "panel",
    "8357b626f21423c3": "markers",
    "687786f10bb2f363": "simple",
    "8f5c2878393cf18a": "phones",
}
_STRETCH = 2048  # a lamp is its start in the list `offsets` times this, plus its length


class OldProfile(Profile):
    """A builder's own profile. Its pixels' order is known, but not the parts of its chain."""

    wire_order: list[int]

    @cached_property
    def wire_places(self) -> list[int]:
        """For each pixel, how many come before it on the wire."""
        return self.wire_order


def migrated(board_json: dict[str, Any]) -> dict[str, Any]:
    """The profile and the network, as a board keeps them today."""
    data = dict(board_json)
    wifi = data.pop("wifi", None)
    name = _SHIPPED.get(hashlib.sha256(json.dumps(data).encode()).hexdigest()[:16])
    return {"profile": shipped_source(name) if name else _own_source(data), "wifi": wifi}


def _own_source(data: dict[str, Any]) -> dict[str, Any]:
    pixels, offsets = dict(data["pixels"]), data["offsets"]
    places = {
        lamp: [at // len(pixels["order"]) for at in offsets[span // _STRETCH :][: span % _STRETCH]]
        for lamp, span in dict(data["lamps"]).items()
    }
    wire_order = places.pop("every pixel")
    numbers = {place: pixel for pixel, place in enumerate(wire_order)}
    return {
        **{key: data[key] for key in ("name", "moves", "phones", "pads")},
        "chain": [{"kind": "stick", "count": pixels.pop("count"), "pitch_mm": 1}],
        "pixels": pixels,
        "lamps": {lamp: [numbers[place] for place in places[lamp]] for lamp in places},
        "wire_order": wire_order,
    }
