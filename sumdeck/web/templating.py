"""How Jinja is set up."""

from collections import UserDict
from collections.abc import Callable, MutableMapping
from typing import Any

from flask import Flask
from flask.sansio.app import App
from flask.templating import Environment
from jinja2 import pass_context


class _Filters(UserDict[str, Callable[..., Any]]):
    """Jinja works out `"÷" | math` once, as it compiles, and so in the first visitor's language.

    It never does that to a filter that takes the context, so every filter that is added takes it.
    """

    def __setitem__(self, name: str, function: Callable[..., Any]) -> None:
        super().__setitem__(name, pass_context(lambda _context, *args, **kwargs: function(*args, **kwargs)))


class _Environment(Environment):
    def __init__(self, app: App, **options: Any) -> None:
        super().__init__(app, **options)
        filters = _Filters()
        filters.data = self.filters
        self.filters = filters  # type: ignore[assignment]

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja's own is a ChainMap, which every macro import walks. No global is added after start-up."""
        return {**self.globals, **(d or {})}


def configure(app: Flask) -> None:
    app.jinja_environment = _Environment
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
