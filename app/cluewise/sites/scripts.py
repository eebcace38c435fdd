"""The pages' modules as one plain script, for a browser that cannot load them from Cluewise."""

import re

from cluewise.settings import assets

# The reader of any page, which the bookmarklet and Selenium both run.
ANY_PAGE = (
    *("bridge/screen.js", "bridge/words.js", "bridge/grid.js"),
    *("bridge/paint.js", "bridge/layers.js", "bridge/look.js", "bridge/hues.js"),
    *("bridge/plain-view.js", "bridge/key-view.js", "bridge/any-page.js"),
)

_MODULE_SYNTAX = re.compile(r"^import .*\n+|^export ", re.MULTILINE)


def joined(*modules: str) -> str:
    """They come in the order in which they need each other, and no two declare the same name."""
    texts = ((assets() / "static" / "js" / name).read_text(encoding="utf-8") for name in modules)
    return _MODULE_SYNTAX.sub("", "\n".join(texts))
