"""Where the server listens, and what it is called."""

import errno
import re
import socket
import sys
from contextlib import suppress
from ipaddress import IPv4Interface

import psutil

from hangman.game.errors import Mistake
from hangman.text import _
from hangman.web.gateways import default_gateways

LOOPBACK = "127.0.0.1"
VIRTUAL = re.compile(
    "docker|br-|veth|virbr|vmnet|vmware|vbox|u?tun|tap|wg|hyper-v|virtual|.*vpn", re.I
)
OPEN_FILES = 4096  # A browser holds several connections, and macOS starts with 256 files.


class Addresses:
    """This computer's, as they were at the last `refresh`."""

    def __init__(self, port: int, is_lan: bool) -> None:
        self.port, self.is_lan = port, is_lan
        self.lan: dict[str, str] = {}
        self._chosen: str | None = None
        machine = socket.gethostname().lower()
        named = {machine, f"{machine.partition('.')[0]}.local"} if is_lan else set()
        self.host_names = {LOOPBACK, "localhost", *named}
        self.refresh()

    def refresh(self) -> None:
        if self.is_lan:
            with suppress(OSError, RuntimeError):  # An interface may go while it is asked about.
                self.lan = lan_addresses()

    def choose(self, address: str) -> None:
        """It is announced whenever the computer has it."""
        if address not in (lan := self.lan):
            why = _("This computer has no network address {address!r}: choose from {addresses}.")
            if not lan:
                why = _("This computer is on no network, so it has no address {address!r}.")
            raise Mistake(why, address=address[:60], addresses=", ".join(lan))
        self._chosen = address

    @property
    def hosts(self) -> list[str]:
        """The one to announce comes first."""
        return sorted(self.lan, key=lambda it: it != self._chosen) or [LOOPBACK]

    @property
    def pupils(self) -> str:
        return self.at(self.hosts[0])

    def invitation(self, code: str | None) -> str:
        return self.pupils + (f"/?code={code}" if code else "")

    def at(self, host: str) -> str:
        return f"http://{host}:{self.port}"


def lan_addresses() -> dict[str, str]:
    """Each with its interface's name, the likeliest first. Nothing is sent to find them."""
    gateways, found = default_gateways(), []
    working = {name for name, state in psutil.net_if_stats().items() if state.isup}
    for name, links in psutil.net_if_addrs().items():
        for link in links:
            if name.partition(":")[0] in working and link.family == socket.AF_INET:  # As in eth0:1
                own = IPv4Interface((link.address, link.netmask or 32))
                routes = [place for place, it in enumerate(gateways) if it in own.network]
                # A VPN may take the first default route, and the Wi-Fi still has the second.
                doubts = not routes, own.is_link_local, bool(VIRTUAL.match(name)), routes[:1]
                found.append((doubts, not own.is_private, own.ip, name))
    return {str(ip): name for *_, ip, name in sorted(found) if not ip.is_loopback}


def listen(port: int, lan: bool) -> socket.socket:
    try:
        listener = socket.create_server(("0.0.0.0" if lan else LOOPBACK, port), backlog=2048)
    except OSError as error:
        cause = _("Port {port} is not allowed here: choose another with --port.")
        if error.errno == errno.EADDRINUSE:
            cause = _("Port {port} is already in use: choose another with --port.")
        raise Mistake(cause, port=port) from None
    # Connections inherit this. Without it, each small reply would wait 40 ms for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):  # A system that refuses still serves a smaller class.
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, OPEN_FILES), hard))
    return listener
