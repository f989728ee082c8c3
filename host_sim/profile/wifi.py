"""The network on which phones reach a board. `deploy`, `uf2` and `kit` all ask here, and so agree.

It is kept in the user's data folder under the profile's name, and never in the profile itself.
"""

import argparse
import getpass
import hashlib
import os
import secrets
import sys
from typing import Annotated

from pydantic import Field, ValidationError

from host_sim.errors import InputError
from host_sim.files.data_folder import data_folder
from host_sim.files.output import write_whole
from host_sim.files.text_file import read_text_lines
from host_sim.profile.model import Profile
from host_sim.profile.parts import Section
from host_sim.words.text import Text

_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that is taken for another in print
OWN_URL = "http://192.168.4.1/"  # the address of a Pico W's own access point
_LONGEST_NAME = 32  # bytes


class Wifi(Section):
    """A WPA2 network: the board's own, or one that it joins under `hostname`."""

    name: Annotated[str, Field(pattern=r"^[^\x00-\x1f\x7f-\x9f]{1,32}$")]
    password: Annotated[str, Field(pattern=r"^[ -~]{8,63}$", repr=False)]
    hostname: Annotated[str, Field(pattern=r"^[a-z0-9-]{1,32}$")]
    join_home_network: bool = False

    @property
    def url(self) -> str:
        """Where phones find the page."""
        return f"http://{self.hostname}.local/" if self.join_home_network else OWN_URL


def add_wifi_option(parser: argparse.ArgumentParser) -> None:
    """Give a command `--wifi`, which is for `wifi_for`."""
    parser.add_argument(
        "--wifi",
        choices=("new", "home"),
        help="for a build with phones: give it a network of its own with a new password, or let it"
        " join yours, whose name and password are asked for (default: as last time)",
    )


def wifi_for(profile: Profile, change: str | None = None, lang: str = "en") -> Wifi:
    """That board's network. It is made on first use, and kept until `--wifi` changes it."""
    folder = data_folder() / "wifi"
    path = folder / f"{hashlib.sha256(ascii(profile.name).encode()).hexdigest()[:16]}.json"
    if path.exists() and not change:
        try:
            return Wifi.model_validate_json(path.read_bytes())
        except ValidationError:  # whose text would quote the password
            raise InputError(
                "{file}: is damaged: start afresh with --wifi new", file=path
            ) from None
    tag = _random(4)
    hostname = f"lightboard-{tag}"
    if change == "home":
        wifi = _home_network(hostname, lang)
    else:
        password = "-".join(_random(4) for _ in range(3))
        wifi = Wifi(name=f"Lightboard-{tag}", password=password, hostname=hostname)
    mask = os.umask(0o077)  # so that not even the draft can be read by others
    try:
        folder.mkdir(parents=True, exist_ok=True)
        write_whole({path: wifi.model_dump_json().encode()})
    finally:
        os.umask(mask)
    return wifi


def _random(length: int) -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(length))


def _home_network(hostname: str, lang: str) -> Wifi:
    """Asked for at the terminal, the password unseen, or else read as two lines of input."""
    try:
        if sys.stdin and sys.stdin.isatty():
            name = input(Text("Name of your Wi-Fi (2.4 GHz): ").say(lang))
            password = getpass.getpass(Text("Its password: ").say(lang))
        else:
            name, password = filter(str.strip, read_text_lines("-"))
        if len(name.encode()) <= _LONGEST_NAME:
            return Wifi(name=name, password=password, hostname=hostname, join_home_network=True)
    except (EOFError, ValueError):  # whose text might quote the password
        pass
    raise InputError(
        "--wifi home needs a name of up to 32 bytes, then a password of 8 to 63 ASCII characters"
    )
