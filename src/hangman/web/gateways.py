"""The gateways of the default routes, the preferred first. The system's table is only read."""

import struct
import subprocess
import sys
from ipaddress import IPv4Address
from pathlib import Path

MOST_ROUTES = 2000
ROW = struct.Struct("=4s4s4x4s20xI16x")  # Of MIB_IPFORWARDROW: destination, mask, gateway, metric.


def default_gateways() -> list[IPv4Address]:
    try:
        if sys.platform == "win32":
            import ctypes

            table = ctypes.create_string_buffer(4 + MOST_ROUTES * ROW.size)
            ctypes.windll.iphlpapi.GetIpForwardTable(
                table, ctypes.byref(ctypes.c_ulong(len(table))), 0
            )
            return in_windows_table(table.raw)
        if sys.platform == "linux":
            return in_linux_table(Path("/proc/net/route").read_text(errors="replace"))
        netstat = ["/usr/sbin/netstat", "-rn", "-f", "inet"]
        return in_macos_table(subprocess.run(netstat, capture_output=True, text=True).stdout)
    except OSError:
        return []


def in_windows_table(table: bytes) -> list[IPv4Address]:
    count = int.from_bytes(table[:4], "little")
    rows = ROW.iter_unpack(table[4 : 4 + count * ROW.size])
    defaults = sorted((metric, gateway) for _, mask, gateway, metric in rows if not any(mask))
    return [IPv4Address(gateway) for _, gateway in defaults]


def in_linux_table(table: str) -> list[IPv4Address]:
    rows = (line.split() for line in table.splitlines()[1:])
    defaults = sorted((int(row[6]), int(row[2], 16)) for row in rows if not int(row[7], 16))
    return [IPv4Address(gateway.to_bytes(4, sys.byteorder)) for _, gateway in defaults]


def in_macos_table(table: str) -> list[IPv4Address]:
    gateways = (line.split()[1] for line in table.splitlines() if line.startswith("default "))
    return [IPv4Address(it) for it in gateways if it[0].isdigit()]  # A tunnel's is "link#20".
