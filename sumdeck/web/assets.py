"""Serving the static files."""

import gzip
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask, Request, Response
from whitenoise import WhiteNoise

_PACKAGE = Path(__file__).parent.parent
_TEXT_TYPES = ("text/", "image/svg+xml")
_LEVEL = 6


class _Compressing(WhiteNoise):  # type: ignore[misc]
    """WhiteNoise wants compressed copies on disk, and there is no build step. A browser asks only once."""

    def serve(self, file: object, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        plain = super().serve
        response = Response.from_app(lambda *call: plain(file, *call), environ, buffered=True)
        if response.status_code == 200 and response.content_type.startswith(_TEXT_TYPES):
            response.vary.add("Accept-Encoding")
            request = Request(environ)
            if request.method == "GET" and request.accept_encodings["gzip"]:
                response.set_data(gzip.compress(response.get_data(), _LEVEL))
                response.content_encoding = "gzip"
                del response.headers["ETag"]
        return response(environ, start_response)


def folder(name: str) -> Path:
    """A wheel holds `static` and `templates` inside the package, and a checkout holds them beside it."""
    return _PACKAGE / name if (_PACKAGE / name).is_dir() else _PACKAGE.parent / name


def install(app: Flask) -> None:
    # The address changes with the contents, so browsers can keep every file for good.
    static, digest = folder("static"), sha256()
    for file in sorted(static.rglob("*.*")):
        digest.update(file.read_bytes())
    prefix = f"/static/{digest.hexdigest()[:8]}/"
    app.wsgi_app = _Compressing(  # type: ignore[method-assign]
        app.wsgi_app, root=static, prefix=prefix, immutable_file_test=lambda _path, _url: True
    )
    app.add_template_global(lambda path: prefix + path, "static")
