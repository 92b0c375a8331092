"""`stolek serve`."""

import errno
import logging
import os
import socket
import sys
import webbrowser
from threading import Thread
from typing import Annotated

import typer

from stolek.cli.common import speaker
from stolek.core.errors import Refusal
from stolek.core.text import _, quoted

DEFAULT_PORT = 8642
MAX_MESSAGE_BYTES = 16 * 1024
#: For the browser tests, and no part of the public interface: multiplies animations and bots' pauses.
PACE_VARIABLE = "_STOLEK_PACE"


def serve(
    host: Annotated[str, typer.Option(help="127.0.0.1 keeps other devices out.")] = "0.0.0.0",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = DEFAULT_PORT,
    db: Annotated[str | None, typer.Option(metavar="URL", help="sqlite:///FILE, or a file's path.")] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open a browser here.")] = False,
) -> None:
    """Serve the games on the home network."""
    import segno
    import uvicorn

    from stolek.tables.hall import Hall
    from stolek.tables.store import Store
    from stolek.web.addresses import EVERYWHERE, home_network_host, url_for_host
    from stolek.web.app import create_app

    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    listener, store, say = _listen(host, port), Store(db), speaker()
    port = listener.getsockname()[1]
    address = url_for_host(home_network_host(host), port)
    print(say(_("Stolek is ready at {address}", address=address)))
    print(say(_("Open it on any phone, tablet or TV on this network. Ctrl+C stops it; games are saved.")))
    segno.make(address, micro=False).terminal(compact=True, border=2)
    sys.stdout.flush()
    if not no_browser and _has_desktop():
        # `localhost` stays the same when the router hands out a new address, and so does its cookie.
        own = url_for_host("localhost" if host in EVERYWHERE else host, port)
        Thread(target=webbrowser.open, args=[own], daemon=True).start()
    app = create_app(Hall(store, float(os.environ.get(PACE_VARIABLE, 1))), host)
    config = uvicorn.Config(
        app, log_config=None, access_log=False, ws_max_size=MAX_MESSAGE_BYTES, timeout_graceful_shutdown=3
    )
    try:
        uvicorn.Server(config).run([listener])
    except KeyboardInterrupt:
        pass
    finally:
        store.close()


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
    return listener


def _has_desktop() -> bool:
    """Without one, a text browser would take over the terminal."""
    return sys.platform != "linux" or any(
        name in os.environ for name in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    )
