"""The Live games page, and the one script behind both its bookmarklet and its console snippet."""

import json
import re
from pathlib import Path
from urllib.parse import quote

from apiflask import APIBlueprint
from flask import Response, current_app, render_template, request

# In the order in which they need each other. No two may declare the same name.
_MODULES = (
    "dom.js",
    "wording.js",
    "bridge/boards.js",
    "bridge/guesses.js",
    "bridge/server.js",
    "bridge/panel.js",
    "bridge/advisers.js",
    "bridge/guess-adviser.js",
    "bridge/follow.js",
)
_MODULE_SYNTAX = re.compile(r"^import .*\n+|^export ", re.MULTILINE)
# Not a line comment: `javascript://` would be read as the start of a host name.
_PREFACE = """\
/* Cluewise: advice on the game in this tab.
   It reads the board or the guesses, sends them to the
   address on its last lines, and never makes a move. */

"""

blueprint = APIBlueprint("live", __name__, enable_openapi=False)


def _address() -> str:
    return request.url_root.rstrip("/")


def _script() -> str:
    """The modules as one script. A game's page may not load code from here, so it holds all."""
    static = Path(str(current_app.static_folder))
    modules = "\n".join((static / "js" / name).read_text(encoding="utf-8") for name in _MODULES)
    style = (static / "css" / "panel.css").read_text(encoding="utf-8")
    start = f"new Follower({json.dumps(_address())}, {json.dumps(style)}).start();"
    return f"{_PREFACE}void (() => {{\n{_MODULE_SYNTAX.sub('', modules)}\n{start}\n}})();\n"


@blueprint.get("/live")
def page() -> str:
    script = _script()
    bookmarklet = "javascript:" + quote(script, safe="()[]{},;:=!$*+/?@|")
    return render_template("live.html", script=script, bookmarklet=bookmarklet, address=_address())


@blueprint.get("/live/bookmarklet.js")
def source() -> Response:
    return Response(_script(), mimetype="text/javascript")
