"""The socket that the server listens on, and the addresses at which other devices reach it."""

import errno
import re
import socket
import sys
from enum import IntEnum, auto
from ipaddress import ip_address

import ifaddr

from stolek.core.errors import Refusal
from stolek.core.text import _, quoted
from stolek.web.http.addresses import EVERYWHERE

#: By an adapter's name, which on Windows is its driver's. Those of containers, virtual machines and hotspots.
VIRTUAL = re.compile(
    r"^(docker|podman|br-|bridge|veth|virbr|lx[cd]br|vbox|vmnet|vnic)|virtual|vmware|hyper-v", re.IGNORECASE
)
#: Those of VPNs, which often hold the default route, though no phone in the room is on them.
TUNNEL = re.compile(
    r"^(u?tun|tap|wg|ppp|ipsec|zt)|vpn|tunnel|wintun|wireguard|tailscale|zerotier|nordlynx|warp"
    r"|anyconnect|pangp|fortinet|juniper",
    re.IGNORECASE,
)
#: Reserved for documentation, so nobody has them, and only the default route leads there.
FAR_AWAY = {socket.AF_INET: "203.0.113.1", socket.AF_INET6: "2001:db8::1"}
#: The system drops a connection that has taken none of what it was sent for this long.
STALLED_SECONDS = 30


class Reach(IntEnum):
    """How likely a phone in the room is to reach an address, the likeliest first."""

    DEFAULT_ROUTE = auto()
    OTHER_NETWORK = auto()
    DEFAULT_TUNNEL = auto()
    VIRTUAL_NETWORK = auto()
    OTHER_TUNNEL = auto()


def home_network_host(bound_to: str) -> str:
    """The one that invitations and QR codes carry."""
    return home_network_hosts(bound_to)[0]


def home_network_hosts(bound_to: str) -> list[str]:
    """Where other devices may find a server, the likeliest first. With no network, it is `localhost`."""
    if bound_to not in EVERYWHERE:
        return [bound_to]
    family = _family(bound_to)
    routed = _default_route_host(family)
    found = {routed: Reach.DEFAULT_ROUTE} if routed else {}
    for adapter in ifaddr.get_adapters():
        for address in adapter.ips:
            host = address.ip if isinstance(address.ip, str) else address.ip[0]
            if _family(host) == family:
                found[host] = _reach(adapter.nice_name, address, host == routed)
    usable = [host for host in found if not (is_loopback(host) or ip_address(host).is_link_local)]
    usable.sort(key=lambda host: (found[host], not host.startswith("192.168."), host))
    return usable or ["localhost"]


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _default_route_host(family: socket.AddressFamily) -> str | None:
    """Connecting a datagram socket sends nothing: the system only chooses the route, and our end of it."""
    try:
        with socket.socket(family, socket.SOCK_DGRAM) as probe:
            probe.connect((FAR_AWAY[family], 9))
            host: str = probe.getsockname()[0]
    except OSError:
        return None
    return None if host in EVERYWHERE else host


def _reach(adapter: str, address: ifaddr.IP, is_routed: bool) -> Reach:
    # A network of one address has no room for a phone, whatever its owner has named it.
    if TUNNEL.search(adapter) or (isinstance(address.ip, str) and address.network_prefix == 32):
        return Reach.DEFAULT_TUNNEL if is_routed else Reach.OTHER_TUNNEL
    if is_routed:
        # Even on a virtual adapter: a bridge, or Hyper-V's switch, takes over the real one's address.
        return Reach.DEFAULT_ROUTE
    return Reach.VIRTUAL_NETWORK if VIRTUAL.search(adapter) else Reach.OTHER_NETWORK


def _family(host: str) -> socket.AddressFamily:
    return socket.AF_INET6 if ":" in host else socket.AF_INET


def listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), family=_family(host))
    except (OSError, TypeError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            taken = _(
                "Port {port} is taken. Stolek may be running already; if not, choose another with --port.",
                port=port,
            )
            raise Refusal(taken) from None
        raise Refusal(_("Cannot serve at {host}: {cause}", host=quoted(host), cause=error)) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if sys.platform == "linux":
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, STALLED_SECONDS * 1000)
    return listener
