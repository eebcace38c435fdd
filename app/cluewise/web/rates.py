"""Limits on how often one client may call."""

import ipaddress
from collections.abc import Callable
from typing import Any, TypeVar

from flask import Flask, current_app, request
from flask_limiter import Limiter
from limits.errors import ConfigurationError
from limits.storage import StorageTypes, storage_from_string

from cluewise.errors import Unavailable
from cluewise.settings import Settings, bad_setting

View = TypeVar("View", bound=Callable[..., Any])

# For each route. A table of players behind one router, all painting keys, stays below it.
USUAL = "600/minute"
# For all requests that name a live game, on any route: four pages that poll every three seconds.
SCRAPES = "90/minute"
_LINK_FIELDS = ("url", "horsepaste")
_STORE_OPTIONS: dict[str, Any] = {"socket_timeout": 1, "socket_connect_timeout": 1}


def limited(allowance: str) -> Callable[[View], View]:
    """Give a view an allowance of its own, such as `10/minute`, in place of the usual one."""

    def mark(view: View) -> View:
        view.allowance = allowance  # type: ignore[attr-defined]
        return view

    return mark


def count_requests(app: Flask, settings: Settings) -> None:
    """Hold each client to each route's allowance. This needs no look at the body."""
    _limit(
        app,
        settings,
        default_limits=[_allowance],
        default_limits_exempt_when=lambda: (
            request.method == "OPTIONS" or request.path == "/healthz"
        ),
    )


def count_scrapes(app: Flask, settings: Settings) -> None:
    """Hold each client to SCRAPES, once the body has been read."""
    _limit(
        app,
        settings,
        key_prefix="scrapes",
        application_limits=[SCRAPES],
        application_limits_exempt_when=lambda: not _names_a_game(),
    )


def _limit(app: Flask, settings: Settings, **limits: Any) -> None:
    if not settings.limits_rates:
        return
    # Only to raise a clear error for a bad address.
    _store(settings)
    Limiter(
        client,
        app=app,
        storage_uri=settings.rate_limit_store,
        storage_options=_STORE_OPTIONS,
        # While a shared store is down, each worker counts by itself.
        in_memory_fallback_enabled=True,
        headers_enabled=True,
        **limits,
    )


def check(settings: Settings) -> str:
    """How requests are counted, or Unavailable with the remedy."""
    if not settings.limits_rates:
        return "Off"
    if settings.rate_limit_store == "memory://":
        return "On, and counted by each worker"
    if not _store(settings).check():
        raise Unavailable("The store does not answer. Start it, or fix CLUEWISE_RATE_LIMIT_STORE.")
    return "On, and counted in a shared store"


def _store(settings: Settings) -> StorageTypes:
    try:
        return storage_from_string(settings.rate_limit_store, **_STORE_OPTIONS)
    except (ConfigurationError, ValueError):
        reason = "write it as redis://host:6379, or leave it empty"
        raise bad_setting("CLUEWISE_RATE_LIMIT_STORE", reason) from None


def _allowance() -> str:
    return getattr(current_app.view_functions.get(request.endpoint or ""), "allowance", USUAL)


def _names_a_game() -> bool:
    # The guards have already read the body of a POST, and found it to be an object.
    body = request.get_json(force=True, silent=True) if request.method == "POST" else None
    return isinstance(body, dict) and any(body.get(field) for field in _LINK_FIELDS)


def client() -> str:
    """The caller's address. One IPv6 subscriber holds a whole /64."""
    try:
        address = ipaddress.ip_address(request.remote_addr or "")
    except ValueError:
        # Some proxies add the caller's port.
        return (request.remote_addr or "").rpartition(":")[0][:45] or "unknown"
    if isinstance(address, ipaddress.IPv4Address):
        return str(address)
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
