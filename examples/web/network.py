"""The addresses by which other devices can reach this computer. Finding them sends nothing."""

from ipaddress import IPv4Address

import ifaddr

from examples.web.app import OWN_NAMES

EVERYWHERE = "0.0.0.0"


def addresses_for(host: str) -> list[str]:
    """Where a server that listens on `host` is found from outside, the likeliest first."""
    if host != EVERYWHERE:
        return [] if host in OWN_NAMES else [host]
    own = {IPv4Address(ip.ip) for card in ifaddr.get_adapters() for ip in card.ips if ip.is_IPv4}
    return [str(address) for address in sorted(own, key=_unlikeliness) if not address.is_loopback]


def _unlikeliness(address: IPv4Address) -> tuple[object, ...]:
    """Home routers mostly give out 192.168 or else 10. Containers take 172, and bridges x.x.x.1."""
    first, *_, last = address.packed
    return address.is_link_local, not address.is_private, last == 1, first != 192, address
