"""The socket that the server listens on, and the address at which other devices reach it."""

import errno
import socket
import sys

import ifaddr

from stolek.core.errors import Refusal
from stolek.core.text import _, quoted
from stolek.web.http.addresses import EVERYWHERE

#: Adapters of containers, virtual machines and tunnels, which a phone cannot reach.
VIRTUAL = ("docker", "br-", "veth", "virbr", "vbox", "vmnet", "tun", "utun", "virtual", "vmware", "hyper-v")
#: The system drops a connection that has taken none of what it was sent for this long.
STALLED_SECONDS = 30


def home_network_host(bound_to: str) -> str:
    if bound_to not in EVERYWHERE:
        return bound_to
    found = [
        (adapter.nice_name.lower().startswith(VIRTUAL), not address.ip.startswith("192.168."), address.ip)
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str) and not address.ip.startswith(("127.", "169.254."))
    ]
    return min(found)[-1] if found else "localhost"


def listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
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
