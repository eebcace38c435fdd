"""The Live games page, and the one script behind both its bookmarklet and its console snippet."""

import json
import re
from pathlib import Path
from string import punctuation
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
    "bridge/by-look.js",
    "bridge/guesses.js",
    "bridge/server.js",
    "bridge/panel.js",
    "bridge/given.js",
    "bridge/advice-rows.js",
    "bridge/advisers.js",
    "bridge/guess-adviser.js",
    "bridge/follow.js",
)
_PREFACE = """\
/* Cluewise: advice on the game in this tab.
   It reads the board or the guesses, sends them to the
   address on its last lines, and never makes a move.
   Its readable source is Cluewise's static/js/bridge. */
"""
# After a `?` or a `#`, a browser would escape every space and quote, and the link would not fit.
_KEPT_IN_A_BOOKMARK = " " + re.sub("[%?#]", "", punctuation)

blueprint = APIBlueprint("live", __name__, enable_openapi=False)


def _address() -> str:
    return request.url_root.rstrip("/")


def _shortened(script: str) -> str:
    """Firefox keeps no bookmark of over 65,536 characters.

    Beyond what jsmin does: `(x)=>` loses its brackets, NAMED_CONSTANTS get numbers for names, and
    `const` becomes `let`.
    """
    script = re.sub(r"(?<!\w)\((\w+)\)=>", r"\1=>", jsmin(script))
    for number, name in enumerate(re.findall(r"\bconst ([A-Z]+_[A-Z_]+)=", script)):
        script = re.sub(rf"\b{name}\b", f"_{number}", script)
    return re.sub(r"\bconst\b", "let", script)


def _script() -> str:
    """The modules as one script. A game's page may not load code from here, so it holds all."""
    static = Path(str(current_app.static_folder))
    style = (static / "css" / "panel.css").read_text(encoding="utf-8")
    style = re.sub(r"(?s)/\*.*?\*/|(?<=[{};:,])\s+|\s+(?=[{}])", "", style)
    modules = _shortened(scripts.joined(*_MODULES))
    start = f"new Follower({json.dumps(_address())}, {json.dumps(style)}).start();"
    # A link that began with the comment's slash would be taken for a path, and escaped as one.
    return f"void (() => {{\n{_PREFACE}{modules}\n{start}\n}})();\n"


@blueprint.get("/live")
def page() -> str:
    script = _script()
    bookmarklet = "javascript:" + quote(script, safe=_KEPT_IN_A_BOOKMARK)
    return render_template("live.html", script=script, bookmarklet=bookmarklet, address=_address())


@blueprint.get("/live/bookmarklet.js")
def source() -> Response:
    return Response(_script(), mimetype="text/javascript")
