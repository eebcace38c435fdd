"""The one place where a failure becomes a reply."""

import logging
import re
from typing import Any

from apiflask import APIFlask, HTTPError
from flask import Response, g, jsonify, make_response, render_template, request
from werkzeug.exceptions import HTTPException

from cluewise.errors import Busy, CluewiseError
from cluewise.web.context import still_preparing

ERROR_SCHEMA = {
    "type": "object",
    "required": ["error"],
    "properties": {
        "error": {
            "type": "object",
            "required": ["code", "message"],
            "properties": {name: {"type": "string"} for name in ("code", "message", "field")},
        }
    },
}

_STOCK = {
    400: ("bad_request", "The request could not be read. Send one valid JSON object."),
    404: ("not_found", "There is nothing at this address. Check it, or see /docs for the API."),
    405: ("wrong_method", "This address does not take that method. See /docs."),
    413: ("too_large", "The request is over 1 MB. Send only the board or the guesses."),
    429: ("too_many_requests", "Too many requests. Wait a minute and try again."),
    500: ("internal_error", "Cluewise failed. The server's log has the details."),
}

log = logging.getLogger("cluewise")


def install(app: APIFlask) -> None:
    app.config.update(HTTP_ERROR_SCHEMA=ERROR_SCHEMA, VALIDATION_ERROR_SCHEMA=ERROR_SCHEMA)
    app.register_error_handler(CluewiseError, _expected)
    app.register_error_handler(HTTPError, _invalid)
    app.register_error_handler(HTTPException, _stock)
    app.register_error_handler(Exception, _unexpected)
    app.after_request(_say_when_to_retry)


def stock_error(status: int, name: str, description: str | None = None) -> dict[str, str]:
    code, message = _STOCK.get(status, (name.lower().replace(" ", "_"), description or name))
    return {"code": code, "message": message}


def _reply(status: int, code: str, message: str, field: str | None = None) -> Response:
    wants_page = request.method == "GET" and "text/html" in request.headers.get("Accept", "")
    if wants_page and not request.path.startswith("/api/"):
        return make_response(render_template("error.html", status=status, message=message), status)
    error = {"code": code, "message": message} | ({"field": field} if field else {})
    return make_response(jsonify(error=error), status)


def _expected(error: CluewiseError) -> Response:
    if error.code == "no_model":
        error = still_preparing() or error
    if isinstance(error, Busy):
        g.is_busy = True
    return _reply(error.status, error.code, error.message, error.field)


def _say_when_to_retry(reply: Response) -> Response:
    # After the limiter, which would name the end of its minute.
    if g.get("is_busy"):
        reply.headers["Retry-After"] = "1"
    return reply


def _stock(error: HTTPException) -> Response:
    status = error.code or 500
    reply = _reply(status, **stock_error(status, error.name, error.description))
    reply.headers.extend(pair for pair in error.get_headers() if pair[0] != "Content-Type")
    return reply


def _invalid(error: HTTPError) -> Response:
    """APIFlask's report on a request, cut down to its first fault."""
    path: list[str] = []
    detail: Any = error.detail
    while isinstance(detail, dict) and detail:
        key, detail = next(iter(detail.items()))
        path.append(str(key))
    if not detail:
        status = error.status_code
        return _reply(status, *_STOCK.get(status, ("bad_request", str(error.message))))
    # pydantic's path also names the branch of a union that it tried.
    steps = ".".join(path[1:]).split(".")
    field = ".".join(step for step in steps if re.fullmatch(r"[a-z][a-z_]*|\d+", step))
    reason = str(detail[0]).removeprefix("Value error, ").rstrip(".")
    message = f"Check `{field}`: {reason}." if field else f"{reason}."
    return _reply(error.status_code, "bad_input", message, field)


def _unexpected(error: Exception) -> Response:
    log.error("Unexpected failure in %s", request.endpoint, exc_info=error)
    return _reply(500, *_STOCK[500])
