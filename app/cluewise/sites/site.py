"""What an adapter says about its site, and the link that it is asked to read."""

from collections.abc import Callable
from dataclasses import dataclass
from string import punctuation
from typing import TYPE_CHECKING
from urllib.parse import quote, unquote, urlsplit

from cluewise.errors import BadInput
from cluewise.settings import USUAL_PORTS
from cluewise.sites.game import LiveGame

if TYPE_CHECKING:
    from cluewise.sites.browsers.tab import Tab

# What a browser leaves as it is when a link is typed into its address bar.
_KEPT_BY_BROWSERS = "".join(set(punctuation) - set('"<>`'))


@dataclass(frozen=True)
class Link:
    """A game's page. Requests are built on `address`, from the site list, never on the paste."""

    address: str
    path: str
    fragment: str

    @classmethod
    def to_game(cls, address: str, path: str, fragment: str) -> "Link":
        """Both parts end up percent-encoded, and only one is kept: a path beats a fragment."""
        path = quote(path.strip("/"), _KEPT_BY_BROWSERS)
        if "/" in path or "\\" in path or not (path or fragment):
            raise not_a_game(address)
        return cls(address, path, "" if path else quote(fragment, _KEPT_BY_BROWSERS))

    @property
    def url(self) -> str:
        return f"{self.address}/{self.path or '#' + self.fragment}"


class PageLink(Link):
    """Any page under a listed address. Its `path` is all that follows the address."""

    @classmethod
    def to_page(cls, address: str, path: str, query: str, fragment: str) -> "Link":
        # A browser would follow these out of the listed folder.
        if ".." in unquote(path).replace("\\", "/").split("/"):
            raise not_a_game(address)
        rest = path + (query and f"?{query}") + (fragment and f"#{fragment}")
        return cls(address, quote(rest, _KEPT_BY_BROWSERS), "")

    @property
    def url(self) -> str:
        return self.address + self.path


@dataclass(frozen=True)
class Site:
    """A site that has neither reader can be read only from the player's own tab."""

    # As written in CLUEWISE_SITES.
    name: str
    # Where the public site is. The first is the one that is called.
    addresses: tuple[str, ...]
    read_api: Callable[[Link], LiveGame] | None = None
    read_page: Callable[[Link, "Tab"], LiveGame] | None = None


def not_a_game(address: str) -> BadInput:
    return BadInput(
        f"That link leads to the lobby or another page of {address}, not to a game. "
        "Open the game, then copy its link.",
        code="not_a_game",
        field="url",
    )


def same_site(one: str, other: str) -> bool:
    """Whether two addresses differ at most in `www` and in http or https."""
    return _place(one) == _place(other)


def _place(url: str) -> tuple[bool, str, int | None]:
    parts = urlsplit(url)
    usual_port = USUAL_PORTS.get(parts.scheme)
    host = (parts.hostname or "").removeprefix("www.").removesuffix(".")
    return usual_port is not None, host, None if parts.port == usual_port else parts.port
