"""Compressing a reply, for the few callers that know it is safe.

The size of a compressed page can give away its secrets, such as the CSRF token, if another site can get
text of its own choosing into the page (the BREACH attack). So nothing is compressed by default.
"""

from flask import Flask, Response
from flask_compress import Compress

_compress = Compress()


def install(app: Flask) -> None:
    # Browsers offer the newer algorithms only over HTTPS, and a classroom's network is plain HTTP.
    app.config.update(COMPRESS_REGISTER=False, COMPRESS_ALGORITHM="gzip")
    _compress.init_app(app)


def compressed(response: Response) -> Response:
    """Only a whole reply is compressed, since a range counts the bytes of the uncompressed file."""
    return _compress.after_request(response) if response.status_code == 200 else response
