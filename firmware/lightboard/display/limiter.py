"""Keeps every frame inside the profile's power budget."""

# A WS2812B takes 20 mA for each channel at level 255, and 1 mA when dark.
CHANNEL_MA = 20
DARK_MA = 1


def level_budget(pixels: int, budget_ma: int) -> int:
    """The most that the bytes of a frame may add up to."""
    return (budget_ma - pixels * DARK_MA) * 255 // CHANNEL_MA


class Limiter:
    """Scales a frame that would draw too much, and never turns a lit channel off."""

    def __init__(self, pixels: int, budget_ma: int) -> None:
        self._budget = level_budget(pixels, budget_ma)

    def limit(self, frame: bytearray) -> bytearray:
        """The frame, dimmed in place if it does not fit."""
        total = sum(frame)
        if total <= self._budget:
            return frame
        # Each lit channel keeps a level of 1. The rest of the budget is shared out in proportion.
        lit = len(frame) - frame.count(b"\0")
        scale = ((self._budget - lit) << 8) // (total - lit)
        for index in range(len(frame)):
            level = frame[index]
            frame[index] = level and 1 + ((level - 1) * scale >> 8)
        return frame
