"""Serving the static files."""

from hashlib import sha256
from pathlib import Path

from flask import Flask
from whitenoise import WhiteNoise

_PACKAGE = Path(__file__).parent.parent


def folder(name: str) -> Path:
    """A wheel holds `static` and `templates` inside the package, and a checkout holds them beside it."""
    return _PACKAGE / name if (_PACKAGE / name).is_dir() else _PACKAGE.parent / name


def install(app: Flask) -> None:
    # The address changes with the contents, so browsers can keep every file for good.
    static, digest = folder("static"), sha256()
    for file in sorted(static.rglob("*.*")):
        digest.update(file.read_bytes())
    prefix = f"/static/{digest.hexdigest()[:8]}/"
    app.wsgi_app = WhiteNoise(  # type: ignore[method-assign]
        app.wsgi_app, root=static, prefix=prefix, immutable_file_test=lambda _path, _url: True
    )
    app.add_template_global(lambda path: prefix + path, "static")
