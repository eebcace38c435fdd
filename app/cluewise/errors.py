"""The few failures that users can act on. Each message says what went wrong and what to do."""


class CluewiseError(Exception):
    """An expected failure. The API turns it into `status`; the terminal prints the message."""

    status = 500
    code = "failed"

    def __init__(self, message: str, *, code: str | None = None, field: str | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.code = code or self.code
        self.field = field


class BadInput(CluewiseError):
    """The caller sent something that cannot be used."""

    status = 422
    code = "bad_input"


class Forbidden(CluewiseError):
    """The caller may not do this."""

    status = 403
    code = "forbidden"


class NotFound(CluewiseError):
    """The thing asked for does not exist."""

    status = 404
    code = "not_found"


class Conflict(CluewiseError):
    """The request was overtaken by another."""

    status = 409
    code = "conflict"


class TooLarge(BadInput):
    """The caller sent more than may be read."""

    status = 413
    code = "too_large"


class Busy(CluewiseError):
    """The server has no room for this work just now."""

    status = 503
    code = "busy"


class TooMany(Busy):
    """The caller already has their share of the work in flight."""

    status = 429
    code = "too_many_requests"


class RemoteError(CluewiseError):
    """Another machine, such as a game site or the model hub, failed or refused."""

    status = 502
    code = "remote_error"


class Unavailable(CluewiseError):
    """This machine lacks something that the job needs: a model, a browser, a database."""

    status = 503
    code = "unavailable"
