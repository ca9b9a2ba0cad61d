"""Where the server listens, and what it is called."""

import errno
import re
import socket
import sys
from contextlib import suppress
from ipaddress import ip_address
from typing import NamedTuple

import ifaddr

from hangman.game.errors import Mistake
from hangman.text import _

LOOPBACK = "127.0.0.1"
VIRTUAL = re.compile("docker|br-|veth|virbr|vmnet|vmware|vbox|u?tun|wg|hyper-v|virtual", re.I)
OPEN_FILES = 4096  # A browser holds several connections, and macOS starts with 256 files.


class Addresses(NamedTuple):
    port: int
    lan: tuple[str, ...] = ()  # The likeliest first. Without --lan there are none.

    @property
    def pupils(self) -> str:
        return self.at(self.lan[0] if self.lan else LOOPBACK)

    @property
    def host_names(self) -> set[str]:
        machine = socket.gethostname().lower()
        named = {machine, f"{machine.partition('.')[0]}.local"} if self.lan else set()
        return {LOOPBACK, "localhost", *self.lan, *named}

    def invitation(self, code: str | None) -> str:
        return self.pupils + (f"/?code={code}" if code else "")

    def at(self, host: str) -> str:
        return f"http://{host}:{self.port}"


def lan_addresses() -> tuple[str, ...]:
    """From the machine's own interfaces: nothing is sent to find them."""
    found = []
    for adapter in ifaddr.get_adapters():
        is_virtual = bool(VIRTUAL.match(adapter.nice_name))
        for address in (ip_address(it.ip) for it in adapter.ips if isinstance(it.ip, str)):
            if not address.is_loopback:
                found.append((address.is_link_local, is_virtual, not address.is_private, address))
    return tuple(str(address) for *_, address in sorted(found))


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
