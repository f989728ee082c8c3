"""Where `sim --phones` listens. The interfaces and the binding are mocked: nothing is opened."""

import errno
from types import SimpleNamespace

import ifaddr
import pytest

from host_sim.core.errors import InputError
from host_sim.views.phones import address


@pytest.fixture(autouse=True)
def computer(monkeypatch):
    """Its interfaces by name, the ports that are in use, and what has been bound."""
    this = SimpleNamespace(interfaces={"wlan0": "192.168.1.20"}, busy=set(), bound=[])

    def adapters():
        return [
            ifaddr.Adapter(
                name, name, [ifaddr.IP(("::1", 0, 0), 128, name), ifaddr.IP(ip, 24, name)]
            )
            for name, ip in {"lo": "127.0.0.1", **this.interfaces}.items()
        ]

    def create_server(place):
        if place[1] in this.busy:
            raise OSError(errno.EADDRINUSE, "Address already in use")
        this.bound.append(place)
        return SimpleNamespace(getsockname=lambda: (place[0], place[1] or 50000))

    monkeypatch.setattr(address.ifaddr, "get_adapters", adapters)
    monkeypatch.setattr(address, "socket", SimpleNamespace(create_server=create_server))
    return this


@pytest.mark.parametrize(
    ("wanted", "bound", "url"),
    [
        ("", ("192.168.1.20", 8080), "http://192.168.1.20:8080/"),
        (":81", ("192.168.1.20", 81), "http://192.168.1.20:81/"),
        ("127.0.0.1:0", ("127.0.0.1", 0), "http://127.0.0.1:50000/"),
        ("localhost", ("127.0.0.1", 8080), "http://127.0.0.1:8080/"),
        ("0.0.0.0:81", ("0.0.0.0", 81), "http://192.168.1.20:81/"),
    ],
)
def test_it_listens_only_where_it_is_asked_to(computer, wanted, bound, url):
    assert address.listen(wanted)[1] == url
    assert computer.bound == [bound]


@pytest.mark.parametrize(
    "others",
    [{"docker0": "192.168.0.1"}, {"VirtualBox Host-Only": "192.168.56.1"}, {"eth0": "172.16.0.2"}],
)
def test_the_home_network_comes_before_containers_and_tunnels(computer, others):
    computer.interfaces = others | {"en0": "10.0.0.7"}
    assert address.own_address() == "10.0.0.7"


@pytest.mark.parametrize("interfaces", [{}, {"eth0": "203.0.113.9"}, {"en0": "169.254.3.3"}])
def test_it_never_chooses_an_address_outside_a_home_network(computer, interfaces):
    computer.interfaces = interfaces
    with pytest.raises(InputError, match="no home network"):
        address.listen("")
    assert computer.bound == []


def test_a_port_that_is_in_use_is_left_only_if_it_was_not_asked_for(computer):
    computer.busy = {8080}
    assert address.listen("")[1] == "http://192.168.1.20:50000/"
    with pytest.raises(InputError, match=r"cannot listen on 192\.168\.1\.20:8080"):
        address.listen(":8080")


@pytest.mark.parametrize("text", ["8080", "a.example:80", "1.2.3:80", ":65536", ":-1", "[::1]:80"])
def test_what_is_no_address_is_refused_and_not_looked_up(computer, text):
    with pytest.raises(InputError, match="not an address and a port"):
        address.listen(text)
    assert computer.bound == []
