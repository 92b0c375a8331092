"""`stolek serve`."""

import errno
import gc
import logging
import os
import signal
import socket
import sys
import webbrowser
from contextlib import closing, suppress
from enum import StrEnum
from ipaddress import ip_network
from threading import Thread
from typing import Annotated

import typer

from stolek.bots.brain import THINKING_SECONDS
from stolek.cli.common import Database, parse_list, speaker
from stolek.core.errors import Refusal
from stolek.core.text import _, quoted

DEFAULT_PORT = 8642
MOST_THINKING_SECONDS = 30
#: The system drops a connection that has taken none of what it was sent for this long.
STALLED_SECONDS = 30
#: The store's thread must not wait long for its turn beside a busy event loop.
SWITCH_SECONDS = 0.0002
#: Collecting garbage holds every table up, so it is seldom done in full.
GC_THRESHOLDS = (2000, 1, 500)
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
    import uvicorn

    from stolek.tables.hall import Hall
    from stolek.tables.limits import MESSAGE_BYTES
    from stolek.tables.store import Store
    from stolek.tables.thinking import Thinkers
    from stolek.web.addresses import public_origin
    from stolek.web.app import create_app
    from stolek.web.sockets import LightSocket

    if not 0 < think <= MOST_THINKING_SECONDS:
        raise Refusal(_("--think takes a time above 0, and at most {n} seconds.", n=MOST_THINKING_SECONDS))
    # Libraries stay at warnings: below that they print addresses, which may hold a code or a family's key.
    level = logging.getLevelNamesMapping()[log_level.upper()]
    logging.basicConfig(level=max(level, logging.WARNING), format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("stolek").setLevel(level)
    public_url, proxies = public_origin(public_url) if public_url else None, _networks(proxy)
    with _listen(host, port) as listener, closing(Store(db)) as store:
        hall = Hall(store, Thinkers(think), float(os.environ.get(PACE_VARIABLE, 1)))
        config = uvicorn.Config(
            create_app(hall, host, public_url),
            log_config=None,
            access_log=False,
            server_header=False,
            forwarded_allow_ips=proxies,
            ws=LightSocket,
            ws_max_size=MESSAGE_BYTES,
            timeout_graceful_shutdown=3,
        )
        _tune()
        # Uvicorn shuts down on either signal, and then raises it again.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with suppress(KeyboardInterrupt):
            _announce(host, listener.getsockname()[1], public_url, not no_browser and _has_desktop())
            uvicorn.Server(config).run([listener])
    log.info("Stopped. Every game is saved.")


def _announce(host: str, port: int, public_url: str | None, opens_browser: bool) -> None:
    import segno

    from stolek.web.addresses import EVERYWHERE, home_network_host, url_for_host

    say, address = speaker(), url_for_host(home_network_host(host), port)
    log.info("Serving at %s", address)
    print(say(_("Stolek is ready at {address}", address=address)))
    if public_url:
        print(say(_("Invitations lead to {address}", address=public_url)))
    print(say(_("Open it on any phone, tablet or TV on this network. Ctrl+C stops it; games are saved.")))
    segno.make(public_url or address, micro=False).terminal(compact=True, border=2)
    sys.stdout.flush()
    if opens_browser:
        # `localhost` stays the same when the router hands out a new address, and so does its cookie.
        own = url_for_host("localhost" if host in EVERYWHERE else host, port)
        Thread(target=webbrowser.open, args=[own], daemon=True).start()


def _networks(listed: str) -> list[str]:
    try:
        return [str(ip_network(each, strict=False)) for each in parse_list(listed) if each]
    except ValueError:
        raise Refusal(
            _("--proxy takes addresses or networks, such as 10.0.0.0/8, not “{given}”.", given=quoted(listed))
        ) from None


def _tune() -> None:
    """For thousands of sockets."""
    sys.setswitchinterval(SWITCH_SECONDS)
    gc.freeze()
    gc.set_threshold(*GC_THRESHOLDS)
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, hard if hard > 0 else 10240), hard))


def _listen(host: str, port: int) -> socket.socket:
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


def _has_desktop() -> bool:
    """Without one, a text browser would take over the terminal."""
    return sys.platform != "linux" or any(
        name in os.environ for name in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    )
