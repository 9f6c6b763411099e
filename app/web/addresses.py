"""The names and addresses by which this machine is reached."""

import ipaddress
import socket
from contextlib import suppress

EVERY_ADDRESS = ("0.0.0.0", "::")

# Nobody can register a name under these, so no web site can point one at this machine.
_PRIVATE_SUFFIXES = (".local", ".localhost", ".lan", ".home", ".home.arpa", ".internal", ".test")


def as_address(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None


def is_loopback(host: str) -> bool:
    address = as_address(host)
    return address.is_loopback if address else host.lower() == "localhost"


def is_home_name(host: str) -> bool:
    """Whether this is an address, or a name that can only belong to a home network."""
    return bool(as_address(host)) or "." not in host or host.endswith(_PRIVATE_SUFFIXES)


def home_address() -> str | None:
    """This machine's address on the home network, if it is on one."""
    # Connecting a UDP socket sends nothing; it only asks which interface would be used.
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(("192.0.2.1", 9))
        return str(probe.getsockname()[0])
    # A hotspot with no internet may have no default route.
    with suppress(OSError):
        return next(
            (found for found in socket.gethostbyname_ex(socket.gethostname())[2] if not is_loopback(found)), None
        )
    return None


def site_address(host: str, port: int, https: bool) -> str:
    return f"{'https' if https else 'http'}://{f'[{host}]' if ':' in host else host}:{port}/"
