"""Believing what reverse proxies say about a request."""

from flask import Flask
from werkzeug.middleware.proxy_fix import ProxyFix


def trust(app: Flask, proxies: int) -> None:
    """Anyone can send these headers, so with no proxy they are ignored."""
    if proxies:
        # Each proxy adds to the list of addresses, but passes on a single scheme.
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=proxies, x_proto=1)  # type: ignore[method-assign]
