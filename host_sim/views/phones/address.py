"""Where to listen for phones. The computer's address comes from its interfaces: nothing is sent."""

import errno
import re
import socket
from ipaddress import IPv4Address, IPv4Network

import ifaddr

from host_sim.core.errors import InputError, system_cause

# This port is used whenever it is free, since a browser keeps a seat's token by address and port.
USUAL_PORT = 8080

_HOME_NETWORKS = [IPv4Network(each) for each in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
# The interfaces of containers, virtual machines and tunnels, which no phone at the table can reach.
_VIRTUAL = re.compile(r"docker|br-|veth|virbr|vmnet|vbox|.*virtual|u?tun|tap|wg|zt|ppp", re.I)


def listen(wanted: str) -> tuple[socket.socket, str]:
    """A socket that listens at `ADDRESS:PORT`, of which either may be left out, and its URL."""
    parts = re.fullmatch(r"([0-9.]*|localhost)(?::([0-9]{1,5}))?", wanted)
    try:
        if not parts or int(parts[2] or 0) > 65535:
            raise ValueError
        named = parts[1] and str(IPv4Address(parts[1].replace("localhost", "127.0.0.1")))
    except ValueError:
        raise InputError(
            '--phones: "{text}" is not an address and a port, such as 192.168.1.20:8080',
            text=wanted,
        ) from None
    shown = own_address() if named in ("", "0.0.0.0") else named
    address, port = named or shown, int(parts[2] or USUAL_PORT)
    try:
        try:
            listener = socket.create_server((address, port))
        except OSError as error:
            if parts[2] or error.errno != errno.EADDRINUSE:
                raise
            listener = socket.create_server((address, 0))
    except OSError as error:
        raise InputError(
            "--phones: cannot listen on {address}: {cause}",
            address=f"{address}:{port}",
            cause=system_cause(error),
        ) from None
    return listener, f"http://{shown}:{listener.getsockname()[1]}/"


def own_address() -> str:
    """The address that phones most likely share a network with. It is never a public one."""
    found = [
        (bool(_VIRTUAL.match(adapter.nice_name)), rank, each.ip)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        for rank, network in enumerate(_HOME_NETWORKS)
        if isinstance(each.ip, str) and IPv4Address(each.ip) in network
    ]
    if not found:
        raise InputError(
            "--phones: this computer is in no home network: join one, or try it on this computer "
            "alone with --phones 127.0.0.1:8080"
        )
    return min(found)[2]
