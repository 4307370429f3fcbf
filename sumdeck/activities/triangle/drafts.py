"""The equation that a child is still writing. It could say anything, so it is kept only in their cookie."""

from typing import NamedTuple

from flask import request, session

from sumdeck.activities.triangle.table import TriangleTable
from triangle import Card
from triangle.card import names
from triangle.checking import MAX_LENGTH


class Draft(NamedTuple):
    text: str = ""
    picked: tuple[Card, ...] = ()


def row_key(table: TriangleTable) -> str:
    """Names the row being worked on. A draft lasts until that row is laid."""
    return f"{table.game.id}-{table.state.seat}-{len(table.state.view.player.rows)}"


def posted(table: TriangleTable) -> Draft:
    text = request.form.get("use") or request.form.get("equation", "")
    # One character over is enough to be refused, and a cookie has little room.
    return Draft(text[: MAX_LENGTH + 1], _in_hand(table, request.form.get("picked", "")))


def keep(table: TriangleTable, draft: Draft) -> None:
    """Only the latest game's drafts are kept, one for each seat."""
    key = row_key(table)
    kept = {old: value for old, value in session.get("drafts", {}).items() if old.startswith(table.game.id)}
    others = {old: value for old, value in kept.items() if old.split("-")[1] != key.split("-")[1]}
    drafts = others | {key: [draft.text, names(draft.picked)]}
    if drafts != session.get("drafts"):
        session["drafts"] = drafts


def kept(table: TriangleTable) -> Draft:
    """The draft in the cookie or, on another device, the last equation tried."""
    if stored := session.get("drafts", {}).get(row_key(table)):
        return Draft(stored[0], _in_hand(table, stored[1]))
    if misses := table.state.effort.misses:
        return Draft(misses[-1].equation, _in_hand(table, misses[-1].cards))
    return Draft()


def _in_hand(table: TriangleTable, card_names: str) -> tuple[Card, ...]:
    hand = {str(card): card for card in table.state.view.player.hand}
    return tuple(hand[name] for name in dict.fromkeys(card_names.split()) if name in hand)
