"""Pairing a class for games across their devices."""

from dataclasses import replace
from itertools import zip_longest
from typing import Any

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext
from sqlalchemy import delete, select, update

from sumdeck import access
from sumdeck.gamelog import dealing
from sumdeck.gamelog.activity import activities, activity_for
from sumdeck.gamelog.choices import COMPUTERS, FRIEND
from sumdeck.models import Classroom, Game, Seat, db
from sumdeck.school import days
from sumdeck.web.forms import all_chosen
from sumdeck.web.games import chance, new_game_id

blueprint = Blueprint("pairing", __name__, url_prefix="/classes/<int:classroom_id>/pairs")


@blueprint.get("")
@access.teaches
def pairs(classroom: Classroom) -> str:
    return render_template(
        "assignments/pairs.html",
        classroom=classroom,
        games=_todays_games(classroom),
        offered={game: label for game, (_, label, _) in _offered().items()},
        everyone=[child.id for child in classroom.children],
    )


@blueprint.post("")
@access.teaches
def pair(classroom: Classroom) -> ResponseReturnValue:
    game, here = request.form.get("game", ""), all_chosen("child", classroom.children)
    if game not in _offered():
        abort(400)
    if classroom.archived or not here:
        flash(
            gettext("This class is archived, so its children can't sign in to play.")
            if classroom.archived
            else gettext("Nobody was checked, so no pairs were made.")
        )
        return redirect(url_for(".pairs", classroom_id=classroom.id), 303)
    kind, _, choices = _offered()[game]
    dealing.hold(*(child.id for child in here))
    # A game's id comes from the form's ticket, so that a form sent twice pairs nobody again.
    if not db.session.scalar(select(Game.id).where(Game.id.in_([new_game_id(one.id) for one in here]))):
        free = _release(classroom, {child.id for child in here}, kind, choices)
        chance().shuffle(free)
        for child_id, friend_id in zip_longest(free[::2], free[1::2]):
            dealt = Game(id=new_game_id(child_id), kind=kind, paired_in=classroom.id)
            seating = choices if friend_id else replace(choices, opponent=COMPUTERS[0])
            dealing.lay_out(dealt, seating, child_id, chance(), friend_id)
            db.session.add(dealt)
    db.session.commit()
    return redirect(url_for(".pairs", classroom_id=classroom.id), 303)


@blueprint.post("/call-off")
@access.teaches
def call_off(classroom: Classroom) -> ResponseReturnValue:
    _call_off(_unfinished(classroom))
    db.session.commit()
    return redirect(url_for(".pairs", classroom_id=classroom.id), 303)


def _offered() -> dict[str, tuple[str, str, Any]]:
    """The kind, label and choices of each game that pairs can play, by its value in the form."""
    offered = {game: (one.kind, *pairing) for one in activities() for game, pairing in one.pairings().items()}
    # An activity with a single entry needs no choosing of levels, so it comes first.
    return dict(sorted(offered.items(), key=lambda entry: entry[0] != entry[1][0]))


def _release(classroom: Classroom, here: set[int], kind: str, choices: Any) -> list[int]:
    """Takes these children out of their earlier pairs, and returns those who need a new one.

    A pair who are both here, and in the middle of today's game with the same kind and choices, play on.
    """
    playing_on = [
        game
        for game in _todays_games(classroom)
        if game.moves_made
        and game.kind == kind
        and replace(activity_for(kind).rematch_choices(game), opponent=FRIEND) == choices
        and _children_in(game) <= here
        and not any(map(_was_left, game.seats))
    ]
    free = here.difference(*map(_children_in, playing_on))
    earlier = [game for game in _unfinished(classroom) if _children_in(game) & free]
    _call_off(earlier)
    theirs = update(Seat).where(Seat.game_id.in_([game.id for game in earlier]), Seat.player_id.in_(here))
    db.session.execute(theirs.values(put_away=True))
    return sorted(free)


def _call_off(games: list[Game]) -> None:
    """Only games in which nobody has moved, so no work is lost."""
    db.session.execute(delete(Game).where(Game.id.in_([game.id for game in games]), Game.moves_made == 0))


def _unfinished(classroom: Classroom) -> list[Game]:
    return list(db.session.scalars(select(Game).filter_by(paired_in=classroom.id, ended=False)).unique())


def _todays_games(classroom: Classroom) -> list[Game]:
    """Today's unfinished pairs, less any that has lost a child to a later pair."""
    today = days.start_of(classroom, days.today(classroom))
    paired = select(Game).where(Game.paired_in == classroom.id, Game.started_at >= today)
    games = db.session.scalars(paired.order_by(Game.started_at, Game.id)).unique().all()
    latest = {child_id: game for game in games for child_id in _children_in(game)}
    return [
        game for game in games if not game.ended and all(latest[one] is game for one in _children_in(game))
    ]


def _children_in(game: Game) -> set[int]:
    return {seat.player_id for seat in game.seats if seat.player_id}


def _was_left(seat: Seat) -> bool:
    return seat.put_away or seat.vacated or bool(seat.computer and seat.player_id)
