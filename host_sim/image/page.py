"""The page that a board serves to phones."""

import gzip

from host_sim.profile import Profile


def phone_page(profile: Profile) -> bytes:
    """One gzipped HTML file."""
    return gzip.compress(b"<!doctype html><title>Lightboard</title>", mtime=0)
