"""The Live games page, and the one script behind both its bookmarklet and its console snippet."""

import json
import re
from pathlib import Path
from urllib.parse import quote

from apiflask import APIBlueprint
from flask import Response, current_app, render_template, request
from rjsmin import jsmin

from cluewise.sites import scripts

_MODULES = (
    "dom.js",
    "wording.js",
    *scripts.ANY_PAGE,
    "bridge/official.js",
    "bridge/boards.js",
    "bridge/guesses.js",
    "bridge/server.js",
    "bridge/panel.js",
    "bridge/given.js",
    "bridge/advisers.js",
    "bridge/guess-adviser.js",
    "bridge/follow.js",
)
# Not a line comment: `javascript://` would be read as the start of a host name.
_PREFACE = """\
/* Cluewise: advice on the game in this tab.
   It reads the board or the guesses, sends them to the
   address on its last lines, and never makes a move.
   Its readable source is Cluewise's static/js/bridge. */

"""

blueprint = APIBlueprint("live", __name__, enable_openapi=False)


def _address() -> str:
    return request.url_root.rstrip("/")


def _script() -> str:
    """The modules as one script. A game's page may not load code from here, so it holds all."""
    static = Path(str(current_app.static_folder))
    style = (static / "css" / "panel.css").read_text(encoding="utf-8")
    style = re.sub(r"(?s)/\*.*?\*/|(?<=[{};:,])\s+|\s+(?=[{}])", "", style)
    # Firefox keeps no bookmark of over 65,536 characters.
    modules = jsmin(scripts.joined(*_MODULES))
    start = f"new Follower({json.dumps(_address())}, {json.dumps(style)}).start();"
    return f"{_PREFACE}void (() => {{\n{modules}\n{start}\n}})();\n"


@blueprint.get("/live")
def page() -> str:
    script = _script()
    bookmarklet = "javascript:" + quote(script, safe="()[]{},;:=!$*+/?@|&")
    return render_template("live.html", script=script, bookmarklet=bookmarklet, address=_address())


@blueprint.get("/live/bookmarklet.js")
def source() -> Response:
    return Response(_script(), mimetype="text/javascript")
