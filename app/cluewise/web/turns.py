"""Which lane a request takes, so that no client and no kind of work can fill a worker."""

from contextlib import ExitStack

from flask import Flask, current_app, g, request

from cluewise.settings import Settings
from cluewise.web import rates
from cluewise.web.lanes import Lane, Size

# A full board and its options take 2,000 bytes. The cost of a request grows with its words.
LARGEST_USUAL_BODY = 6_000

SIZES = {
    # Solvers that run side by side get no more done, so only one that is slow gets company.
    "thinking": Size(places=48, share=12, abreast=3, head_start=0.3),
    # Photos, long pastes and boards of many phrases, which may take seconds each.
    "large": Size(places=8, share=3, abreast=2, one_each=True),
    # These only wait for a game site.
    "sites": Size(places=24, share=8, abreast=24),
}
MOST_IN_FLIGHT = sum(size.places for size in SIZES.values())


def install(app: Flask, settings: Settings) -> None:
    """Where rates are not limited, every caller is on this machine and has the same address."""
    app.extensions["cluewise.lanes"] = {
        name: Lane(size, has_shares=settings.limits_rates) for name, size in SIZES.items()
    }
    app.teardown_request(lambda error: leave())


def think(*, is_heavy: bool = False) -> None:
    """Wait for this request's turn at the arithmetic."""
    _change_to("large" if is_heavy or g.get("is_large") else "thinking")


def call_a_site() -> None:
    _change_to("sites")


def weigh_body(size: int) -> None:
    """Even reading a large body is heavy work."""
    if size > LARGEST_USUAL_BODY:
        g.is_large = True
        think()


def _change_to(name: str) -> None:
    """A request is in one lane at a time, and stays there until it changes or is answered."""
    if g.get("lane") != name:
        leave()
        lane: Lane = current_app.extensions["cluewise.lanes"][name]
        has_left = request.environ.get("waitress.client_disconnected", lambda: False)
        g.setdefault("turn", ExitStack()).enter_context(lane.turn(rates.client(), has_left))
        g.lane = name


def leave() -> None:
    g.pop("lane", None)
    g.pop("turn", ExitStack()).close()
