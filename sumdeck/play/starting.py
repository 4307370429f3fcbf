"""What starting either game needs: an id, a source of chance and a memory for choices."""

import secrets
from hashlib import sha256
from random import Random
from typing import Any

from flask import request

from sumdeck import access
from sumdeck.models import Player


def new_ticket() -> str:
    """Goes into each form that starts a game, so that sending the form twice starts one."""
    access.remember_browser()
    return secrets.token_urlsafe(12)


def new_game_id(player: Player) -> str:
    ticket = request.form.get("ticket") or new_ticket()
    return sha256(f"{player.id} {ticket}".encode(errors="replace")).hexdigest()[:20]


def chance() -> Random:
    return Random(secrets.randbits(256))


def last_choices(kind: str) -> dict[str, Any]:
    player = access.current_player()
    return dict(player.choices.get(kind, {})) if player else {}


def remember_choices(player: Player, kind: str, choices: dict[str, Any]) -> None:
    player.choices = {**player.choices, kind: choices}
