"""Running the production server."""

import ctypes
import gc
import os
import platform
import socket
import time
from collections.abc import Callable
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address, ip_address
from multiprocessing import parent_process
from threading import Thread

from flask import Flask
from granian.constants import Interfaces
from granian.log import LogLevels
from granian.server import Server

from sumdeck import database, logs
from sumdeck.factory import create_app

_UNUSED_ADDRESS = "192.0.2.1"
# One can run while the other waits for the database. A third spends more on taking turns than it gains.
_THREADS = 2
_OBJECTS_BETWEEN_COLLECTIONS = 20_000
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
_BIG_BLOCK_BYTES = 2 * 1024 * 1024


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
    """Raises OSError if the address is taken. Granian itself would share the port with another Sumdeck."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    with socket.socket(family) as probe:
        # Elsewhere this only reclaims a port just closed, but on Windows it would take one in use.
        probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, os.name != "nt")
        probe.bind((host, port))
        ip, port = probe.getsockname()[:2]
    return Address(ip_address(ip), port)


def serve(address: Address, workers: int, worker: Callable[[], Flask], on_ready: Callable[[], None]) -> None:
    """Each new process imports `worker` by its name, and calls it for the app."""
    logs.start()
    database.close_connections()
    Thread(target=_when_listening, args=(address, on_ready), daemon=True).start()
    Server(
        f"{worker.__module__}:{worker.__name__}",
        factory=True,
        address=str(address.ip),
        port=address.port,
        interface=Interfaces.WSGI,
        workers=workers,
        blocking_threads=_THREADS,
        # This counts connections, and each of a class's browsers keeps several open.
        backpressure=1024,
        respawn_failed_workers=True,
        workers_kill_timeout=3,
        log_level=LogLevels.warning,
        # Some links are secrets.
        log_access=False,
        log_dictconfig=logs.GRANIAN_CONFIG,
    ).serve()


def start_worker(factory: Callable[[], Flask] = create_app) -> Flask:
    Thread(target=_stop_with_parent, daemon=True).start()
    _give_back_big_blocks()
    app = factory()
    # Otherwise each full collection walks all of SymPy, and holds up every thread meanwhile.
    gc.freeze()
    # A page makes thousands of objects that die with it. At the usual 700, they are walked many times.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    return app


def _give_back_big_blocks() -> None:
    """Left to itself, glibc would keep the 19 MB of a password's hash for good, once for each thread."""
    if platform.libc_ver()[0] == "glibc":
        for setting in (_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD):
            ctypes.CDLL(None).mallopt(setting, _BIG_BLOCK_BYTES)


def _stop_with_parent() -> None:
    """A worker that outlived a killed server would hold its port against the next."""
    if parent := parent_process():
        parent.join()
        os._exit(1)


def _address_on_the_network() -> IPv4Address | IPv6Address:
    with socket.socket(type=socket.SOCK_DGRAM) as probe:
        # This sends nothing. It asks which of this computer's addresses would be used to reach another.
        is_routed = probe.connect_ex((_UNUSED_ADDRESS, 9)) == 0
        return ip_address(probe.getsockname()[0] if is_routed else "127.0.0.1")


def _when_listening(address: Address, on_ready: Callable[[], None]) -> None:
    family = socket.AF_INET if address.ip.version == 4 else socket.AF_INET6
    while True:
        time.sleep(0.1)
        with socket.socket(family) as probe:
            if probe.connect_ex((address.host, address.port)) == 0:
                return on_ready()
