"""The addresses at which a server can be opened, found without sending anything."""

import socket
from ipaddress import ip_address
from typing import NamedTuple

import psutil

# How the cards of containers, virtual machines and VPNs are named on Linux, macOS and Windows.
VIRTUAL_NAMES = (
    *("docker", "podman", "br-", "veth", "virbr", "lxc", "lxd", "bridge"),
    *("vbox", "virtualbox", "vmnet", "vmware"),
    *("tun", "tap", "utun", "wg", "zt", "tailscale", "openvpn"),
)
# Windows may call VirtualBox's card "Ethernet 2": only its hardware address gives it away.
VIRTUALBOX_HARDWARE = "0a-00-27"


class CardAddress(NamedTuple):
    """The smallest is the likeliest to be on the classroom's network."""

    virtual: bool
    self_assigned: bool  # 169.254.x.x, which a card takes when no network answers it
    public: bool
    host: str


def is_loopback(listener: socket.socket) -> bool:
    return ip_address(listener.getsockname()[0]).is_loopback


def address_of(listener: socket.socket) -> str:
    """A browser on this computer opens this address."""
    host, port = listener.getsockname()[:2]
    return url("localhost" if ip_address(host).is_unspecified else host, port)


def shared_addresses(listener: socket.socket) -> list[str]:
    """Other computers open these addresses, the likeliest first. There is none on loopback."""
    host, port = listener.getsockname()[:2]
    if is_loopback(listener):
        return []
    if not ip_address(host).is_unspecified:
        return [url(host, port)]
    return [url(candidate.host, port) for candidate in sorted(candidates(listener.family))]


def candidates(family: socket.AddressFamily) -> list[CardAddress]:
    try:
        cards, states = psutil.net_if_addrs(), psutil.net_if_stats()
    except OSError:  # some sandboxes hide them, and the page must open all the same
        return []
    found = []
    for name, entries in cards.items():
        if name in states and not states[name].isup:
            continue
        virtual = name.lower().startswith(VIRTUAL_NAMES) or any(
            entry.address.lower().startswith(VIRTUALBOX_HARDWARE) for entry in entries
        )
        for entry in entries:
            if entry.family == family and can_be_shared(entry.address):
                host, tunnel = ip_address(entry.address), entry.ptp is not None
                found.append(
                    CardAddress(
                        virtual or tunnel, host.is_link_local, not host.is_private, str(host)
                    )
                )
    return found


def can_be_shared(host: str) -> bool:
    """Browsers cannot open IPv6's link-local addresses."""
    address = ip_address(host)
    return not address.is_loopback and not (address.version == 6 and address.is_link_local)


def url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
