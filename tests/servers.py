"""Real server processes on loopback. A `Visitor` takes one in place of an app."""

import os
import re
import signal
import subprocess
import sys
import time
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPSConnection
from pathlib import Path

import pytest
from werkzeug import Client, Request, Response

ROOT = Path(__file__).parents[1]
PATIENCE_SECONDS = 60


def give_up(reason):
    """For a program that a contributor may lack, and CI must have."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.05)


class Remote:
    def __init__(self, port, tls=None):
        self.port, self.tls = port, tls

    def test_client(self):
        return Client(Request.application(self._forward))

    def _forward(self, request):
        host = f"127.0.0.1:{self.port}"
        connection = HTTPSConnection(host, context=self.tls) if self.tls else HTTPConnection(host)
        connection.timeout = PATIENCE_SECONDS
        with closing(connection):
            headers = {**request.headers, "Host": host}
            connection.request(request.method, request.full_path.rstrip("?"), request.get_data(), headers)
            reply = connection.getresponse()
            return Response(reply.read(), reply.status, reply.getheaders())


class Server(Remote):
    """`inside` is a command that runs the server's."""

    def __init__(self, settings, options, log_file, inside=()):
        self.command = [*inside, sys.executable, "-m", "sumdeck", "serve", *options]
        self.environment, self.log_file = {**os.environ, **settings.as_environment()}, log_file
        super().__init__(0)
        self.start()

    @property
    def log(self):
        return self.log_file.read_text()

    def start(self):
        with self.log_file.open("a") as log:
            self.process = subprocess.Popen(
                [*self.command, "--port", str(self.port)],
                cwd=ROOT,
                env=self.environment,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
                start_new_session=True,
            )
        ready = next(
            filter(None, (re.search(r"http://[\d.]+:(\d+)", line) for line in self.process.stdout)), None
        )
        assert ready, self.log
        self.port = int(ready[1])

    def kill(self):
        """The server and its workers, with no chance to tidy up."""
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL) if os.name == "posix" else self.process.kill()
        self.wait()

    def wait(self):
        """Until every process has gone, and so closed its end of the pipe."""
        if not self.process.stdout.closed:
            self.process.communicate(timeout=PATIENCE_SECONDS)
