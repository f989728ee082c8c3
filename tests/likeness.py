"""Compares pictures so that other smoothing of type passes, and a changed lamp does not."""

from PIL import ImageChops, ImageFilter


def distance(one, other):
    """The greatest difference in a channel, of 255, after a slight blur."""
    if one.size != other.size:
        return 255
    one, other = (image.convert("RGB").filter(ImageFilter.BoxBlur(1)) for image in (one, other))
    return max(high for _, high in ImageChops.difference(one, other).getextrema())
