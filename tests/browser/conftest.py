import os
import shutil
import subprocess
import sys
from threading import Thread

import pytest
from playwright.sync_api import Error, sync_playwright
from werkzeug.serving import WSGIRequestHandler, make_server

from tests.browser.playing import TABLET

# The headless shell runs these tests in about half the time that the whole browser takes.
NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "msedge",
)
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--no-proxy-server",
]


def launch(playwright):
    """A Chromium on PATH, else Playwright's own, else one that Playwright downloads now."""
    for path in [*filter(None, map(shutil.which, NAMES)), None]:
        try:
            return playwright.chromium.launch(executable_path=path, args=QUIET)
        except Error:
            continue
    download = [sys.executable, "-m", "playwright", "install", "chromium"]
    subprocess.run(download, check=True, capture_output=True, timeout=300)
    return playwright.chromium.launch(args=QUIET)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        try:
            browser = launch(playwright)
        except (Error, subprocess.SubprocessError) as error:
            give_up = pytest.fail if os.environ.get("CI") else pytest.skip
            give_up(f"No Chromium on PATH would start, and none could be downloaded: {error}")
        yield browser
        browser.close()


class Silent(WSGIRequestHandler):
    def log(self, *arguments):
        pass


@pytest.fixture
def address(app):
    server = make_server("127.0.0.1", 0, app, threaded=True, request_handler=Silent)
    Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    yield f"http://127.0.0.1:{server.port}"
    server.shutdown()


@pytest.fixture
def open_page(browser, address):
    """Opens the front page in a new browser. Any script error, blocked resource or outside request fails."""
    contexts, faults = [], []

    def opened(viewport=TABLET, **options):
        options.setdefault("reduced_motion", "reduce")
        contexts.append(browser.new_context(viewport=viewport, base_url=address, **options))
        page = contexts[-1].new_page()
        page.set_default_timeout(10_000)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        page.on("request", lambda sent: sent.url.startswith((address, "data:")) or faults.append(sent.url))
        page.goto("/")
        return page

    yield opened
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def page(open_page):
    return open_page()
