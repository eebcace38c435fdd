"""The pages for opening a room and for playing in one."""

from urllib.parse import urlsplit

import segno
from apiflask import APIBlueprint
from flask import render_template, request

from cluewise.codenames.board import LONGEST_WORD
from cluewise.rooms.packs import TITLES
from cluewise.rooms.seats import LONGEST_NAME
from cluewise.rooms.store import IDLE_DAYS
from cluewise.settings import is_loopback
from cluewise.web import lan
from cluewise.web.context import rooms, settings

blueprint = APIBlueprint("room_pages", __name__, enable_openapi=False)


@blueprint.get("/play")
def lobby() -> str:
    return render_template("room/lobby.html", idle_days=IDLE_DAYS, packs=TITLES)


@blueprint.get("/rooms/<room_id>")
def room(room_id: str) -> str:
    """The page holds nothing of the game: its script asks the API, as any other client does."""
    rooms().store.get(room_id)
    for_friends = _link_for_friends()
    link = for_friends or request.base_url
    return render_template(
        "room/room.html",
        room_id=room_id,
        link=link,
        is_private=for_friends is None,
        qr_code=segno.make_qr(link).svg_data_uri(light="white", omitsize=True),
        shared_screen=request.args.get("view") == "table",
        longest_name=LONGEST_NAME,
        longest_word=LONGEST_WORD,
    )


def _link_for_friends() -> str | None:
    """This page's address as another device can open it, if any can."""
    parts = urlsplit(request.base_url)
    if not is_loopback(parts.hostname or ""):
        return request.base_url
    answers_there = lan.LAN in settings().hosts or not settings().hosts
    if settings().on_loopback or not answers_there or not is_loopback(request.remote_addr or ""):
        return None
    links = (f"http://{address}:{parts.port or 80}{parts.path}" for address in lan.addresses())
    return next(links, None)
