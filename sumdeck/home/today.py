"""Today's button, its choice of a game, its closing page, and the strip that shows where a player is."""

from typing import NamedTuple

from flask import Blueprint, g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext

from sumdeck import access
from sumdeck.access import visitors
from sumdeck.gamelog.activity import activities
from sumdeck.gamelog.reporting import Figure
from sumdeck.home import class_goal
from sumdeck.models import Game, now
from sumdeck.models.today import ASSIGNED, CHOSEN
from sumdeck.progress import today_dealing, today_steps
from sumdeck.progress.today_steps import Today
from sumdeck.web import starters
from sumdeck.web.games import chance, go_to, new_game_id

blueprint = Blueprint("today", __name__, url_prefix="/today")


class Stop(NamedTuple):
    """One step on the strip. Its `state` is "done", "here" or "ahead"."""

    icon: str
    name: str
    state: str


@blueprint.post("")
@access.player
def go_on() -> ResponseReturnValue:
    game_id = new_game_id(starters.player_id())
    visitors.sign_out_partner()
    game = today_dealing.next_game(
        visitors.player_to_seat(), request.form.get("game"), game_id, chance(), now()
    )
    return go_to(game) if game else redirect(url_for(".show"), 303)


@blueprint.get("")
@access.player
def show() -> ResponseReturnValue:
    player = visitors.current_player()
    today = today_steps.of(player, now()) if player else None
    if today and today.is_finished:
        goal = class_goal.of(visitors.current_child())
        return render_template("today/done.html", stops=stops(today), grown=_grown(today), goal=goal)
    if today is None or today.next_up() or today.under_way(CHOSEN):
        return redirect(url_for("home.games"), 303)
    offered = today_dealing.offers(today.player)
    return render_template("today/choose.html", stops=stops(today, CHOSEN), offered=offered)


def in_today(game: Game) -> Today | None:
    """The player's Today, if it led to this game."""
    if "today" not in g:
        player = visitors.current_player()
        g.today = today_steps.of(player, now()) if player else None
    today: Today | None = g.today
    return today if today and today.step_of(game) else None


def stops_inside(game: Game) -> list[Stop]:
    """For a full load of a game's page. After a move the browser keeps the strip that it has."""
    is_swap = "HX-Request" in request.headers or visitors.BACKGROUND_HEADER in request.headers
    today = None if is_swap else in_today(game)
    return stops(today, today.step_of(game)) if today else []


def stops(today: Today | None, here: str | None = None) -> list[Stop]:
    """The player is at the last step given, unless `here` says otherwise."""
    given = [one.step for one in today.given] if today else []
    steps = {ASSIGNED: ("apple", gettext("Your assignment"))} if ASSIGNED in (here, *given) else {}
    steps |= {one.kind: (one.today_icon, str(one.title)) for one in today_steps.practice_steps()}
    steps[CHOSEN] = "two-cards", gettext("A game")
    is_finished = today is not None and today.is_finished
    reached = (
        len(steps) if is_finished else list(steps).index(here or next(reversed(given), next(iter(steps))))
    )
    return [
        Stop(icon, name, "done" if place < reached else "here" if place == reached else "ahead")
        for place, (icon, name) in enumerate(steps.values())
    ]


def _grown(today: Today) -> list[Figure]:
    return [
        figure
        for activity in sorted(activities(), key=lambda one: (not one.today_place, one.today_place))
        if (played := today.played_of(activity))
        for figure in activity.today_growth(today.player, played, today.day)
    ]
