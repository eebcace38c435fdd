"""Checks that run before any view, and the headers that go on every reply."""

import re
from collections.abc import Callable
from contextlib import suppress
from urllib.parse import urlsplit

from flask import Flask, Response, current_app, request
from flask_cors import CORS
from werkzeug.exceptions import RequestEntityTooLarge, UnsupportedMediaType
from werkzeug.middleware.proxy_fix import ProxyFix

from cluewise.errors import BadInput, Forbidden, TooLarge
from cluewise.settings import Settings, is_loopback
from cluewise.sites.listed import page_origins
from cluewise.web import turns
from cluewise.web.context import settings
from cluewise.web.lan import LAN, is_lan_name
from cluewise.web.rates import View

LARGEST_BODY = 1_000_000
DEEPEST_NESTING = 20

# Routes that keep nothing, which game sites and the origins in ALLOW may call.
STATELESS = re.compile(
    r"/(api/v1/(codenames/.+|boards/.+|(contexto|semantle)/(next|nudge)|models)"
    r"|api/cluegiver/.+|healthz|hello|openapi\.json)$"
)

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    "Referrer-Policy": "same-origin",
    "Permissions-Policy": "camera=(), geolocation=(), microphone=()",
}


def takes_up_to(largest: int, refusal: str) -> Callable[[View], View]:
    """Let a view take a body of more bytes than is usual."""

    def mark(view: View) -> View:
        view.body_limit = (largest, refusal)  # type: ignore[attr-defined]
        return view

    return mark


def install(app: Flask, chosen: Settings) -> None:
    app.config["MAX_CONTENT_LENGTH"] = LARGEST_BODY
    if hops := chosen.proxies:
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=hops, x_proto=1, x_host=1)  # type: ignore[method-assign]
    origins = {*page_origins(chosen), *chosen.allow}
    # Anchored, because flask-cors reads some plain origins as open-ended patterns.
    exact = [re.compile(re.escape(origin) + "$") for origin in sorted(origins)]
    CORS(app, resources={STATELESS.pattern: {"origins": exact}}, max_age=600, always_send=False)
    app.before_request(_check_host)
    app.before_request(lambda: _check_origin(origins))
    app.after_request(_add_headers)


def _check_host() -> None:
    """Stop a web page from reaching a private server through a name that it controls."""
    chosen = settings()
    # A load balancer checks health by each machine's own address.
    if request.path == "/healthz" or not (chosen.on_loopback or chosen.hosts):
        return
    name = re.sub(r":\d+$", "", request.host).lower()
    at_home = LAN in chosen.hosts and is_lan_name(name)
    if not (is_loopback(name) or name in chosen.hosts or at_home):
        raise Forbidden(
            f"This server does not answer to the name {name!r}. Add it to CLUEWISE_HOSTS.",
            code="unknown_host",
        )


def _check_origin(origins: set[str]) -> None:
    """CORS only hides a reply; the view would still run."""
    origin = request.headers.get("Origin")
    if origin is None or _is_own(origin):
        return
    if not STATELESS.match(request.path):
        raise Forbidden("Only this server's own pages may call this route.", code="other_origin")
    if origin not in origins:
        raise Forbidden(
            f"Pages at {origin[:200]} may not call this server. Add that origin to ALLOW.",
            code="other_origin",
        )


def _is_own(origin: str) -> bool:
    # The scheme is left out: behind a proxy that ends TLS, the server sees plain http.
    try:
        return urlsplit(origin).netloc.lower() == request.host.lower()
    except ValueError:
        return False


def check_body() -> None:
    if request.method not in ("POST", "PUT", "PATCH") or request.url_rule is None:
        return
    if not request.is_json and not STATELESS.match(request.path):
        raise UnsupportedMediaType("Send JSON, with the header Content-Type: application/json.")
    if body := _body():
        turns.weigh_body(len(body))
        _check_shape()


def _body() -> bytes:
    view = current_app.view_functions.get(request.endpoint or "")
    largest, refusal = getattr(view, "body_limit", (LARGEST_BODY, None))
    # A body of unknown length is cut off at the limit in silence, so one more byte is let in.
    request.max_content_length = largest + 1
    with suppress(RequestEntityTooLarge):
        if len(body := request.get_data()) <= largest:
            return body
    raise TooLarge(refusal) if refusal else RequestEntityTooLarge()


def _check_shape() -> None:
    too_deep = BadInput(f"The JSON is nested over {DEEPEST_NESTING} deep. Flatten it.")
    try:
        level = [request.get_json(force=True)]
    except RecursionError:
        raise too_deep from None
    if not isinstance(level[0], dict):
        raise BadInput("The body must be one JSON object. See /docs for its fields.")
    for _ in range(DEEPEST_NESTING):
        inside = (part.values() if isinstance(part, dict) else part for part in level)
        level = [item for items in inside for item in items if isinstance(item, dict | list)]
    if level:
        raise too_deep


def _add_headers(reply: Response) -> Response:
    for name, value in _HEADERS.items():
        reply.headers.setdefault(name, value)
    if request.path.startswith("/api/"):
        reply.headers.setdefault("Cache-Control", "no-store")
    return reply
