"""What the reviews of both games share."""

from flask import request, url_for

from sumdeck.access.permissions import children_in, may_see, may_teach
from sumdeck.models import Child, Game


def watched_child(game: Game) -> Child | None:
    """The child whose adult is looking, if it is not a player who is."""
    return next(filter(may_see, children_in(game)), None)


def may_begin(game: Game) -> bool:
    """Before the end, a review would give a player the row that they drew past."""
    return game.ended or watched_child(game) is not None


def way_back(game: Game) -> str:
    if child := watched_child(game):
        return url_for("reports.child" if may_teach(child.classroom) else "parent.week", child_id=child.id)
    return url_for(".show", game_id=game.id)


def step(count: int) -> int:
    """The step that the address asks for, counted from 1."""
    return max(1, min(request.args.get("step", 1, type=int), count))
