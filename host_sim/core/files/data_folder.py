"""Where Lightboard keeps what it cannot make again."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    """The user's data folder for Lightboard, or the one that LIGHTBOARD_DATA names."""
    return Path(os.environ.get("LIGHTBOARD_DATA") or platformdirs.user_data_dir("lightboard"))
