"""A seeded model of fingers, and the two ways of wiring the pads that they press."""

from host_sim.profile import Profile, load_profile

_ON_PINS = [[*range(2, 10)], [0, 1, 19, 20, 21, 22, 26, 27], [*range(10, 16), 17, 18], None]
_PANEL = load_profile("panel")
WIRINGS = {
    "expander": _PANEL,
    "gpio": Profile.model_validate(_PANEL.model_dump() | {"pads": {"kind": "gpio", "pins": _ON_PINS}}),
}
