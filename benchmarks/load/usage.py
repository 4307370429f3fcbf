"""The processor time and memory that the benchmark's own processes use."""

from contextlib import suppress
from time import time
from typing import NamedTuple

import psutil


class Usage(NamedTuple):
    """Processor seconds so far, and the resident bytes of the biggest worker."""

    at: float
    server: float
    locust: float
    machine: float
    worker_bytes: int


def read(server_pid: int) -> Usage:
    workers = psutil.Process(server_pid).children(recursive=True)
    locust = 0.0
    for process in psutil.Process().children():
        with suppress(psutil.Error):
            locust += _seconds(process) if "locust" in process.cmdline() else 0
    machine = psutil.cpu_times()
    return Usage(
        time(),
        sum(map(_seconds, workers)),
        locust,
        sum(machine) - machine.idle - getattr(machine, "iowait", 0),
        max(worker.memory_info().rss for worker in workers),
    )


def _seconds(process: psutil.Process) -> float:
    times = process.cpu_times()
    return float(times.user + times.system)
