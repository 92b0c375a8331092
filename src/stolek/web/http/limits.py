"""How often one address, or one device, may guess a code or lay a table."""

from collections.abc import Iterator
from contextlib import contextmanager
from ipaddress import IPv6Address, IPv6Network, ip_address

from starlette.requests import HTTPConnection

from stolek.core.errors import Refusal
from stolek.core.text import _
from stolek.table.errors import NotFound
from stolek.web.http.identity import browser
from stolek.web.site import site


class TooOften(Refusal):
    pass


@contextmanager
def guessing(connection: HTTPConnection) -> Iterator[None]:
    """Counts if nothing is found. Past the limit a right code is refused too, or the refusal would tell."""
    allowances = [
        (site(connection).guesses_by_device, browser(connection).token_hash),
        (site(connection).guesses_by_address, network_of(connection)),
    ]
    if not all(allowance.is_left(key) for allowance, key in allowances):
        raise TooOften(_("Too many wrong codes have been tried. Wait a minute, and try again."))
    # Taken beforehand, so that guesses sent all at once count too.
    for allowance, key in allowances:
        allowance.take(key)
    try:
        yield
    except NotFound:
        allowances = []
        raise
    finally:
        for allowance, key in allowances:
            allowance.give_back(key)


def check_laying(connection: HTTPConnection) -> None:
    if not site(connection).laying.take(network_of(connection)):
        raise TooOften(_("Too many games have been started from here. Wait a minute, and try again."))


def network_of(connection: HTTPConnection) -> str:
    """One home has a whole /64 of IPv6 addresses."""
    host = connection.client.host if connection.client else ""
    try:
        address = ip_address(host)
    except ValueError:
        return host
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return host
