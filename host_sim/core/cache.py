"""Where Lightboard keeps what it can fetch or compute again."""

import os
from pathlib import Path

import platformdirs


def cache_folder() -> Path:
    """The user's cache folder for Lightboard, or the one that LIGHTBOARD_CACHE names."""
    return Path(os.environ.get("LIGHTBOARD_CACHE") or platformdirs.user_cache_dir("lightboard"))
