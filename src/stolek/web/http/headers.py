"""What every answer carries, and which requests get none."""

import re

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from stolek.people.device import new_token
from stolek.web.site import site

TOKEN_COOKIE = "stolek"
#: The longest that browsers keep a cookie. It starts again with every page.
COOKIE_SECONDS = 400 * 24 * 3600
TOKEN = re.compile(r"[\w-]{43}", re.ASCII)
#: All that a policy can name. A `Host` header may hold anything, such as directives of its own.
PLAIN_HOST = re.compile(r"[a-z\d-]+(\.[a-z\d-]+)*\.?(:\d{1,5})?", re.ASCII | re.IGNORECASE)
IPV6_HOST = re.compile(r"\[[\da-f:.]+\](:\d{1,5})?", re.ASCII | re.IGNORECASE)
HEADERS = {"Cross-Origin-Resource-Policy": "same-origin", "X-Content-Type-Options": "nosniff"}
POLICIES = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; object-src 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",
}
#: Scripts and style sheets are never a document, and a picture is one without forms or links, which may
#: hold its typeface. A page loads a hundred of them, so every line of their headers counts.
LIGHTER_POLICIES = {
    "text/javascript": {},
    "text/css": {},
    "image/svg+xml": {
        "Content-Security-Policy": "default-src 'self'; style-src 'unsafe-inline'; font-src data:"
    },
}


class HeadersMiddleware:
    """Gives each browser its token, and turns away forms and sockets that another site's page has opened."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self.app(scope, receive, send)
        connection = HTTPConnection(scope)
        if scope.get("method") not in ("GET", "HEAD") and _is_foreign(connection):
            refusal = PlainTextResponse("This request came from another site.", 403)
            return await (refusal if scope["type"] == "http" else WebSocketClose())(scope, receive, send)
        token = connection.cookies.get(TOKEN_COOKIE, "")
        token = connection.state.token = (
            token if TOKEN.fullmatch(token) else new_token(site(connection).chance)
        )

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                kind = headers.get("content-type", "").partition(";")[0]
                headers.update(HEADERS | LIGHTER_POLICIES.get(kind, POLICIES if kind else {}))
                if kind == "text/html":
                    sources = " ".join(["'self'", *_socket_origins(connection)])
                    headers["Content-Security-Policy"] += f"; connect-src {sources}"
                if headers.get("location", "").startswith("/"):
                    headers["location"] = site(connection).root + headers["location"]
                # A file is asked for whole, and again by its ETag.
                del headers["accept-ranges"], headers["last-modified"]
                if kind == "text/html" or "location" in headers:
                    cookie = (
                        f"{TOKEN_COOKIE}={token}; Max-Age={COOKIE_SECONDS}; Path=/; HttpOnly; SameSite=Lax"
                    )
                    headers.append("Set-Cookie", f"{cookie}; Secure" if _is_secure(connection) else cookie)
                    headers["Cache-Control"] = "no-store"
                is_emoji = scope["path"].startswith("/emoji/")
                headers.setdefault("Cache-Control", "max-age=604800" if is_emoji else "no-cache")
            await send(message)

        return await self.app(scope, receive, send_with_headers if scope["type"] == "http" else send)


def _is_foreign(connection: HTTPConnection) -> bool:
    origin = connection.headers.get("origin")
    if origin is None:
        return connection.headers.get("sec-fetch-site") in ("cross-site", "same-site")
    # A proxy may pass on its own name for us, and not the one that the browser used.
    return origin != site(connection).public_url and origin.partition("://")[2] != connection.headers.get(
        "host"
    )


def _socket_origins(connection: HTTPConnection) -> list[str]:
    """Before version 16, Safari does not take `'self'` to cover a socket."""
    # A proxy may end TLS without saying so.
    schemes = ["wss"] if _is_secure(connection) else ["ws", "wss"]
    origins = [(scheme, connection.headers.get("host", "")) for scheme in schemes]
    if public_url := site(connection).public_url:
        scheme, _separator, host = public_url.partition("://")
        origins.append((scheme.replace("http", "ws"), host))
    named = []
    for scheme, host in dict.fromkeys(origins):
        if PLAIN_HOST.fullmatch(host):
            named.append(f"{scheme}://{host}")
        elif address := IPV6_HOST.fullmatch(host):
            # A policy has no way to spell such an address, so only its port is named.
            named.append(f"{scheme}://*{address[1] or ''}")
    return named


def _is_secure(connection: HTTPConnection) -> bool:
    asked_for = f"https://{connection.headers.get('host')}"
    return connection.scope["scheme"] == "https" or asked_for == site(connection).public_url
