"""The address at which other devices reach this server."""

import re
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

from stolek.core.errors import Refusal
from stolek.core.text import _, quoted
from stolek.web.site import site

EVERYWHERE = ("0.0.0.0", "::")


def url_for_host(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def public_origin(typed: str) -> str:
    """As a browser will spell it. Without a scheme, it is HTTPS."""
    try:
        url = urlsplit(typed.strip() if "://" in typed else f"https://{typed.strip()}")
        host, usual = (url.hostname or "").encode("idna").decode(), {"http": 80, "https": 443}[url.scheme]
        if re.fullmatch(r"[\w.:-]+", host) and not (url.path.strip("/") or url.query or "@" in url.netloc):
            origin = url_for_host(host, url.port or usual).removesuffix(f":{usual}")
            return url.scheme + origin.removeprefix("http")
    except (ValueError, KeyError):
        pass
    raise Refusal(
        _(
            "The public address must be like https://games.example.org, with no path, not “{given}”.",
            given=quoted(typed),
        )
    )


def invitation_base(connection: HTTPConnection) -> str:
    """The public address; or the one that this visitor used, unless that works only on this machine."""
    if public_url := site(connection).public_url:
        return public_url
    url = connection.base_url
    if _is_this_machine(url.hostname or ""):
        return url_for_host(site(connection).home_network_host(), url.port or 80)
    return str(url).rstrip("/")


def local_path(address: str) -> str:
    """The address if it stays on this server; otherwise the home page."""
    return address if re.fullmatch(r"/(?![/\\])[\w\-./?=&%]*", address, re.ASCII) else "/"


def qr_code(address: str) -> str:
    import segno

    drawing = segno.make(address, micro=False).svg_inline(omitsize=True, border=2, light="#fff")
    return drawing.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1)


def _is_this_machine(host: str) -> bool:
    try:
        return ip_address(host).is_loopback or host in EVERYWHERE
    except ValueError:
        return host == "localhost"
