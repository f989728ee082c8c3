"""As much of a Pico W's `network` as the firmware uses."""

import json

from . import link
from .lacking import lacking, lacks

STA_IF, AP_IF = 0, 1

globals().update(lacking("network", "country ipconfig route"))


def _set(**settings: object) -> None:
    link.call(link.WLAN_SET, 0, 0, json.dumps(settings).encode())


def hostname(name: str) -> None:
    """Set the name that mDNS answers to."""
    _set(hostname=name)


class WLAN(lacks("WLAN", "deinit disconnect ifconfig ipconfig scan status")):  # type: ignore[misc]
    """The station or the access point."""

    IF_STA, IF_AP = STA_IF, AP_IF
    PM_NONE = 0x10

    def __init__(self, interface: int = STA_IF) -> None:
        _set(is_access_point=interface == AP_IF)

    def config(self, **settings: object) -> None:
        """Set `ssid`, `key`, `security` or `pm`."""
        if any(name not in ("ssid", "key", "security", "pm") for name in settings):
            raise ValueError("unknown config param")
        _set(**settings)

    def active(self, is_active: bool) -> None:
        """Switch it on or off."""
        _set(active=is_active)

    def connect(self, ssid: str, key: str) -> None:
        """Try once to join a network."""
        _set(ssid=ssid, key=key)
        link.call(link.WLAN_JOIN)

    def isconnected(self) -> bool:
        """Whether phones can reach it."""
        return bool(link.call(link.WLAN_IS_UP))
