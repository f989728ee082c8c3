"""The board's own WPA2 network, or its place in the home network."""

import network

from ...const import const
from ...ticks import Ticks, ticks_diff

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ...profile import Wifi

_WPA2_AES = const(0x400004)  # the driver's CYW43_AUTH_WPA2_AES_PSK, which `network` has no name for
_REJOIN_MS = const(20000)


class Radio:
    """Starts the network without waiting, so wired pads work while a router is still starting."""

    def __init__(self, wifi: "Wifi", now: Ticks) -> None:
        self._wifi, self._checked_at = wifi, now
        self._is_guest = wifi["join_home_network"]
        # Switch both interfaces off first: the radio outlasts the soft reset that ends a deploy,
        # and would keep an old password.
        for interface in (network.STA_IF, network.AP_IF):
            network.WLAN(interface).active(False)
        network.hostname(wifi["hostname"])
        self._wlan = wlan = network.WLAN(network.STA_IF if self._is_guest else network.AP_IF)
        # Set the password before switching on: the access point would otherwise start with the
        # well-known default.
        if not self._is_guest:
            wlan.config(ssid=wifi["name"], key=wifi["password"], security=_WPA2_AES)
        wlan.active(True)
        wlan.config(pm=wlan.PM_NONE)  # no power saving: it would delay a key by up to 200 ms
        if self._is_guest:
            wlan.connect(wifi["name"], wifi["password"])

    def stay_joined(self, now: Ticks) -> None:
        """Try the home network again, from time to time."""
        if self._is_guest and ticks_diff(now, self._checked_at) >= _REJOIN_MS:
            self._checked_at = now
            if not self._wlan.isconnected():
                self._wlan.connect(self._wifi["name"], self._wifi["password"])
