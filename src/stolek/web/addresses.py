"""The address at which other devices in the house reach this server."""

from ipaddress import ip_address

import ifaddr
import segno
from starlette.requests import HTTPConnection

EVERYWHERE = ("0.0.0.0", "::")
#: Adapters of containers, virtual machines and tunnels, which a phone cannot reach.
VIRTUAL = ("docker", "br-", "veth", "virbr", "vbox", "vmnet", "tun", "utun", "virtual", "vmware", "hyper-v")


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


def url_for_host(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def invitation_base(connection: HTTPConnection) -> str:
    """The address that this visitor used, unless that works only on the server's own machine."""
    url = connection.base_url
    if _is_this_machine(url.hostname or ""):
        return url_for_host(home_network_host(connection.app.state.bound_to), url.port or 80)
    return str(url).rstrip("/")


def qr_code(address: str) -> str:
    drawing = segno.make(address, micro=False).svg_inline(omitsize=True, border=2, light="#fff")
    return drawing.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1)


def _is_this_machine(host: str) -> bool:
    try:
        return ip_address(host).is_loopback or host in EVERYWHERE
    except ValueError:
        return host == "localhost"
