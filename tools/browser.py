"""A browser for the tests and the pictures: this computer's Chromium, or conda-forge's Firefox."""

import os
import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

from playwright.sync_api import Browser, Playwright, sync_playwright

from host_sim.simulator.micropython.conda_forge import fetched

_CHROMIUMS = ("chromium", "chromium-browser", "google-chrome")
_FIREFOX = "157"
_START_MS = 180_000


@contextmanager
def open_browser() -> Iterator[Browser]:
    """LIGHTBOARD_BROWSER=firefox takes Firefox even where there is a Chromium."""
    chromium = next(filter(None, map(shutil.which, _CHROMIUMS)), None)
    if chromium and os.environ.get("LIGHTBOARD_BROWSER") != "firefox":
        launch = partial(_launch_chromium, chromium)
    else:
        # Firefox is fetched before Playwright starts: each needs an event loop of its own.
        prefix = fetched(f"firefox-{_FIREFOX}", f"firefox {_FIREFOX}.*", "gtk3", "alsa-lib", "dbus")
        launch = partial(_launch_firefox, prefix)
    with sync_playwright() as playwright, closing(launch(playwright)) as browser:
        yield browser


def _launch_chromium(program: str, playwright: Playwright) -> Browser:
    return playwright.chromium.launch(
        executable_path=program,
        # Chromium's sandbox does not start as root.
        chromium_sandbox=not hasattr(os, "geteuid") or os.geteuid() != 0,
        args=["--disable-background-networking", "--no-proxy-server"],
        timeout=_START_MS,
    )


def _launch_firefox(prefix: Path, playwright: Playwright) -> Browser:
    # On this channel Playwright drives a stock Firefox, with its calls home turned off.
    return playwright.firefox.launch(
        channel="moz-firefox",
        executable_path=prefix / "bin" / "firefox",
        env={**os.environ, "LD_LIBRARY_PATH": str(prefix / "lib")},
        firefox_user_prefs={"network.proxy.type": 0},
        timeout=_START_MS,
    )
