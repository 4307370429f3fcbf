"""Where the server listens, and how devices reach it there."""

import errno
import os
import socket
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address, ip_address

_UNUSED_ADDRESS = "192.0.2.1"
# Windows takes two seconds to refuse a connection, while one that is accepted takes no time.
_SECONDS_TO_ANSWER = 0.3


@dataclass(frozen=True)
class Address:
    ip: IPv4Address | IPv6Address
    port: int

    @property
    def host(self) -> str:
        """How this computer reaches the server."""
        loopback = "127.0.0.1" if self.ip.version == 4 else "::1"
        return loopback if self.ip.is_unspecified else str(self.ip)

    @property
    def url(self) -> str:
        return f"http://{self.host if self.ip.version == 4 else f'[{self.host}]'}:{self.port}"

    @property
    def network_url(self) -> str | None:
        """How other devices reach the server, if they can."""
        ip = _address_on_the_network() if self.ip.is_unspecified else self.ip
        return None if ip.is_loopback else Address(ip, self.port).url


def free_address(host: str, port: int) -> Address:
    """Raises OSError if the address is taken."""
    with bound_socket(host, port) as probe:
        ip, bound_port = probe.getsockname()[:2]
    address = Address(ip_address(ip), bound_port)
    # Windows and macOS let 0.0.0.0 and 127.0.0.1 share a port, and the printed link could open either.
    if port and _answers(address):
        raise OSError(errno.EADDRINUSE, "Another program is already serving on that port")
    return address


def bound_socket(host: str, port: int) -> socket.socket:
    bound = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET)
    try:
        # Elsewhere this only reclaims a port just closed, but on Windows it would take one in use.
        bound.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, os.name != "nt")
        bound.bind((host, port))
    except OSError:
        bound.close()
        raise
    return bound


def _answers(address: Address) -> bool:
    with socket.socket(socket.AF_INET if address.ip.version == 4 else socket.AF_INET6) as probe:
        probe.settimeout(_SECONDS_TO_ANSWER)
        return probe.connect_ex((address.host, address.port)) == 0


def _address_on_the_network() -> IPv4Address | IPv6Address:
    with socket.socket(type=socket.SOCK_DGRAM) as probe:
        # This sends nothing. It asks which of this computer's addresses would be used to reach another.
        is_routed = probe.connect_ex((_UNUSED_ADDRESS, 9)) == 0
        return ip_address(probe.getsockname()[0] if is_routed else "127.0.0.1")
