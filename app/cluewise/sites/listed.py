"""The site list: the built-in sites and those in CLUEWISE_SITES. No other is ever opened."""

import importlib
import pkgutil
import re
from functools import cache
from urllib.parse import urlsplit

from cluewise.errors import BadInput
from cluewise.hunt import foreign
from cluewise.settings import Settings, bad_setting, origin
from cluewise.sites import adapters
from cluewise.sites.site import Link, PageLink, Site, same_site
from cluewise.text import tidy

_TAB_ONLY = (
    Site("codenames.game", ("https://codenames.game", "https://www.codenames.game")),
    Site("kodenames", ("https://ninjabunny.github.io/KodeNames",)),
    # The public site closed in 2020, so whoever holds its name now is not trusted.
    Site("plus", ()),
    Site("contexto", ("https://contexto.me", "https://www.contexto.me")),
    Site(
        "semantle",
        ("https://legacy.semantle.com", "https://semantle.com", "https://semantle.novalis.org"),
    ),
)


@cache
def _sites() -> dict[str, Site]:
    names = (module.name for module in pkgutil.iter_modules(adapters.__path__))
    adapted = [importlib.import_module(f"{adapters.__name__}.{name}").SITE for name in names]
    return {site.name: site for site in (*adapted, *_TAB_ONLY)}


def addresses(settings: Settings) -> list[tuple[Site, str]]:
    """Every listed address with its site, those in CLUEWISE_SITES first."""
    sites = _sites()
    for name, _ in settings.sites:
        if name not in sites:
            reason = f"it names a site {name!r}, but the sites are {', '.join(sorted(sites))}"
            raise bad_setting("CLUEWISE_SITES", reason)
    built_in = [(site, address) for site in sites.values() for address in site.addresses]
    return [(sites[name], address) for name, address in settings.sites] + built_in


def page_origins(settings: Settings) -> list[str]:
    """Every listed site, as a browser writes it in `Origin`."""
    return [origin(address) for _, address in addresses(settings)]


def contexto_api(settings: Settings) -> str:
    """The base of Contexto's English API, to which `/game/{id}/{word}` is added."""
    address = dict(settings.sites).get("contexto", "https://api.contexto.me")
    if foreign.is_foreign_page(address):
        raise BadInput(f"{foreign.WARNING} Check CLUEWISE_SITES.", code="other_language")
    return address.removesuffix("/machado/en") + "/machado/en"


def find_game(settings: Settings, pasted: str) -> tuple[Site, Link]:
    """The listed site and the game that a link points to, however it was pasted."""
    url = _plain_url(pasted)
    parts = urlsplit(url)
    if foreign.is_foreign_page(f"{parts.hostname}{parts.path}"):
        raise BadInput(foreign.WARNING, code="other_language", field="url")
    for site, address in addresses(settings):
        folder = urlsplit(address).path
        if not (same_site(address, url) and f"{parts.path}/".startswith(f"{folder}/")):
            continue
        # A browser would join a room of codenames.game as a visible spectator.
        if not (site.read_api or site.read_page) or same_site(url, _TAB_ONLY[0].addresses[0]):
            raise BadInput(
                f"A game on {parts.hostname} can be read only from your own tab. "
                "Use the bookmarklet on the Live games page (/live).",
                code="needs_bookmarklet",
                field="url",
            )
        path = parts.path.removeprefix(folder)
        if not site.read_api:
            return site, PageLink.to_page(address, path, parts.query, parts.fragment)
        return site, Link.to_game(address, path, parts.fragment)
    raise BadInput(
        f"Cluewise does not open {parts.netloc[:100]}. Give a link to a game on horsepaste.com or "
        "codenamesgreen.com, list the site in CLUEWISE_SITES as page=ADDRESS, or paste the board.",
        code="unlisted_site",
        field="url",
    )


def _plain_url(pasted: str) -> str:
    """Without the brackets or quotes of a chat message, and with a scheme."""
    url = re.sub(r"^[<(\"'“‘`](.*)[>)\"'”’`]$", r"\1", tidy(pasted)).strip()
    if not re.match(r"[a-zA-Z]+://", url):
        url = f"https://{url.removeprefix('//')}"
    try:
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return url
    except ValueError:
        pass
    raise BadInput(
        "That is not a web link. Copy the game's link from your browser's address bar.",
        code="bad_link",
        field="url",
    )
