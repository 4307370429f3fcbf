"""Who is here, and what they may see. Every route declares one of these permissions."""

from flask import Flask

from sumdeck.access import permissions
from sumdeck.access.permissions import anyone, seated
from sumdeck.access.visitors import current_player, player_to_seat, remember_browser

__all__ = ["anyone", "current_player", "install", "player_to_seat", "remember_browser", "seated"]


def install(app: Flask) -> None:
    app.before_request(permissions.refuse_undeclared)
