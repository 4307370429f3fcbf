"""The routes of fact triangles."""

from flask import redirect, request
from flask.typing import ResponseReturnValue

from sumdeck import access
from sumdeck.activities.facts import acts, pace, page
from sumdeck.activities.facts.table import FactsTable
from sumdeck.gamelog.move import Refusal
from sumdeck.models import Game, now
from sumdeck.play import moving, reviewing, starting
from sumdeck.web.games import chance

blueprint = starting.blueprint_for(FactsTable.KIND)


@blueprint.get("/<game_id>")
@access.seated
def show(game: Game) -> str:
    table = FactsTable(game)
    return page.render(table, moving.waiting_notice(table), is_fresh=pace.follows_a_move(game))


@blueprint.post("/<game_id>")
@access.seated
def move(game: Game) -> ResponseReturnValue:
    table, at, rng, notice = FactsTable(game), now(), chance(), None
    text = None if request.form.get("do") == "hint" else request.form.get("answer", "")
    try:
        moving.check_turn(table)
        table.play(acts.answer(table, text, pace.seconds_until(at, table.player_id), at, rng), rng, at)
    except Refusal as refusal:
        notice = refusal.reason
    pace.note_move(game)
    return moving.redirect_plain_form(table, notice) or page.render(table, notice, is_fresh=True)


@blueprint.get("/<game_id>/review")
@access.watching
def look_back(game: Game) -> ResponseReturnValue:
    if not reviewing.may_begin(game):
        return redirect(reviewing.way_back(game), 303)
    return page.render_review(FactsTable(game), reviewing.way_back(game))
