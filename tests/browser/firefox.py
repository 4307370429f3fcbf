"""An ordinary Firefox, driven through its own Marionette port. Playwright needs a build of its own."""

import json
import socket
import subprocess
from contextlib import contextmanager

from tests.servers import PATIENCE_SECONDS, wait_until

ENTER = "\ue007"
PREFERENCES = {
    "marionette.port": 0,
    "ui.prefersReducedMotion": 1,
    # The tests' server has a number for an address, so Firefox needs to look up no name.
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.push.connection.enabled": False,
    # Each of these starts a process that the tests don't need.
    "browser.newtabpage.enabled": False,
    "dom.ipc.processPrelaunch.enabled": False,
    "fission.autostart": False,
}


@contextmanager
def started(program, profile):
    lines = (f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in PREFERENCES.items())
    (profile / "user.js").write_text("".join(lines))
    port = profile / "MarionetteActivePort"
    with subprocess.Popen(
        [program, "--headless", "--marionette", "--no-remote", "--profile", profile]
    ) as run:
        try:
            wait_until(lambda: port.exists() and port.read_text())
            address = ("127.0.0.1", int(port.read_text()))
            with socket.create_connection(address, PATIENCE_SECONDS) as line, line.makefile("rwb") as stream:
                yield Firefox(stream)
        finally:
            run.terminate()


class Firefox:
    def __init__(self, stream):
        self.stream = stream
        self._receive()
        self._ask("NewSession")
        self._ask("SetTimeouts", implicit=10_000)

    def open(self, url):
        self._ask("Navigate", url=url)

    def resize(self, width, height):
        self._ask("SetWindowRect", width=width, height=height)

    def evaluate(self, expression):
        return self._ask("ExecuteScript", script=f"return {expression}", args=[])["value"]

    def texts(self, selector):
        return self.evaluate(f"[...document.querySelectorAll({selector!r})].map((one) => one.textContent)")

    def click(self, selector):
        self._ask("ElementClick", id=self.find(selector))

    def type(self, selector, text):
        self._ask("ElementSendKeys", id=self.find(selector), text=text)

    def find(self, selector):
        """Waits for it to be there."""
        (element,) = self._ask("FindElement", using="css selector", value=selector)["value"].values()
        return element

    def _ask(self, command, **details):
        message = json.dumps([0, 1, f"WebDriver:{command}", details]).encode()
        self.stream.write(b"%d:%s" % (len(message), message))
        self.stream.flush()
        _, _, error, result = self._receive()
        assert not error, error["message"]
        return result

    def _receive(self):
        length = b""
        while (byte := self.stream.read(1)).isdigit():
            length += byte
        assert length, "Firefox has gone."
        return json.loads(self.stream.read(int(length)))
