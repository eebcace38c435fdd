"""Serving a home network: the names that its devices use, and how they learn the address."""

import io
import ipaddress
import socket

import psutil
import segno

from cluewise.settings import Settings

# In CLUEWISE_HOSTS, it stands for every name that only a private network can give.
LAN = "lan"

# Containers, virtual machines and tunnels, which a phone in the room cannot reach.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "bridge", "tun", "utun", "wg")


def opened_to_lan(settings: Settings) -> Settings:
    """Listening on every address, unless HOST names one that is not loopback."""
    host = "0.0.0.0" if settings.on_loopback else settings.host
    return settings.model_copy(update={"host": host, "hosts": (*settings.hosts, LAN)})


def is_lan_name(name: str) -> bool:
    """Whether no site on the internet can have this name, so that none can rebind it."""
    try:
        return not ipaddress.ip_address(name.strip("[]")).is_global
    except ValueError:
        return name.endswith(".local") or name == socket.gethostname().lower()


def addresses() -> list[str]:
    """This machine's private addresses, the likeliest first. Home networks use 192.168."""
    found = sorted(
        (name.lower().startswith(_VIRTUAL), not each.address.startswith("192.168."), each.address)
        for name, interface in psutil.net_if_addrs().items()
        for each in interface
        if each.family == socket.AF_INET and _is_usable(ipaddress.IPv4Address(each.address))
    )
    return [address for *_, address in found]


def _is_usable(address: ipaddress.IPv4Address) -> bool:
    return not (address.is_global or address.is_loopback or address.is_link_local)


def invitation(links: list[str]) -> str:
    """The links, with a QR code of the first."""
    if not links:
        return "This machine is on no home network. Join one, then start Cluewise again.\n"
    code = io.StringIO()
    segno.make_qr(links[0]).terminal(code, compact=True, border=2)
    return f"{code.getvalue()}On a phone on this network, scan that or open {' or '.join(links)}\n"
