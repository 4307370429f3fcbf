"""Start an installed `sumdeck` command away from the checkout, and play a move as a browser would."""

import re
import subprocess
import sys
import tempfile
from urllib.parse import urlencode, urljoin
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener


def play_a_move(address: str) -> None:
    browser = build_opener(ProxyHandler({}), HTTPCookieProcessor())

    def send(url: str, page: str, **fields: str) -> tuple[str, str]:
        hidden = dict(re.findall(r'type="hidden" name="(csrf_token|number)" value="([^"]*)"', page))
        with browser.open(url, urlencode(hidden | fields).encode()) as reply:
            return reply.url, reply.read().decode()

    front = browser.open(address).read().decode()
    for path in re.findall(r'"(/static/[^"]+)"', front):
        browser.open(urljoin(address, path)).close()
    game, before = send(urljoin(address, "/triangle/new"), front)
    _, after = send(game, before, do="draw")
    if after.count("data-card=") != before.count("data-card=") + 1:
        sys.exit("Drawing added no card.")


def main(command: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        serve = [command, "serve", "--port", "0", "--data-dir", folder]
        with subprocess.Popen(serve, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
            try:
                ready = re.search(r"http://\S+", server.stdout.readline() if server.stdout else "")
                play_a_move(ready[0] if ready else sys.exit("The server printed no address."))
            finally:
                server.terminate()
    print("The installed Sumdeck served its files and played a move.")


if __name__ == "__main__":
    main(sys.argv[1])
