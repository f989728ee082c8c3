"""The symmetry of the base colours: rotating their circle changes no round's effect."""

_BASE_COLOURS = 0x0F0F


def rotations(deal: int) -> list[int]:
    """A deal with its base colours rotated by 0, 1, 2 and 3 places."""
    deals = [deal]
    for _ in range(3):
        deal = deal & ~_BASE_COLOURS | (deal & 0x0707) << 1 | (deal & 0x0808) >> 3
        deals.append(deal)
    return deals


def rotate_chip(chip: int, places: int) -> int:
    """What a chip becomes when the base colours are rotated."""
    return (chip + places) % 4 if chip < 4 else chip
