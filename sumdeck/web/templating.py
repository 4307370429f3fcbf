"""How Jinja is set up."""

from collections.abc import MutableMapping
from typing import Any

from flask import Flask
from flask.templating import Environment


class _Environment(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja's own is a ChainMap, which every macro import walks. No global is added after start-up."""
        return {**self.globals, **(d or {})}


def configure(app: Flask) -> None:
    app.jinja_environment = _Environment
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
