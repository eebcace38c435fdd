"""The game sites whose pages may call the stateless routes."""

from urllib.parse import urlsplit

from cluewise.settings import Settings
from cluewise.sites.listed import addresses
from cluewise.sites.site import USUAL_PORTS


def page_origins(settings: Settings) -> list[str]:
    """Every listed site, as a browser writes it in `Origin`."""
    return [origin(address) for _, address in addresses(settings)]


def origin(address: str) -> str:
    parts = urlsplit(address.lower())
    return f"{parts.scheme}://{parts.netloc.removesuffix(f':{USUAL_PORTS[parts.scheme]}')}"
