"""The fact map, for its player and for the adults who follow a child."""

from flask import Blueprint, abort, render_template, request

from sumdeck import access
from sumdeck.access.visitors import current_player
from sumdeck.fact_map import page
from sumdeck.models import Child, Player, now
from sumdeck.progress import fact_grades, fact_store

blueprint = Blueprint("fact_map", __name__)


@blueprint.get("/fact-map")
@access.player
def show() -> str:
    return render_template("fact_map/own.html", map=_map_of(current_player(), shows_lapses=False))


@blueprint.get("/children/<int:child_id>/fact-map")
@access.sees_child
def of_child(child: Child) -> str:
    return render_template("fact_map/of_child.html", child=child, map=_map_of(child, shows_lapses=True))


def _map_of(player: Player | None, *, shows_lapses: bool) -> page.FactMap:
    asked = request.args.get("of")
    sign = (page.SIGN_OF_SKILL.get(asked) or abort(404)) if asked else None
    knowledge = fact_store.knowledge_of(player.id if player else None)
    at = fact_store.local_time(player.id) if player else now()
    return page.draw(knowledge, fact_grades.facts_for(player, knowledge), sign, at, shows_lapses=shows_lapses)
