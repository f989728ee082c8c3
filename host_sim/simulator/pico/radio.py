"""A Pico W's radio and lwIP, with their limits, as MicroPython builds them."""

import errno
import json
import secrets
from collections import deque
from collections.abc import Callable
from itertools import count

from host_sim.core.profile.wifi import Wifi
from host_sim.simulator.pico.clock import Clock
from host_sim.simulator.pico.fakes import link

STATIONS, CONNECTIONS = 4, 5
SEND_MEMORY = 8000  # MEM_SIZE, which all connections share
SEGMENT, SEGMENT_COST = 800, 100  # TCP_MSS, and what a segment takes besides its bytes
WINDOW = 8 * SEGMENT  # TCP_SND_BUF and TCP_WND
_CLOSING_US = 10_000_000  # until a closed connection is given up
# The time of a packet and of a setting are guesses: all that matters is that both take time.
_FLIGHT_US, _SETTING_US = 2000, 1000


class TcpConnection:
    """One TCP connection. The phone adds to `to_board`, and takes from `to_phone`."""

    def __init__(self, station: str, window: int) -> None:
        self.station = station
        self.window = window  # the most that `to_phone` takes; 0 for a phone that has vanished
        self.to_board, self.to_phone = bytearray(), bytearray()
        self.in_flight: deque[tuple[int, bytes]] = deque()  # each segment, and when it arrives
        self.phone_has_closed = self.is_reset = False
        self.closed_at_us: int | None = None  # by the board

    @property
    def has_ended(self) -> bool:
        """Whether nothing more will reach the phone."""
        return self.is_reset or (self.closed_at_us is not None and not self.in_flight)

    def reset(self) -> None:
        """Break it off."""
        self.is_reset = True
        self.in_flight.clear()


class Radio:
    """The network that simulated phones `connect` to, in memory.

    Each of the `watchers` is called whenever the firmware polls, so that a phone can take its turn.
    A write past the send memory stops a real board for up to 10 s. Here it fails the run.
    """

    def __init__(self, clock: Clock) -> None:
        self.wifi = Wifi(name="Lightboard", password=secrets.token_hex(8), hostname="lightboard")
        self.router_is_on = True  # the home network's router, if `wifi` is a home network
        self.settings: dict[str, object] = {}  # as the firmware has made them
        self.watchers: list[Callable[[], object]] = []
        self.most_held = 0  # the most bytes of send memory that were ever in use
        self._clock = clock
        self._connections: dict[int, TcpConnection] = {}
        self._numbers = count(1)
        self._callers: deque[int] = deque()
        self._is_listening = self._has_joined = False
        self.servers: dict[int, Callable[[int, int, bytes], int | bytes | None]] = {
            link.WLAN_SET: self._set,
            link.WLAN_JOIN: self._join,
            link.WLAN_IS_UP: lambda *_: self._is_up(),
            link.TCP_LISTEN: self._listen,
            link.TCP_POLL: self._poll,
            link.TCP_ACCEPT: lambda *_: self._callers.popleft(),
            link.TCP_READ: self._count_unread,
            link.TCP_FETCH: self._fetch,
            link.TCP_WRITE: self._write,
            link.TCP_CLOSE: self._close,
        }

    def connect(self, station: str, window: int = 1 << 16) -> TcpConnection | None:
        """A new connection from that device, unless the board would not answer."""
        stations = {tcp.station for tcp in self._connections.values()} | {station}
        is_crowded = len(stations) > STATIONS and not self.wifi.join_home_network
        if is_crowded or len(self._connections) >= CONNECTIONS:
            return None
        if not (self._is_listening and self._is_up()):
            return None
        self._callers.append(next(self._numbers))
        tcp = self._connections[self._callers[-1]] = TcpConnection(station, window)
        return tcp

    def power_on(self) -> None:
        """Forget every connection and setting."""
        for tcp in self._connections.values():
            tcp.reset()
        self._connections, self.settings = {}, {}
        self._callers.clear()
        self._is_listening = self._has_joined = False

    def _is_up(self) -> bool:
        """Whether the board is on the network that the phones are on."""
        wifi, settings = self.wifi, self.settings
        if (settings.get("ssid"), settings.get("key")) != (wifi.name, wifi.password):
            return False
        is_there = self._has_joined if wifi.join_home_network else settings["is_access_point"]
        return bool(is_there and settings.get("active"))

    def _set(self, _: int, __: int, data: bytes) -> None:
        self.settings.update(json.loads(data))
        self._clock.spend(_SETTING_US)

    def _join(self, *_: object) -> None:
        self._has_joined = self.router_is_on

    def _listen(self, port: int, *_: object) -> None:
        self._is_listening = port == 80

    def _poll(self, *_: object) -> int:
        now_us = self._clock.now_us
        for number, tcp in list(self._connections.items()):
            while tcp.in_flight and tcp.in_flight[0][0] <= now_us:
                if len(tcp.to_phone) + len(tcp.in_flight[0][1]) > tcp.window:
                    break
                tcp.to_phone += tcp.in_flight.popleft()[1]
            if tcp.closed_at_us is not None:
                if now_us - tcp.closed_at_us >= _CLOSING_US:
                    tcp.reset()
                if tcp.is_reset or (tcp.has_ended and tcp.window):
                    del self._connections[number]
        for watcher in self.watchers:
            watcher()
        return len(self._callers)

    def _open_connection(self, number: int) -> TcpConnection:
        if self._connections[number].is_reset:
            raise OSError(link.ECONNRESET, "reset")
        return self._connections[number]

    def _count_unread(self, number: int, most: int, _: bytes) -> int:
        tcp = self._open_connection(number)
        return min(most, len(tcp.to_board)) if tcp.to_board or tcp.phone_has_closed else -1

    def _fetch(self, number: int, size: int, _: bytes) -> bytes:
        unread = self._connections[number].to_board
        data, unread[:size] = bytes(unread[:size]), b""
        return data

    def _write(self, number: int, most: int, data: bytes) -> int:
        tcp = self._open_connection(number)
        data = bytes(data[: min(most, WINDOW - sum(len(each) for _, each in tcp.in_flight))])
        segments = [data[at : at + SEGMENT] for at in range(0, len(data), SEGMENT)]
        held = [
            each for other in self._connections.values() for _, each in other.in_flight
        ] + segments
        self.most_held = max(self.most_held, sum(len(each) + SEGMENT_COST for each in held))
        if sum(len(each) + SEGMENT_COST for each in held) > SEND_MEMORY:
            raise OSError(errno.ENOMEM, "a write past the send memory")
        tcp.in_flight += [(self._clock.now_us + _FLIGHT_US, each) for each in segments]
        return len(data)

    def _close(self, number: int, *_: object) -> None:
        self._connections[number].closed_at_us = self._clock.now_us
