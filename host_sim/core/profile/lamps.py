"""The lamps that scenes draw on, and which of them a build needs."""

from host_sim.core.profile.faults import ProfileError, UnknownKeyError
from lightboard.rules.city import CROSSINGS, GARAGES, STREETS


def _by_seat(**kinds: int) -> dict[str, int]:
    return {f"{kind} {seat}": pips for kind, pips in kinds.items() for seat in "1234"}


# Every build has these lamps, each with its number of pips. A pip is one step of a lamp that
# counts, such as one point of a score, and may be several pixels.
REQUIRED = {
    **dict.fromkeys(CROSSINGS, 1),
    "round": 12,
    "overload": 12,
    "alert": 1,
    **_by_seat(seat=1, first=1, signal=1, lock=1, score=7),
}

# A build has all the lamps of such a group, or none.
CITY = {
    **{f"arms {crossing}": 4 for crossing in CROSSINGS},
    **{f"street {street}": 2 for street in STREETS},
    **{f"garage {STREETS[street]}": 1 for garages in GARAGES for street in garages},
    **_by_seat(energy=12),
}
HALVES = {**_by_seat(glyph=25, hand=8), "overload turned": 12}
STICKS = _by_seat(stick=8, played=8)

# A build may have any of these. A new lamp belongs here, so that older profiles keep working.
OPTIONAL = {"screen": 256}

PIPS = {**REQUIRED, **CITY, **HALVES, **STICKS, **OPTIONAL}

# The most pixels that all lamps together may list, since the board keeps the list in its heap.
_MOST_LISTED = 4096


def check(lamps: dict[str, list[int]], count: int) -> None:
    """Refuse lamps that scenes could not draw on, given how many pixels the chain has."""
    if (listed := sum(map(len, lamps.values()))) > _MOST_LISTED:
        raise ProfileError(
            "the lamps list {pixels} pixels in all, and the limit is {most}",
            "lamps",
            pixels=listed,
            most=_MOST_LISTED,
        )
    for name, pixels in lamps.items():
        keys = "lamps", name
        if name not in PIPS:
            raise UnknownKeyError(*keys)
        if not pixels or len(pixels) % PIPS[name]:
            raise ProfileError(
                "needs {pips} pixels or a multiple, not {given}",
                *keys,
                pips=PIPS[name],
                given=len(pixels),
            )
        if len(set(pixels)) < len(pixels):
            raise ProfileError("a pixel is listed twice", *keys)
        if outside := [pixel for pixel in pixels if not 0 <= pixel < count]:
            raise ProfileError(
                "pixel {pixel} is out of range: the chain has 0 to {last}",
                *keys,
                pixel=outside[0],
                last=count - 1,
            )
    begun = [group for group in (CITY, HALVES, STICKS) if group.keys() & lamps.keys()]
    for name in (name for group in (REQUIRED, *begun) for name in group):
        if name not in lamps:
            raise ProfileError('the lamp "{lamp}" is missing', "lamps", lamp=name)
    if HALVES not in begun and STICKS not in begun:
        raise ProfileError(
            'Reststrom needs the lamps "glyph 1" or "stick 1" and their like', "lamps"
        )
