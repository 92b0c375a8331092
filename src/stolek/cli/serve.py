"""`stolek serve`."""

import logging
import os
import sys
from enum import StrEnum
from ipaddress import ip_network
from typing import Annotated

import typer

from stolek.bots.brain import THINKING_SECONDS
from stolek.cli.common import Database, parse_list, speaker
from stolek.core.errors import Refusal
from stolek.core.text import _, quoted

DEFAULT_PORT = 8642
MOST_THINKING_SECONDS = 30
#: For the browser tests, and no part of the public interface: multiplies animations and bots' pauses.
PACE_VARIABLE = "_STOLEK_PACE"

log = logging.getLogger(__name__)


class LogLevel(StrEnum):
    debug = "debug"
    info = "info"
    warning = "warning"
    error = "error"


def serve(
    host: Annotated[
        str, typer.Option(envvar="STOLEK_HOST", help="127.0.0.1 keeps other devices out.")
    ] = "0.0.0.0",
    port: Annotated[
        int, typer.Option(envvar="STOLEK_PORT", min=0, max=65535, help="0 picks a free one.")
    ] = DEFAULT_PORT,
    db: Database = None,
    public_url: Annotated[
        str | None,
        typer.Option(envvar="STOLEK_PUBLIC_URL", metavar="URL", help="The address that invitations carry."),
    ] = None,
    proxy: Annotated[
        str,
        typer.Option(
            envvar="STOLEK_PROXY", metavar="ADDRESSES", help="Whose X-Forwarded headers to believe."
        ),
    ] = "127.0.0.1,::1",
    think: Annotated[
        float,
        typer.Option(envvar="STOLEK_THINK", metavar="SECONDS", help="The most that a bot takes over a move."),
    ] = THINKING_SECONDS,
    log_level: Annotated[
        LogLevel, typer.Option(envvar="STOLEK_LOG_LEVEL", case_sensitive=False)
    ] = LogLevel.warning,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", envvar="STOLEK_NO_BROWSER", help="Do not open a browser here.")
    ] = False,
) -> None:
    """Serve the games."""
    from stolek.hosts.server import serving
    from stolek.web.http.addresses import public_origin

    if not 0 < think <= MOST_THINKING_SECONDS:
        raise Refusal(_("--think takes a time above 0, and at most {n} seconds.", n=MOST_THINKING_SECONDS))
    # Libraries stay at warnings: below that they print addresses, which may hold a code or a family's key.
    level = logging.getLevelNamesMapping()[log_level.upper()]
    logging.basicConfig(level=max(level, logging.WARNING), format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("stolek").setLevel(level)
    origin, pace = public_origin(public_url) if public_url else None, float(os.environ.get(PACE_VARIABLE, 1))
    options = serving.ServerOptions(host, port, db, origin, _networks(proxy), think, pace)
    serving.serve(options, lambda taken: _announce(host, taken, origin, not no_browser and _has_desktop()))
    log.info("Stopped. Every game is saved.")


def _announce(host: str, port: int, public_url: str | None, opens_browser: bool) -> None:
    import segno

    from stolek.formats.printing import why_no_printing
    from stolek.hosts.server.network import home_network_hosts, is_loopback
    from stolek.hosts.server.serving import open_browser
    from stolek.web.http.addresses import EVERYWHERE, url_for_host

    say, hosts = speaker(), home_network_hosts(host)
    address, *others = (url_for_host(each, port) for each in hosts)
    log.info("Serving at %s", address)
    print(say(_("Stolek is ready at {address}", address=address)))
    if public_url:
        print(say(_("Invitations lead to {address}", address=public_url)))
    if public_url or not is_loopback(hosts[0]):
        advice = _("Open it on any phone, tablet or TV on this network.")
    elif host in EVERYWHERE:
        advice = _("This computer is on no network. To let phones in, connect it to their Wi-Fi.")
    else:
        advice = _("Only this computer can open it.")
    print(say(advice), say(_("Ctrl+C stops it; games are saved.")))
    if others:
        print(say(_("If a phone cannot open it, try this computer’s other addresses:")))
        print(*(f"  {other}" for other in others), sep="\n")
    if reason := why_no_printing():
        print(say(reason))
    segno.make(public_url or address, micro=False).terminal(compact=True, border=2)
    sys.stdout.flush()
    if opens_browser:
        # `localhost` stays the same when the router hands out a new address, and so does its cookie.
        open_browser(url_for_host("localhost" if host in EVERYWHERE else host, port))


def _networks(listed: str) -> list[str]:
    try:
        return [str(ip_network(each, strict=False)) for each in parse_list(listed) if each]
    except ValueError:
        raise Refusal(
            _("--proxy takes addresses or networks, such as 10.0.0.0/8, not “{given}”.", given=quoted(listed))
        ) from None


def _has_desktop() -> bool:
    """Without one, a text browser would take over the terminal."""
    return sys.platform != "linux" or any(
        name in os.environ for name in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    )
